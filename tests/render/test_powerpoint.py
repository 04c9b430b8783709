"""PowerPoint decks, read back by python-pptx and by LibreOffice."""

import shutil
import subprocess
from itertools import pairwise
from math import dist
from statistics import median
from zipfile import ZipFile

import pypdfium2
import pytest
from pptx import Presentation
from pptx.enum.shapes import MSO_SHAPE_TYPE, PP_PLACEHOLDER
from pptx.shapes.connector import Connector

import apriori_lab as al
from apriori_lab.engine.scene import Scene
from apriori_lab.engine.tracks import Clock
from apriori_lab.render.drawing import still
from apriori_lab.render.powerpoint import powerpoint
from apriori_lab.render.slide import Slide
from apriori_lab.render.theme import colour
from tests.cases import HOMEWORK, case
from tests.helpers import AWKWARD, need

D = al.datasets
PIXEL = 9525


def shapes_of(holder):
    for shape in holder.shapes:
        yield from shapes_of(shape) if shape.shape_type == MSO_SHAPE_TYPE.GROUP else [shape]


def texts_of(slide):
    return [shape.text for shape in shapes_of(slide) if shape.has_text_frame and shape.text]


def sizes_of(slide):
    """Each run's size in points, and its length. A placeholder's may come from further up."""
    title = slide.slide_layout.slide_master.element.xpath("//p:titleStyle//a:defRPr/@sz")
    inherited = {
        shape.placeholder_format.idx: shape.element.xpath(".//a:lvl1pPr/a:defRPr/@sz") or title
        for shape in slide.slide_layout.placeholders
    }
    for run in slide.element.xpath("//a:r"):
        size = run.rPr.get("sz")
        if not size:
            (holder,) = run.xpath("ancestor::p:sp//p:ph")
            (size,) = inherited[holder.idx]
        yield int(size) / 100, len(run.text)


def attachments(connector):
    """The id of the shape and the number of its site, for each end that is attached."""
    ends = connector.element.xpath(".//a:stCxn | .//a:endCxn")
    return [(int(end.get("id")), int(end.get("idx"))) for end in ends]


def ends_of(connector):
    """Where it is drawn from and to. python-pptx knows of its flips, but not of its turn."""
    ends = (connector.begin_x, connector.begin_y), (connector.end_x, connector.end_y)
    if not connector.rotation:
        return ends
    assert connector.rotation == 90
    x, y = connector.left + connector.width / 2, connector.top + connector.height / 2
    return [(x - (b - y), y + (a - x)) for a, b in ends]


def site(shape, number):
    """Of a rectangle: counterclockwise from its top."""
    across, down = [(0.5, 0), (0, 0.5), (0.5, 1), (1, 0.5)][number]
    return shape.left + across * shape.width, shape.top + down * shape.height


def slides_of(tmp_path, *parts, **options):
    return Presentation(al.lecture(*parts, **options).save(tmp_path / "x.pptx")).slides


@pytest.mark.parametrize("name", HOMEWORK)
def test_the_back_row_can_read_it(name, tmp_path):
    db, min_count = case(name)
    run = al.apriori(db, min_count=min_count).slides(by="lecture", stop={"level": 2})
    tree = al.fp_growth(db, min_count=min_count).figure(phase="build")
    slides = slides_of(tmp_path, name, run, tree, db.table(db.items[:1], db.items[1:2]))
    sizes = [size for slide in slides for size in sizes_of(slide)]
    assert all(points >= 14 and points % 0.5 == 0 for points, _ in sizes)
    assert median(points for points, length in sizes for _ in range(length)) >= 18
    for slide in slides:
        ids = slide.element.xpath("//p:cNvPr/@id")
        assert len(ids) == len(set(ids))
        assert set(slide.element.xpath("//a:stCxn/@id | //a:endCxn/@id")) <= set(ids)
        for shape in slide.shapes:
            assert 0 <= shape.left <= 1280 * PIXEL - shape.width
            assert 0 <= shape.top <= 720 * PIXEL - shape.height


def test_the_trees_branches_are_attached_to_its_nodes(tmp_path):
    """Han, Kamber and Pei, figure 6.8."""
    run = al.fp_growth(D.all_electronics(), min_count=2)
    (slide,) = slides_of(tmp_path, run.figure(suffix="I3", view="tree"))
    shapes = {shape.shape_id: shape for shape in shapes_of(slide)}
    branches = [shape for shape in shapes.values() if shape.name.startswith("branch")]
    joined = [[shapes[key].text for key, _ in attachments(branch)] for branch in branches]
    assert sorted(joined) == [["I2:4", "I1:2"], ["null", "I1:2"], ["null", "I2:4"]]


@pytest.mark.parametrize("to", [(x, y) for x in (100, 500) for y in (100, 500)])
@pytest.mark.parametrize("turn", [None, 0.2, 0.5])
@pytest.mark.parametrize("upright", [False, True])
def test_an_elbow_runs_from_site_to_site(to, turn, upright, tmp_path):
    x, y = to
    dx, dy = (20 if x > 300 else -20), (20 if y > 300 else -20)
    points = [(300 + dx, 300), (x, 300), (x, y - dy)]
    if turn:
        middle = 300 + turn * (x - 300)
        points = [points[0], (middle, 300), (middle, y), (x - dx, y)]
    if upright:
        points, to = [point[::-1] for point in points], to[::-1]
    scene = Scene(Clock())
    scene.box((300, 300), 40, "a", "node", height=40)
    scene.box(to, 40, "b", "node", height=40)
    scene.edge(pairwise(points), "branch", arrow=True)
    (tmp_path / "x.pptx").write_bytes(powerpoint([Slide("", picture=still(scene))], "", "light"))
    (slide,) = Presentation(tmp_path / "x.pptx").slides
    shapes = {shape.shape_id: shape for shape in shapes_of(slide)}
    connectors = [shape for shape in shapes.values() if isinstance(shape, Connector)]
    for connector in connectors:
        sites = [site(shapes[key], number) for key, number in attachments(connector)]
        assert all(dist(*pair) < PIXEL for pair in zip(sites, ends_of(connector), strict=True))
    first, last = attachments(connectors[0])[0], attachments(connectors[-1])[1]
    assert (shapes[first[0]].text, shapes[last[0]].text) == ("a", "b")
    assert slide.element.xpath("//a:tailEnd") == connectors[-1].element.xpath(".//a:tailEnd") != []


def test_a_node_is_one_shape_with_its_name_and_its_count(tmp_path):
    run = al.apriori(D.market_basket(), 0.6)
    (slide,) = slides_of(tmp_path, run.figure())
    painted = slide.element.xpath("//p:sp[p:spPr/a:solidFill]")
    nodes = {shape.text for shape in shapes_of(slide) if shape.element in painted}
    assert {"Bread\t4", "Beer\t3", "Beer, Diapers\t3"} <= nodes
    assert "4" not in texts_of(slide)


def test_words_are_in_placeholders_that_a_template_can_restyle(tmp_path):
    run = al.apriori(D.market_basket(), 0.6)
    step = next(n for n, step in enumerate(run.trace) if any(s.role for s in step.sentence))
    cover, slide = slides_of(tmp_path, "Week 5\nDr Who", run.figure(step))
    kinds = [shape.placeholder_format.type for shape in (*cover.shapes, *slide.placeholders)]
    assert [kind.name for kind in kinds] == ["CENTER_TITLE", "SUBTITLE", "TITLE", "BODY"]
    assert texts_of(cover) == ["Week 5", "Dr Who"]
    assert slide.placeholders[1].text == run.trace[step].text
    assert slide.notes_slide.notes_text_frame.text.startswith(run.trace[step].text)
    washed = slide.placeholders[1].element.xpath(".//a:r[a:rPr/a:highlight]/a:t/text()")
    assert washed == [span.text for span in run.trace[step].sentence if span.role]
    for shape in *cover.shapes, *slide.placeholders:
        assert not shape.element.xpath(".//a:xfrm | .//@sz | .//a:solidFill | .//a:latin")
    assert not slide.element.xpath("//a:srgbClr | //p:pic")
    assert slide.element.xpath("//p:grpSp/p:nvGrpSpPr/p:cNvPr/@descr") != [""]


def test_every_layout_fits_the_slide(tmp_path):
    deck = Presentation(al.lecture("Week 5").save(tmp_path / "x.pptx"))
    assert (deck.slide_width, deck.slide_height) == (1280 * PIXEL, 720 * PIXEL)
    for layout in deck.slide_layouts:
        for shape in layout.placeholders:
            assert shape.left + shape.width <= deck.slide_width
            assert shape.top + shape.height <= deck.slide_height
        assert max(shape.left + shape.width for shape in layout.placeholders) > 1180 * PIXEL
    added = deck.slides.add_slide(deck.slide_layouts.get_by_name("Title and Content"))
    assert added.placeholders[1].placeholder_format.type == PP_PLACEHOLDER.OBJECT


def test_tables_and_python_are_tables_with_the_names_as_typed(tmp_path):
    run = al.eclat(D.zaki_meira(), min_count=3)
    baskets = al.Transactions([[name] for name in AWKWARD])
    slides = slides_of(tmp_path, baskets, run.figure(3, view="python"))
    names, code = ([row.cells[1] for row in slide.shapes[-1].table.rows] for slide in slides)
    assert [cell.text for cell in names] == ["items", *AWKWARD]
    assert {cell.text for cell in code} <= set(run.trace[3].python.listing.lines)
    assert run.trace[3].python.text in [cell.text.strip() for cell in code]


def test_it_names_no_stranger_and_is_always_the_same(tmp_path):
    deck = al.lecture("Week 5", al.apriori(D.market_basket(), 0.6).figure())
    file = deck.save(tmp_path / "x.pptx")
    assert file.read_bytes() == deck.save(tmp_path / "y.pptx").read_bytes()
    properties = Presentation(file).core_properties
    assert (properties.title, properties.author, properties.last_modified_by) == ("Week 5", "", "")
    with ZipFile(file) as package:
        assert all(name.endswith((".xml", ".rels")) for name in package.namelist())
        assert "docProps/app.xml" not in package.namelist()
        assert not any(b"Canny" in package.read(name) for name in package.namelist())
        assert {info.date_time[0] for info in package.infolist()} == {1980}


def test_a_name_needs_no_font_on_this_machine(tmp_path):
    (slide,) = slides_of(tmp_path, "\U000f1234")
    assert slide.shapes.title.text == "\U000f1234"


def test_libreoffice_shows_the_words_and_the_colours(tmp_path):
    soffice = need(shutil.which("soffice"), "LibreOffice is not installed")
    run = al.apriori(D.nine_groceries(), min_count=2)
    themes = "light", "dark", "print"
    files = [
        al.lecture("Week 5", run.figure(), D.nine_groceries(), theme=theme).save(
            tmp_path / f"{theme}.pptx"
        )
        for theme in themes
    ]
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = [soffice, profile, "--headless", "--convert-to", "pdf", *files]
    subprocess.run(command, cwd=tmp_path, capture_output=True, check=True, timeout=120)
    for theme, file in zip(themes, files, strict=True):
        with pypdfium2.PdfDocument(file.with_suffix(".pdf")) as pages:
            for page, slide in zip(pages, Presentation(file).slides, strict=True):
                shown = "".join(page.get_textpage().get_text_bounded().split())
                assert all("".join(text.split()) in shown for text in texts_of(slide))
            counted = pages[1].render().to_pil().convert("RGB").getcolors(10**6)
        commonest = [seen for _, seen in sorted(counted, reverse=True)]
        for seen, name in zip(commonest, ["paper", "blue-wash"], strict=False):
            assert dist(seen, bytes.fromhex(colour(name, theme)[1:])) < 4, (theme, name)

"""Every format, read back by another program."""

import json
import shutil
import subprocess
from xml.etree import ElementTree

import mistune
import pygraphviz
import pytest
from PIL import Image
from pptx import Presentation
from pypdf import PdfReader

import apriori_lab as al
from apriori_lab.engine.events import Size
from apriori_lab.render.fonts import fallbacks
from tests.helpers import COUNTINGS, need, step_of

D = al.datasets
NAMES = ["50% off_#1 & $x$", '#import "a"', "M&M <b>", "café", "a\\n{b}--[c]~^"]


def every_kind(db, min_count):
    found = al.eclat(db, min_count=min_count)
    return [
        *(al.apriori(db, min_count=min_count, counting=counting) for counting in COUNTINGS),
        al.fp_growth(db, min_count=min_count),
        al.ms_apriori(db, {}, default=min_count / len(db)),
        al.hash_tree([basket[:2] for basket in dict.fromkeys(b[:2] for b in db)], db.items),
        db.table(db.items[:1], db.items[1:2]).replay(),
        *(found, found.rules(0.8), found.closed(), found.maximal().recover()),
    ]


@pytest.fixture(scope="module")
def awkward():
    return al.apriori([NAMES, NAMES[:3]], min_count=2)


def pdf_text(path):
    return "".join("".join(page.extract_text() for page in PdfReader(path).pages).split())


def has_names(text, names=NAMES):
    return [name for name in names if "".join(name.split()) not in "".join(text.split())] == []


def compile_tex(path):
    program = path.read_text("utf-8").partition("\n")[0].split()[-1]
    need(shutil.which(program), f"there is no {program} on PATH")
    command = [program, "-interaction=nonstopmode", "-halt-on-error", path.name]
    result = subprocess.run(command, cwd=path.parent, capture_output=True, errors="replace")
    assert result.returncode == 0, result.stdout[-1500:]
    assert "Missing character" not in path.with_suffix(".log").read_text(errors="replace")
    return path.with_suffix(".pdf")


def test_names_come_out_of_a_pdf_as_typed(awkward, tmp_path):
    assert has_names(pdf_text(awkward.save(tmp_path / "deck.pdf", stop=1)))
    assert has_names(pdf_text(awkward.worked().save(tmp_path / "worked.pdf")))
    figure = al.fp_growth([NAMES], min_count=1).figure(0).save(tmp_path / "figure.pdf")
    assert has_names(pdf_text(figure))
    assert not PdfReader(figure).pages[0].images


def test_names_come_out_of_tex_as_typed(awkward, tmp_path):
    files = [
        awkward.save(tmp_path / "deck.tex", stop=1),
        awkward.worked().save(tmp_path / "worked.tex"),
        al.fp_growth([NAMES], min_count=1).figure(0).save(tmp_path / "figure.tex"),
        awkward.figure(1, view="tables").save(tmp_path / "tables.tex"),
    ]
    assert "\\begin{tabular}" in files[-1].read_text("utf-8")
    for file in files:
        assert has_names(pdf_text(compile_tex(file))), file.name


def test_names_come_out_of_graphviz_as_typed(tmp_path):
    figure = al.fp_growth([NAMES], min_count=1).figure(0)
    drawn = pygraphviz.AGraph(figure.save(tmp_path / "x.dot")).draw(format="svg", prog="neato")
    assert has_names(" ".join(ElementTree.fromstring(drawn).itertext()))


def test_the_graph_has_the_trees_edges():
    figure = al.fp_growth(D.all_electronics(), min_count=2).figure(suffix="I5", view="tree")
    graph = pygraphviz.AGraph(string=figure.to_graphviz().source)
    solid = [edge for edge in graph.edges() if edge.attr["style"] == "solid"]
    assert [[end.attr["label"] for end in edge] for edge in solid] == [
        ["null", "I2:2"],
        ["I2:2", "I1:2"],
    ]


def test_names_stay_text_in_markdown(awkward, tmp_path):
    file = awkward.worked().save(tmp_path / "my solution.md")
    html = mistune.create_markdown(escape=False, plugins=["table", "math"])(file.read_text("utf-8"))
    page = ElementTree.fromstring(f"<body>{html}</body>")
    assert has_names(" ".join("".join(cell.itertext()) for cell in page.iter("td")))
    assert (tmp_path / "my solution-figure-1.svg").exists()


def test_cjk(tmp_path):
    need(fallbacks("牛奶", strict=False), "there is no CJK font")
    run = al.apriori([["牛奶", "tea"]], min_count=1)
    assert "牛奶" in pdf_text(run.figure().save(tmp_path / "typst.pdf"))
    assert "牛奶" in pdf_text(compile_tex(run.figure().save(tmp_path / "tex.tex")))


@pytest.mark.parametrize("extension", ["pdf", "tex", "gif", "png"])
def test_with_no_font_a_deck_is_refused_and_nothing_is_left(tmp_path, extension):
    with pytest.raises(ValueError, match="No font"):
        al.ms_apriori([["a"], ["\U000f1234"]], {}, default=1).save(tmp_path / f"x.{extension}")
    assert list(tmp_path.iterdir()) == []


def test_the_python_comes_out_of_every_format(tmp_path):
    run = al.eclat(D.zaki_meira(), min_count=3)
    step = step_of(run, "intersected")
    figure, lines = run.figure(step, view="python"), run.trace[step].python.listing.lines
    texts = ["".join(node.itertext()) for node in ElementTree.fromstring(figure.svg).iter()]
    assert set(lines) <= set(texts)
    plain = [line for line in lines if line.isascii()]
    assert has_names(pdf_text(figure.save(tmp_path / "x.pdf")), plain)
    assert has_names(pdf_text(compile_tex(figure.save(tmp_path / "y.tex"))), plain)
    drawn = pygraphviz.AGraph(figure.save(tmp_path / "x.dot")).draw(format="svg", prog="neato")
    assert has_names(" ".join(ElementTree.fromstring(drawn).itertext()), plain)
    colours = Image.open(figure.save(tmp_path / "x.png")).convert("RGB").getcolors(10**6)
    assert {(255, 227, 161), (0, 105, 168)} <= {colour for _, colour in colours}  # lit; a keyword


def test_a_deck_of_the_python_has_each_steps_sentence_and_line(tmp_path):
    run = al.eclat(D.zaki_meira(), min_count=3)
    options = {"view": "python", "stop": 2, "by": "comparison"}
    pages = PdfReader(run.save(tmp_path / "x.pdf", **options)).pages
    beamer = PdfReader(compile_tex(run.save(tmp_path / "y.tex", **options))).pages
    for page, frame, step in zip(pages, beamer, run.trace[:3], strict=True):
        assert (page.mediabox.width, page.mediabox.height) == (960, 540)
        assert has_names(page.extract_text(), [step.text, step.python.text])
        assert has_names(frame.extract_text(), [step.python.text])
    assert len(Presentation(run.save(tmp_path / "x.pptx", **options)).slides) == 3
    assert Image.open(run.save(tmp_path / "x.gif", **options)).n_frames == 3
    assert run.save(tmp_path / "x.svg", **options).read_text() == run.figure(0, view="python").svg


def test_decks_have_a_page_for_each_step_of_the_size(tmp_path):
    run = al.apriori(D.market_basket(), 0.6)
    steps = [step for step in run.trace if step.size == Size.PHASE]
    pages = PdfReader(run.save(tmp_path / "x.pdf", by="phase")).pages
    assert {round(page.mediabox.width / page.mediabox.height, 3) for page in pages} == {1.778}
    for page, step in zip(pages, steps, strict=True):
        assert has_names(page.extract_text(), [step.text])
    slides = Presentation(run.save(tmp_path / "x.pptx", by="phase", stop={"level": 1})).slides
    for slide, step in zip(slides, steps[:3], strict=True):
        assert slide.notes_slide.notes_text_frame.text.startswith(step.text)
        assert step.line.strip() in slide.notes_slide.notes_text_frame.text
        assert step.text in [shape.text for shape in slide.shapes if shape.has_text_frame]
    assert Image.open(run.save(tmp_path / "x.gif", by="phase", stop={"level": 1})).n_frames == 3
    run.save(tmp_path / "step.svg", start=7, stop=9)
    assert sorted(p.name for p in tmp_path.glob("*.svg")) == [f"step-00{n}.svg" for n in (1, 2, 3)]


@pytest.mark.parametrize("run", every_kind(D.agrawal_srikant(), 2), ids=lambda run: run.title)
def test_every_view_in_every_format(run, tmp_path):
    stages = {frame.stage.title.split(" of {")[0]: i for i, frame in enumerate(run._board.frames)}
    for step in stages.values():
        figure = run.figure(step, view="frame")
        assert Image.open(figure.save(tmp_path / "x.png")).size == (3840, 2160)
        assert has_names(pdf_text(figure.save(tmp_path / "x.pdf")), [figure.caption])
        assert pygraphviz.AGraph(run.figure(step).save(tmp_path / "x.dot")).number_of_nodes()
    assert has_names(pdf_text(run.worked().save(tmp_path / "w.pdf")), [run.trace[-1].text])
    lines = run.save(tmp_path / "x.jsonl").read_text("utf-8").splitlines()
    assert [json.loads(line)["text"] for line in lines] == list(run.trace.to_frame().text)
    pages = len(PdfReader(compile_tex(run.save(tmp_path / "deck.tex"))).pages)
    assert pages == sum(step.in_story for step in run.trace)
    compile_tex(run.worked().save(tmp_path / "worked.tex"))

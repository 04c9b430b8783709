"""A lecture: titles, runs, figures and tables in one deck."""

import pickle
import re
from itertools import combinations, product

import pandas
import polars
import pytest
from PIL import Image, ImageChops, ImageSequence
from pypdf import PdfReader
from pypdfium2 import PdfDocument

import apriori_lab as al
from apriori_lab.engine.scene import Scene, Stage
from apriori_lab.engine.text import plain_text
from apriori_lab.engine.tracks import Clock
from apriori_lab.limits import PAGES_AT_ONCE
from apriori_lab.render.figure import Figure
from apriori_lab.render.fonts import fallbacks
from apriori_lab.render.png import painted
from tests.cases import HOMEWORK, case
from tests.helpers import need
from tests.slides import assert_fit_for_a_hall, faults, texts

D = al.datasets
SHORTER = {"whole milk": "milk", "other vegetables": "greens"}


@pytest.fixture(scope="module")
def run():
    return al.apriori(D.nine_groceries(), min_count=2)


def slides(deck):
    return list(deck._own_slides())


def words(deck):
    return " ".join(text for slide in slides(deck) for text, _, _ in texts(slide))


def rows(deck):
    grids = (grid for slide in slides(deck) for grid in getattr(slide, "grids", ()))
    return [list(map(plain_text, row.cells)) for grid in grids for row in grid.table.rows]


def sizes_in_pdf(path):
    """The size in points of each character of each page, as a reader of the file finds it."""
    sizes = []

    def note(text, matrix, text_matrix, font, size):
        scale = abs(complex(*matrix[:2])) * abs(complex(*text_matrix[:2]))
        sizes.extend([size * scale] * len(text.strip()))

    for page in PdfReader(path).pages:
        assert page.mediabox.width == 960  # 13.33 inches
        page.extract_text(visitor_text=note)
    return sorted(sizes)


@pytest.mark.parametrize("name", HOMEWORK)
def test_the_back_row_can_read_the_pdf_of_any_homework(name, tmp_path):
    db, count = case(name)
    found = al.eclat(db, min_count=count)
    for part in (
        al.apriori(db, min_count=count),
        al.fp_growth(db, min_count=count),
        *(found, found.rules(0.8), found.closed(), db.table(*db.items[:2])),
    ):
        sizes = sizes_in_pdf(al.lecture(part).save(tmp_path / "x.pdf"))
        assert sizes[0] >= 13.99, part
        assert sizes[len(sizes) // 2] >= 17.99, part


def test_the_parts_come_in_order_under_their_titles(run, tmp_path):
    table = run.db.table("whole milk", "yogurt")
    deck = al.lecture("Week 5\nApriori\n\nDr. X", run.figure(level=2), "Rules", table)
    pages = [page.extract_text() for page in PdfReader(deck.save(tmp_path / "x.pdf")).pages]
    assert pages[0].split("\n") == ["Week 5", "Apriori", "Dr. X"]
    assert pages[1].startswith("Apriori › level 2")
    assert pages[2] == "Rules"
    assert "5 / 8" in " ".join(pages[3:])  # of the 8 baskets with whole milk, 5 have yogurt
    assert len(deck) == len(pages)
    assert PdfReader(tmp_path / "x.pdf").metadata.title == "Week 5"


def test_more_slides_come_on_request(run):
    story = sum(step.in_story for step in run.trace)
    assert len(al.lecture(run)) < story / 3
    assert len(al.lecture(run, by="story")) >= story
    level = run.slides(start={"level": 2, "phase": "generate"}, stop={"level": 2}, by="story")
    assert len(al.lecture("A", level)) == 1 + len(level) > 36  # every pair of nine items


def test_a_lecture_has_one_theme_and_notation(run, tmp_path):
    parts = run.figure(level=2, theme="print"), run.slides(stop={"level": 1})
    deck = al.lecture(*parts, theme="dark", notation="han")
    assert "L₂" in words(deck)
    assert "F₂" not in words(deck)
    assert "F₁" not in words(deck)
    for frame in ImageSequence.Iterator(Image.open(deck.save(tmp_path / "x.gif"))):
        assert frame.convert("RGB").getpixel((959, 539)) == (0x16, 0x19, 0x1D)


def test_own_names_reach_every_part(run):
    rules, table = run.rules(0.8), run.db.table("whole milk", "other vegetables")
    for part in (
        *(run, run.figure(level=2), run.db, run.itemsets, rules, rules[:], table, table.replay()),
        *(al.fp_growth(run.db, min_count=2), al.eclat(run.db, min_count=2), run.closed()),
        al.figures.lattice(["whole milk", "other vegetables", "jam"]),
    ):
        written = words(al.lecture(part, names=SHORTER))
        assert "milk" in written, part
        assert "greens" in written, part
        assert "whole" not in written.replace("the whole", ""), part
        assert "other veg" not in written, part
    assert "whole milk" in run.figure().svg


def test_own_names_reach_figures_pages_and_worked_solutions(run, tmp_path):
    figure = run.figure(itemset=["whole milk", "yogurt"], names=SHORTER)
    assert figure.caption.startswith("{milk, yogurt} is frequent")
    assert run.figure(itemset=["milk", "yogurt"], names=SHORTER).svg == figure.svg
    ordered = al.fp_growth(run.db, min_count=2).figure(phase="count", names={"yogurt": "curd"})
    assert "other vegetables, curd" in ordered.caption
    assert "ties sorted by their original names" in ordered.caption
    solution = run.worked(names=SHORTER).save(tmp_path / "x.html").read_text("utf-8")
    assert "greens, milk" in solution
    assert "whole milk" not in solution
    assert "{greens, milk}" in run.save(tmp_path / "x.jsonl", names=SHORTER).read_text("utf-8")


@pytest.mark.parametrize(
    ("names", "message"),
    [
        ({"whole mlik": "milk"}, "Did you mean 'whole milk'"),
        ({"whole milk": "yogurt"}, "would call both"),
        ({"whole milk": " "}, "must give some text"),
        ("initials", "or a dict of new names"),
    ],
)
def test_a_mistake_in_the_names_is_named(run, names, message):
    with pytest.raises(ValueError, match=message):
        run.figure(names=names)


def test_no_itemset_is_lost_from_a_result_that_a_slide_cannot_hold():
    db, count = case("dense_letters")
    subsets = (c for k in range(1, 9) for c in combinations(db.items, k))
    counts = {c: sum(set(c) <= set(basket) for basket in db) for c in subsets}
    frequent = [[f"{{{', '.join(c)}}}", str(n)] for c, n in counts.items() if n >= count]
    found = al.eclat(db, min_count=count)
    assert rows(found.slides(start=-1)) == frequent
    assert [row[:2] for row in rows(al.lecture(found.itemsets))] == frequent


def test_a_result_past_the_limit_says_how_much_of_it_is_shown():
    db, count = case("dense_letters")
    rules = al.eclat(db, min_count=count).rules(0.5)
    assert f"the first 300 of {len(rules):,}" in slides(rules.slides(start=-1))[-1].title
    with pytest.raises(ValueError, match="too many for slides"):
        al.lecture(rules[:])


@pytest.mark.parametrize("library", [pandas, polars])
def test_a_table_too_wide_and_too_long_keeps_every_cell(library):
    columns = {f"heading {c}": [f"cell_{r}_{c}" for r in range(40)] for c in range(15)}
    deck = al.lecture(library.DataFrame(columns))
    assert_fit_for_a_hall(deck)
    assert {cell for row in rows(deck) for cell in row} == set().union(*columns.values())


def test_a_cell_or_a_sentence_longer_than_a_slide_goes_on_to_the_next():
    many = [f"word{n}" for n in range(600)]
    deck = al.lecture(pandas.DataFrame({"text": [" ".join(many)]}))
    assert_fit_for_a_hall(deck)
    assert " ".join(cell for (cell,) in rows(deck)).split() == many
    long = [f"{letter * 20} {letter * 20}" for letter in "abcdef"]
    run = al.apriori([long], min_count=1)
    step = max(range(len(run.trace)), key=lambda number: len(run.trace[number].text))
    parts = slides(run.slides(start=step, stop=step))
    assert len(parts) > 1
    assert [list(faults(part)) for part in parts] == [[]] * len(parts)
    assert " ".join(plain_text(part.sentence) for part in parts) == run.trace[step].text


def test_a_picture_too_large_for_a_slide_comes_in_parts_that_have_all_of_it():
    scene, cells = Scene(Clock()), list(product(range(30), range(25)))
    for column, row in cells:
        scene.box((40 + 70 * column, 20 + 40 * row), 60, f"{column}·{row}", "node")
    scene.edge([((0, 0), (2100, 1000))], "branch")
    deck = al.lecture(Figure.of(lambda _: (Stage("Large", (scene,)), "A caption.")))
    assert [list(faults(slide)) for slide in slides(deck)] == [[]] * len(deck)
    assert {f"{column}·{row}" for column, row in cells} <= set(words(deck).split())
    assert slides(deck)[-1].settings == f"part {len(deck)} of {len(deck)} of the picture"


def test_a_long_deck_is_one_file_with_its_pages_in_order(tmp_path):
    titles = [f"Part {number}" for number in range(PAGES_AT_ONCE + 5)]
    reader = PdfReader(al.lecture(*titles).save(tmp_path / "x.pdf"))
    assert [page.extract_text() for page in reader.pages] == titles
    assert reader.metadata.title == "Part 0"


def test_an_animation_has_the_slides_as_its_frames(run, tmp_path):
    deck = run.slides(stop={"level": 1})
    stills = [still.convert("L") for still in painted(map(deck._page, slides(deck)), 0.75)]
    animation = Image.open(deck.save(tmp_path / "x.gif", seconds=0.5))
    durations = []
    for frame, still in zip(ImageSequence.Iterator(animation), stills, strict=True):
        assert ImageChops.difference(frame.convert("L"), still).getextrema()[1] < 32
        durations.append(frame.info["duration"])
    assert durations == [500] * (len(stills) - 1) + [1000]
    assert animation.info["loop"] == 0


def test_a_deck_spares_the_files_of_all_its_data(tmp_path):
    (data := tmp_path / "baskets.tex").write_text("tea, jam\ntea, rolls, jam\n")
    deck = al.lecture("Week 5", D.market_basket(), al.eclat(al.read(data), 0.5))
    with pytest.raises(ValueError, match="write over the data"):
        deck.save(data)
    assert data.read_text().startswith("tea")


def test_a_lecture_shows_some_slides_in_a_notebook_and_can_be_pickled(run):
    deck = al.lecture("Week 5", run, run.figure(level=2))
    shown = deck._repr_mimebundle_()
    assert shown["text/plain"].startswith(f"{len(deck)} slides, digest ")
    assert shown["image/png"].startswith("iVBOR")
    assert repr(pickle.loads(pickle.dumps(al.lecture("Week 5", run.db)))).startswith("2 slides")


@pytest.mark.parametrize(
    ("parts", "options", "error", "message"),
    [
        ((), {}, ValueError, "needs a part"),
        ((42,), {}, TypeError, "cannot take 42"),
        (("",), {}, TypeError, "cannot take ''"),
        (("A",), {"by": "step"}, ValueError, "by must be"),
        (("A",), {"theme": "blue"}, ValueError, "theme must be"),
        (("A\n" + "line\n" * 30,), {}, ValueError, "too much text"),
    ],
)
def test_bad_parts_and_options_are_refused_at_once(parts, options, error, message):
    with pytest.raises(error, match=message):
        al.lecture(*parts, **options)


@pytest.mark.parametrize("miner", [al.apriori, al.fp_growth, al.eclat])
def test_a_blank_picture_with_room_to_write_in_is_closed_up_to_one_slide(miner):
    deck = al.lecture(miner(case("monkey")[0], min_count=3).figure(blank=True))
    (slide,) = slides(deck)
    assert list(faults(slide)) == []


def test_a_wash_lies_under_its_own_words_in_a_sentence_of_two_scripts(tmp_path):
    need(fallbacks("牛奶", strict=False), "there is no CJK font")
    run = al.apriori(case("chinese")[0], min_count=2)
    figure = run.figure(level=1, view="frame")
    washes = [m.shape for m in figure.drawing.groups[0].marks if m.style.startswith("wash")]
    page = PdfDocument(figure.save(tmp_path / "x.pdf"))[0]
    text = page.get_textpage()
    braces = [n for n in range(text.count_chars()) if text.get_text_range(n, 1) in ("{", "}")]
    assert braces
    for left, bottom, right, top in map(text.get_charbox, braces):
        middle = (left + right) / 1.5, 720 - (top + bottom) / 1.5  # in pixels
        assert any(wash.covers(middle) for wash in washes)


def test_a_frames_labels_and_repeated_headings_are_kept():
    frame = pandas.DataFrame([[150, 50], [650, None]], ["tea", "no tea"], ["coffee", "coffee"])
    assert rows(al.lecture(frame)) == [["tea", "150", "50"], ["no tea", "650", ""]]
    assert rows(al.lecture(frame.reset_index(drop=True)[1:])) == [["650", ""]]
    assert rows(al.lecture(frame.set_axis([[1, 1], ["a", "b"]])))[1][:2] == ["1", "b"]


def test_own_names_reach_the_notes_of_rules_and_the_itemsets_of_a_frame(run):
    for part in run.rules(0.9).redundant()[:9], run.to_frame():
        written = words(al.lecture(part, names=SHORTER))
        assert "milk" in written
        assert "whole" not in written


def test_hans_notation_reaches_the_pictures_but_no_items_name():
    run = al.apriori(D.all_electronics(), min_count=2)
    assert "F₂, sorted" in words(al.lecture(run))
    assert not re.search("F[₀-₉]", words(al.lecture(run, notation="han")))
    gases = al.apriori([["F₂", "O₂"]] * 2, min_count=2)
    assert "L₂" not in words(al.lecture(gases.figure(0), notation="han"))


@pytest.mark.parametrize("cells", [(0, 0, 3, 5), (0, 30, 0, 50), (0, 0, 0, 4)])
def test_a_table_with_a_side_that_no_basket_holds(cells):
    assert "undefined" in words(al.lecture(al.Contingency(*cells)))


def test_a_half_is_not_rounded(run):
    assert "5/8 = 62.5%" in words(al.lecture(run.db.table("whole milk", "yogurt")))


def test_an_outline_ends_with_its_whole_result_if_that_is_short():
    run = al.fp_growth(D.synthetic(), 0.03)
    assert not run._board.detailed
    assert 50 < len(rows(run.slides(start=-1))) == len(run.itemsets)


def test_no_part_of_a_lattice_has_a_piece_of_a_node():
    items = ["blueberry muffin", "croissant", "flat white", "jam", "orange juice", "scone"]
    seen = set()
    for slide in slides(al.lecture(al.figures.lattice(items))):
        lines = {}
        for box, _, line in (mark for group in slide.picture.groups for mark in group.marks):
            if line and box.itemset:
                lines.setdefault(box.itemset, []).append(line)
        assert all(" ".join(own) == ", ".join(itemset) for itemset, own in lines.items())
        seen.update(lines)
    assert len(seen) == 2**6 - 1

"""Beamer decks, compiled."""

import re

import pypdfium2
import pytest
from pypdf import PdfReader

import apriori_lab as al
from apriori_lab.render.fonts import fallbacks
from tests.cases import HOMEWORK, case
from tests.helpers import need
from tests.render.test_formats import compile_tex, has_names

D = al.datasets
NAMES = ["$x$", "50% & #1_{", "\\input", "[a]", "<2->"]


def compiled(deck, file):
    """Its pages, none of which overflows."""
    pages = pypdfium2.PdfDocument(compile_tex(deck.save(file)))
    assert "Overfull" not in file.with_suffix(".log").read_text(errors="replace")
    return pages


def words(page):
    return page.get_textpage().get_text_bounded()


def place(page, word):
    """The left and the foot of a word's first letter, as shares of the page's width."""
    text = page.get_textpage()
    start, _ = text.search(word, match_case=True).get_next()
    return [side / page.get_width() for side in text.get_charbox(start)[:2]]


@pytest.mark.parametrize("chinese", [False, True])
def test_every_piece_of_homework_compiles(chinese, tmp_path):
    need(not chinese or fallbacks("牛奶", strict=False), "there is no CJK font")
    parts = []
    for name in ["chinese"] if chinese else [name for name in HOMEWORK if name != "chinese"]:
        db, min_count = case(name)
        parts += [db, al.fp_growth(db, min_count=min_count).figure(phase="build", view="tree")]
    deck, file = al.lecture(*parts), tmp_path / "x.tex"
    assert len(compiled(deck, file)) == len(deck)
    assert file.read_text("utf-8").split("\n")[0].endswith("xelatex" if chinese else "pdflatex")


def test_names_stay_text_in_every_part_of_a_frame(tmp_path):
    db = al.Transactions([NAMES, NAMES])
    run = al.fp_growth(db, min_count=2)
    title = "\n".join([" ".join(NAMES), *NAMES])
    deck = al.lecture(
        title, db, *(run.figure(suffix=name, view="tree") for name in NAMES), theme="dark"
    )
    cover, table, *others = map(words, compiled(deck, tmp_path / "x.tex"))
    assert has_names(cover, NAMES)
    assert has_names(table, NAMES)
    assert has_names("".join(others), [f"suffix {{{name}}}" for name in NAMES])


def test_a_frame_is_made_of_what_a_person_would_write(tmp_path):
    """The tree is figure 6.8 of Han, Kamber and Pei."""
    run = al.fp_growth(D.all_electronics(), min_count=2)
    deck = al.lecture("Week 5", D.all_electronics(), run.figure(suffix="I3", view="tree"))
    source = deck.save(tmp_path / "x.tex").read_text("utf-8").partition("\\begin{document}")[2]
    cover, table, tree, _ = source.split("\\end{frame}")
    assert "\\title{Week 5}" in cover
    assert "\\titlepage" in cover
    assert "& I1, I2, I5 \\\\" in table.partition("\\begin{tabular}")[2]
    assert "\\frametitle{FP-Growth" in tree
    assert "\\note{" in tree
    texts = dict(re.findall(r"\((n\d+)\) at \S+ \{(.*?)\};", tree))
    branches = re.findall(r"\[al branch.*?\((n\d+)\.south\) -- \((n\d+)\.north\)", tree)
    joined = sorted((texts[parent], texts[child]) for parent, child in branches)
    assert joined == [("I2:4", "I1:2"), ("null", "I1:2"), ("null", "I2:4")]


def test_a_frame_and_its_figure_are_laid_out_like_the_pdf(tmp_path):
    figure = al.apriori(D.market_basket(), 0.6).figure(view="frame")
    (pdf,) = pypdfium2.PdfDocument(figure.save(tmp_path / "pdf.pdf"))
    for name, saved in ("figure", figure), ("deck", al.lecture(figure)):
        (page,) = compiled(saved, tmp_path / f"{name}.tex")
        assert page.get_width() / page.get_height() == pytest.approx(16 / 9, abs=0.01)
        assert has_names(words(page), [figure.caption])
        for word in "Apriori", "Apriori ends", "Frequent", "Milk":
            assert place(page, word) == pytest.approx(place(pdf, word), abs=0.006), (name, word)


def test_text_is_as_large_for_its_page_as_in_a_hall(tmp_path):
    run = al.apriori(D.market_basket(), 0.6)
    deck = al.lecture(run.figure(level=2), run.figure(8, view="python"))
    sizes = []
    for page in PdfReader(compile_tex(deck.save(tmp_path / "x.tex"))).pages:

        def note(text, cm, tm, font, size, scale=960 / page.mediabox.width):
            if len(text.strip()) > 3:  # and so no subscript
                sizes.append(size * scale)

        page.extract_text(visitor_text=note)
    assert min(sizes) >= 14

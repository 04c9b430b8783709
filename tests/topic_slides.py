"""What the slides of any run must be."""

from apriori_lab import lecture
from apriori_lab.engine.text import plain_text
from tests.slides import assert_fit_for_a_hall, faults, texts

BOOKS = (  # data sets
    "market_basket",
    "fp_tree_example",
    "all_electronics",
    "agrawal_srikant",
    "zaki_meira",
    "liu_seven",
)


def sentences(deck):
    return [plain_text(slide.sentence) for slide in deck._own_slides()]


def assert_readable(deck, most=120):
    """Every slide is whole, in 14 points or more. Of many, some are spread evenly."""
    slides = list(deck._own_slides())
    for slide in slides[:: len(slides) // most + 1]:
        assert list(faults(slide)) == [], slide.title
    assert not [slide.title for slide in slides if slide.settings.startswith("part ")]


def assert_run_fit_for_a_hall(run, most_steps=100):
    """In a lecture and in the story; and step by step, in a long run, at its start and its end."""
    assert_fit_for_a_hall(run.slides())
    last = len(run.trace) - 1
    for start, stop in {(0, min(last, most_steps)), (max(0, last - most_steps), last)}:
        assert_fit_for_a_hall(run.slides(start=start, stop=stop, by="story"))
        assert_readable(run.slides(start=start, stop=stop, by="comparison"), most=40)


def only_slide(figure):
    (slide,) = lecture(figure)._own_slides()
    assert list(faults(slide)) == []
    return slide


def assert_renamed(run, item, folder):
    """No slide or worked solution has the item's old name."""
    names = {item: "NEW"}
    decks = run.slides(names=names), run.slides(by="comparison", names=names)
    slides = [slide for deck in decks for slide in deck._own_slides()]
    on_slides = " ".join(text for slide in slides for text, *_ in texts(slide))
    hidden = " ".join(f"{slide.notes} {slide.alt} {slide.settings}" for slide in slides)
    worked = run.worked(names=names).save(folder / "worked.tex").read_text(encoding="utf-8")
    for written in on_slides, hidden, worked:
        assert "NEW" in written
        assert item not in written

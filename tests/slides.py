"""What every deck must be, for the back row to read it."""

from statistics import median

from apriori_lab.engine.fonts import set_width
from apriori_lab.render.slide import SLIDE
from tests.pictures import ink


def texts(slide):
    """Each text of a slide, with its size in points, and its left, top, right and bottom."""
    for x, y, scale, marks in slide.drawn().groups:
        for box, _, text in marks:
            if text.strip():
                left, top, right, bottom = ink(box.x, box, text)
                if box.anchor == "start" and not box.turned:
                    right = left + set_width(text, box.size)
                if hasattr(box, "tokens"):  # in the fixed-width font
                    right = left + box.width
                place = x + scale * left, y + scale * top, x + scale * right, y + scale * bottom
                yield text, 0.75 * scale * box.size, place


def faults(slide):
    written = sorted(texts(slide), key=lambda each: each[2])
    for number, (text, points, (left, top, right, bottom)) in enumerate(written):
        if points < 14:
            yield f"{text!r} has {points:.1f} points"
        if min(left, top) < 0 or right > SLIDE[0] or bottom > SLIDE[1]:
            yield f"{text!r} is off the slide"
        for other, _, (other_left, other_top, _, other_bottom) in written[number + 1 :]:
            if other_left >= right - 1.5:
                break
            if top < other_bottom - 1.5 and other_top < bottom - 1.5:
                yield f"{text!r} overlaps {other!r}"


def medians(slides):
    """The median size in points: of the texts, and of their characters."""
    sizes = [(points, len(text)) for slide in slides for text, points, _ in texts(slide)]
    return median(p for p, _ in sizes), median(p for p, length in sizes for _ in range(length))


def assert_fit_for_a_hall(deck, whole_pictures=True):
    """No text is under 14 points, cut or covered; the median is 18; no picture is in parts."""
    slides = list(deck._own_slides())
    for number, slide in enumerate(slides):
        assert not (found := list(faults(slide))), (number, slide.title, found)
        if whole_pictures:
            assert not getattr(slide, "settings", "").startswith("part "), (number, slide.title)
    assert min(found := medians(slides)) >= 18, found

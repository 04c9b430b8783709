"""A slide for a lecture hall, as every format of deck takes it.

It is 1280 by 720 pixels, or 13.33 by 7.5 inches, so a pixel is three quarters of a point.
"""

from dataclasses import dataclass
from functools import cached_property

from ..engine.canvas import Rect
from ..engine.clipping import clipped
from ..engine.fonts import text_width
from ..engine.scene import Scene
from ..engine.text import Text, plain_text, text
from ..engine.tracks import Clock
from .code import Function
from .drawing import Drawing, still
from .grid import Grid
from .paragraph import LEADING, lines_of, write

SLIDE = 1280, 720
NO_PICTURE = Drawing(*SLIDE, ())
LARGE, LEAST = 24, 19  # sizes of type: 18 points, and a little over 14
TITLE = Rect(28, 8, 1224, 42)
SENTENCE = Rect(28, 52, 1224, 90)
BODY = Rect(24, 142, 1232, 546)
WHOLE_BODY = Rect(24, 68, 1232, 632)  # of a slide with no sentence
FOOT = 718  # where a legend ends
COVER_TITLE, SUBTITLE = Rect(96, 170, 1088, 200), Rect(96, 400, 1088, 260)

TITLE_SIZES, SENTENCE_SIZES = (32, 28, LARGE, LEAST), (LARGE, 22, 20, LEAST)
COVER_SIZES, SUBTITLE_SIZES = (56, 44, 32, LARGE, LEAST), (32, LARGE, LEAST)


@dataclass(frozen=True)
class Slide:
    """One idea: a sentence, with a picture or tables that stand in the slide's own pixels."""

    title: str
    sentence: Text = ()
    picture: Drawing = NO_PICTURE
    grids: tuple[Grid, ...] = ()
    alt: str = ""  # what the picture is of
    settings: str = ""  # at the right of the title, if there is room
    notes: str = ""  # for the speaker
    python: Function | None = None  # the lines that the picture shows, if it is of code

    @cached_property
    def heading(self) -> tuple[str, int]:
        """The title in one line, and its size. If need be, its middle is left out."""
        for size in TITLE_SIZES:
            if text_width(self.title, size) <= TITLE.width:
                return self.title, size
        title, length = self.title, len(self.title)
        while text_width(title, LEAST) > TITLE.width:
            length = min(length - 4, 160)
            title = clipped([self.title], length // 2, length // 2)[self.title]
        return title, LEAST

    @property
    def aside(self) -> str:
        """The settings, if they fit beside the title."""
        taken = text_width(*self.heading) + text_width(self.settings, LEAST)
        return self.settings if taken + 48 <= TITLE.width else ""

    @property
    def sentence_size(self) -> int:
        """The largest in which the sentence fits its place."""
        return largest(plain_text(self.sentence), SENTENCE, SENTENCE_SIZES)

    def drawn(self) -> Drawing:
        """All of it as shapes."""
        scene, (title, size) = Scene(Clock()), self.heading
        scene.label((TITLE.left, TITLE.y), title, "good", size=size)
        if self.aside:
            scene.label((TITLE.right, TITLE.y), self.aside, anchor="end", size=LEAST)
        if self.sentence:
            corner = SENTENCE.left, SENTENCE.top
            write(scene, self.sentence, corner, SENTENCE.width, self.sentence_size)
        parts = still(scene), *(grid.drawn() for grid in self.grids), self.picture
        return Drawing(*SLIDE, tuple(group for part in parts for group in part.groups))


@dataclass(frozen=True)
class Cover:
    """The title of a lecture, or of a part of it, with any lines under it."""

    title: str
    lines: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        too_high = height_of("\n".join(self.lines), SUBTITLE.width, LEAST) > SUBTITLE.height
        if too_high or height_of(self.title, COVER_TITLE.width, LEAST) > COVER_TITLE.height:
            raise ValueError(
                f"The title that starts {self.title[:30]!r} has too much text for one slide. "
                "Give it as several."
            )

    @property
    def title_size(self) -> int:
        return largest(self.title, COVER_TITLE, COVER_SIZES)

    @property
    def lines_size(self) -> int:
        return largest("\n".join(self.lines), SUBTITLE, SUBTITLE_SIZES)

    def drawn(self) -> Drawing:
        """All of it as shapes."""
        scene, size, width = Scene(Clock()), self.title_size, COVER_TITLE.width
        top = COVER_TITLE.bottom - height_of(self.title, width, size)
        for number, line in enumerate(lines_of(self.title, width, size)):
            at = COVER_TITLE.left, top + LEADING * size * (number + 0.5)
            scene.label(at, line, "good", size=size)
        top = SUBTITLE.top
        for line in self.lines:
            write(scene, text(line), (SUBTITLE.left, top), SUBTITLE.width, self.lines_size)
            top += height_of(line, SUBTITLE.width, self.lines_size)
        return Drawing(*SLIDE, still(scene).groups)


def largest(words: str, place: Rect, sizes: tuple[int, ...]) -> int:
    """The first of some sizes in which words fit a place, or else the last."""
    fitting = (size for size in sizes if height_of(words, place.width, size) <= place.height + 3)
    return next(fitting, sizes[-1])


def height_of(words: str, width: float, size: int) -> float:
    """Of some paragraphs, when they are wrapped."""
    return LEADING * size * sum(len(lines_of(line, width, size)) for line in words.split("\n"))

"""A confidence worked out as a fraction, in the marks that its two counts have in the baskets."""

from typing import NamedTuple

from ...engine.canvas import EDGE, LEADING, Canvas, Rect
from ...engine.scene import Scene
from ...engine.wrapping import Lines
from ...shapes.names import widest

WORKING_HEIGHT = 48
SWATCH, APART = 14, 4
UPPER, LOWER = 9, 32  # the tops of the fraction's lines
SWATCHES = (1, UPPER, "wash"), (0, LOWER, "wash-outline"), (1, LOWER, "wash")


class Working(NamedTuple):
    """The two lines of the fraction, its value, and up to two lines on what follows."""

    numerator: str
    denominator: str
    value: str
    verdict: Lines
    ink: str = "name"


class WorkingPane:
    """Under a ruled line. The `marks` are for a picture that has the baskets."""

    def __init__(self, scene: Scene, room: float, marks: bool = True) -> None:
        self.frame, self.canvas = Canvas(scene.clock, scene), Canvas(scene.clock, scene)
        self.room, self.marks = room, marks
        self.top: float | None = None  # of the frame, while that is in view

    def draw(self, working: Working | None, top: float) -> None:
        """Show some working from this step on, or none."""
        if self.top != (top if working else None):
            self.top = top if working else None
            with self.frame.redraw(), self.frame.working():
                if working:
                    self._draw_frame(top)
        with self.canvas.redraw(), self.canvas.working():
            if working:
                self._draw_fraction(working, top + UPPER, top + LOWER)

    def _draw_frame(self, top: float) -> None:
        self.frame.edge("above", [((EDGE, top + 3), (self.room - EDGE, top + 3))], "ruled")
        for x, y, style in SWATCHES if self.marks else ():
            place = Rect(EDGE + x * (SWATCH + APART), top + y, SWATCH, LEADING)
            self.frame.box((x, y), place, style)

    def _draw_fraction(self, working: Working, upper: float, lower: float) -> None:
        canvas, text = self.canvas, EDGE + (2 * (SWATCH + APART) + 2 if self.marks else 0)
        width = 20 * (widest(working[:2]) // 20 + 1)  # in steps, so that the value seldom moves
        canvas.line("numerator", Rect(text, upper, width, LEADING), "name about", working.numerator)
        canvas.line("denominator", Rect(text, lower, width, LEADING), "name", working.denominator)
        canvas.edge("over", [((EDGE, lower - 4), (text + width, lower - 4))], "branch")
        left = text + width + 8
        width = 20 * (widest([working.value]) // 20 + 1)
        canvas.line("value", Rect(left, (upper + lower) / 2, width, LEADING), "name", working.value)
        canvas.text("verdict", (left + width + 8, lower - 4), working.verdict, working.ink)

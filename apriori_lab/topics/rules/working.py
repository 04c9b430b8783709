"""A confidence worked out as a fraction, in the marks that its two counts have in the baskets."""

from typing import NamedTuple

from ...engine.canvas import EDGE, LEADING, Canvas, Rect
from ...engine.wrapping import Lines
from ...shapes.names import widest

WORKING_HEIGHT = 48
SWATCH, APART = 14, 4


class Working(NamedTuple):
    """The two lines of the fraction, its value, and up to two lines on what follows."""

    numerator: str
    denominator: str
    value: str
    verdict: Lines
    ink: str = "name"


def draw_working(
    canvas: Canvas, working: Working, top: float, room: float, marks: bool = True
) -> None:
    """Under a ruled line at `top`. The `marks` are for a picture that has the baskets."""
    canvas.edge("above", [((EDGE, top + 3), (room - EDGE, top + 3))], "ruled")
    upper, lower, text = top + 9, top + 32, EDGE
    if marks:
        text += 2 * (SWATCH + APART) + 2
        for x, y, style in (1, upper, "wash"), (0, lower, "wash-outline"), (1, lower, "wash"):
            canvas.box((x, y), Rect(EDGE + x * (SWATCH + APART), y, SWATCH, LEADING), style)
    width = 20 * (widest(working[:2]) // 20 + 1)  # in steps, so that the value seldom moves
    canvas.line("numerator", Rect(text, upper, width, LEADING), "name about", working.numerator)
    canvas.line("denominator", Rect(text, lower, width, LEADING), "name", working.denominator)
    canvas.edge("over", [((EDGE, lower - 4), (text + width, lower - 4))], "branch")
    left = text + width + 8
    width = 20 * (widest([working.value]) // 20 + 1)
    canvas.line("value", Rect(left, (upper + lower) / 2, width, LEADING), "name", working.value)
    at = left + width + 8, lower - 4
    canvas.text("verdict", at, working.verdict, working.ink)

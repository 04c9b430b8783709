"""Drawing a function's Python, with the running line lit."""

from dataclasses import dataclass
from typing import NamedTuple

from ..engine.scene import MARGIN, Box, Scene
from ..engine.steps import Line, Listing
from ..engine.tracks import Clock, Track
from .drawing import Drawing, still
from .syntax import Token, reported, tokens

MONO = "DejaVu Sans Mono"
SIZE, PITCH = 20, 25  # of the type, and from one line to the next
COLUMN = 0.602 * SIZE  # the width of each of that font's characters


class CodeRow(NamedTuple):
    """A line of Python. It is `lit` if it is running, and `reported` if that one stands for it."""

    tokens: tuple[Token, ...]
    lit: bool
    reported: bool

    @property
    def wash(self) -> str | None:
        """The colour behind it, in a table."""
        return "amber-wash" if self.lit else "panel" if self.reported else None


class Function(NamedTuple):
    """A function, as a figure shows it."""

    title: str
    rows: tuple[CodeRow, ...]
    first: int = 1  # the number of the first of them

    @classmethod
    def of(cls, listing: Listing, lit: int | None) -> "Function":
        """A function's source, with the line at one position running, or none."""
        statement = range(0) if lit is None else reported(Line(listing, lit))
        rows = [CodeRow(line, False, i in statement) for i, line in enumerate(tokens(listing))]
        if lit is not None:  # in one colour, since the quiet ones are too faint on its wash
            rows[lit] = CodeRow((Token(listing.lines[lit], "plain"),), True, lit in statement)
        return cls(listing.title, tuple(rows))

    def around_lit(self, most: int) -> "Function":
        """At most so many lines, with the running one. The title says if they are not all."""
        if len(self.rows) <= most:
            return self
        lit = next((number for number, row in enumerate(self.rows) if row.lit), 0)
        start = 0 if lit < most - 1 else min(lit - most // 2, len(self.rows) - most)
        title = f"{self.title}: lines {start + 1} to {start + most} of {len(self.rows)}"
        return Function(title, self.rows[start : start + most], start + 1)


@dataclass(eq=False)
class CodeBox(Box):
    """A line of Python: text in the fixed-width font, with a colour for each token."""

    tokens: tuple[Token, ...] = ()
    bold: bool = False


def function(code: Function) -> Drawing:
    """The title, and the numbered lines. No line is wrapped."""
    scene, left, y = Scene(Clock()), MARGIN + 36, 18.0
    scene.label((MARGIN, y), code.title, "caption", size=SIZE)
    lines = ["".join(token.text for token in row.tokens) for row in code.rows]
    right = left + COLUMN * max(map(len, lines)) + 6
    for number, (row, line) in enumerate(zip(code.rows, lines, strict=True), code.first):
        y += PITCH
        if row.lit or row.reported:
            style = "wash" if row.lit else "band bar"
            centre = (MARGIN - 4 + right) / 2, y
            scene.box(centre, right - MARGIN + 4, style=style, height=PITCH, layer=0)
            scene.edge([((MARGIN - 4, y - PITCH / 2), (MARGIN - 4, y + PITCH / 2))], "lead")
        scene.label((left - 14, y), str(number), anchor="end", size=SIZE)
        width, track = COLUMN * len(line), Track(scene.clock, "name", line)
        box = CodeBox(left + width / 2, y, width, PITCH, SIZE, "start", track=track)
        box.tokens, box.bold = row.tokens, row.reported
        scene.layers[2].append(box)
    scene.reach((right - 6, y + 6))
    return still(scene)

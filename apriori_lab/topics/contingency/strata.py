"""A contingency table split into groups, and Simpson's paradox."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from ...data.table import Table
from ...data.thresholds import percentage
from ...data.words import listed
from ...engine.fonts import SMALL, text_width
from ...engine.scene import Room, Scene, Stage
from ...engine.tracks import Clock
from ...measures.cells import Cells
from ...runs.report import Report
from ...shapes import blanks
from ...shapes.bars import Bar, Bars
from .narration import negated, renamed

if TYPE_CHECKING:
    from .run import Contingency

LONGEST_SIDE = 180  # pixels; a longer name is written once, in the title, and not at every bar


def direction(cells: Cells) -> int:
    """1 if B is likelier with A than without it, −1 if it is less likely, and else 0."""
    cross = cells.f11 * cells.f00 - cells.f10 * cells.f01
    return (cross > 0) - (cross < 0)


def workings(cells: Cells) -> list[str]:
    """The share of B with A and without, in enough digits to show which is the larger."""
    rates = cells.rates()
    texts = []
    for rate, (hit, miss) in zip(rates, (cells[:2], cells[2:]), strict=True):
        if rate is None:
            texts.append("no baskets")
        else:
            others = [other for other in rates if other is not None and other != rate]
            texts.append(f"{percentage(rate, *others, places=1)} ({hit:,} of {hit + miss:,})")
    return texts


class Strata(Report, Mapping[str, "Contingency"]):
    """Maps each group's name to its own table."""

    def __init__(self, whole: "Contingency", groups: Mapping[str, "Contingency"]) -> None:
        self.whole, self._groups = whole, groups

    @property
    def reversed(self) -> list[str]:
        """The groups in which the association runs against that of the whole."""
        overall = direction(self.whole.cells)
        return [name for name, table in self.items() if direction(table.cells) * overall < 0]

    def __getitem__(self, name: str) -> "Contingency":
        return self._groups[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._groups)

    def __len__(self) -> int:
        return len(self._groups)

    def _rows(self) -> list[tuple[str, Cells, bool]]:
        """The whole and each group: its name, its counts, and whether it reverses the whole."""
        against = self.reversed
        groups = [(name, table.cells, name in against) for name, table in self.items()]
        return [("all (pooled)" if "all" in self else "all", self.whole.cells, False), *groups]

    def _called(self, names: Mapping[str, str]) -> "Strata":
        return Strata(self.whole._called(names), {renamed(n, names): t for n, t in self.items()})

    def _file(self) -> Path | None:
        return self.whole._file()

    def _stage(self, room: Room) -> Stage:
        a, b = self.whole.names
        title, sides = f"The share of baskets with {b}", (a, negated(a))
        if text_width(a, SMALL) > LONGEST_SIDE:
            title, sides = f"{title}, among those with {a} and those without", ("with", "without")
        bars: list[Bar] = []
        for name, cells, reverses in self._rows():
            (with_a, without), texts = (float(rate or 0) for rate in cells.rates()), workings(cells)
            group = f"{name} ⇅" if reverses else name
            bars.append(Bar(len(bars), sides[0], with_a, "frequent", group, text=texts[0]))
            bars.append(Bar(len(bars), sides[1], without, "node", text=texts[1]))
        chart = Bars(Scene(Clock()), title, bars, room=room)
        chart.show_all()
        key = "⇅: the reverse of the whole" if self.reversed else ""
        rows = [f"{name}: {side}" for name, _, _ in self._rows() for side in sides]
        return Stage(chart.title, (chart.scene,), key=key, blank=blanks.shares(chart.title, rows))

    def _finding(self) -> str:
        (a, b), against = self.whole.names, self.reversed
        if None in self.whole.cells.rates():
            holders = "Every" if sum(self.whole.cells[:2]) else "No"
            return f"{holders} basket holds {a}, so there is nothing to compare."
        word, than = [("just as", "as"), ("more", "than"), ("less", "than")][
            direction(self.whole.cells)
        ]
        overall = f"Overall, {b} is {word} likely with {a} {than} without."
        if not against:
            return f"{overall} No group reverses that."
        if len(against) == len(self):
            return (
                f"{overall} But in every group it is the reverse: Simpson’s paradox. The groups "
                f"differ in their shares of both {a} and {b}, and pooling them mixes the two."
            )
        warning = " That is Simpson’s reversal: the pooled table misleads." * (
            2 * len(against) > len(self)
        )
        return (
            f"{overall} But it is the reverse in {len(against)} of the {len(self)} groups: "
            f"{listed(against)}.{warning}"
        )

    def _table(self) -> Table:
        a = self.whole.names[0]
        rows = [
            [name, *workings(cells), "reversed" if reverses else ""]
            for name, cells, reverses in self._rows()
        ]
        return Table(self._finding(), ["group", f"with {a}", f"without {a}", ""], rows, len(rows))

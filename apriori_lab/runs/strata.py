"""A contingency table split into groups, and Simpson's paradox."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from ..data.table import Table
from ..data.words import listed
from ..measures.cells import Cells
from ..trace.tally import negated
from ..views.bars import Bar, Bars
from ..views.scene import Scene, Stage
from ..views.tracks import Clock
from .report import Report

if TYPE_CHECKING:
    from .contingency import Contingency


def direction(cells: Cells) -> int:
    """1 if B is likelier with A than without it, −1 if it is less likely, and else 0."""
    cross = cells.f11 * cells.f00 - cells.f10 * cells.f01
    return (cross > 0) - (cross < 0)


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

    def _rates(self) -> Iterator[tuple[str, list[tuple[float, str]]]]:
        """For the whole and each group, the share of B with A and without, and its working."""
        for name, table in [("all", self.whole), *self.items()]:
            rows = table.cells[:2], table.cells[2:]
            yield (
                name,
                [
                    (hit / (hit + miss), f"{hit / (hit + miss):.1%} ({hit:,} of {hit + miss:,})")
                    if hit + miss
                    else (0, "no baskets")
                    for hit, miss in rows
                ],
            )

    def _stage(self) -> Stage:
        (a, b), against = self.whole.names, self.reversed
        bars = [
            Bar((name, i), (a, negated(a))[i], share, ("frequent", "node")[i], group, text=text)
            for name, rates in self._rates()
            for i, (share, text) in enumerate(rates)
            for group in ["" if i else name + " ⇅" * (name in against)]
        ]
        chart = Bars(Scene(Clock()), f"The share of baskets with {b}", bars)
        chart.show_all()
        return Stage(chart.title, (chart.scene,), key="⇅: the reverse of the whole" * bool(against))

    def _finding(self) -> str:
        (a, b), against = self.whole.names, self.reversed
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
        a, against = self.whole.names[0], self.reversed
        rows = [
            [name, *(text for _, text in rates), "reversed" * (name in against)]
            for name, rates in self._rates()
        ]
        return Table(self._finding(), ["group", f"with {a}", f"without {a}", ""], rows, len(rows))

"""How the counted work grows with the data and the threshold."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import cycle
from typing import TYPE_CHECKING, Any

from ..data.libraries import missing
from ..data.synthetic import synthetic
from ..data.table import Table
from ..data.thresholds import exact_share
from ..data.transactions import Transactions
from ..render.theme import colour
from ..runs.options import one_of
from ..runs.plots import axes
from ..topics.registry import MINERS
from .comparison import work_columns

if TYPE_CHECKING:
    from matplotlib.axes import Axes


FACTORS: dict[str, tuple[str, Sequence[float]]] = {
    "threshold": ("minimum support", (0.16, 0.08, 0.04, 0.02, 0.01)),
    "items": ("items, with a tenth of them in an average basket", (20, 40, 60, 80, 100)),
    "transactions": ("baskets", (125, 250, 500, 1000, 2000)),
    "width": ("items in an average basket", (3, 4, 6, 8, 10)),
}
BASE: dict[str, Any] = {"threshold": 0.04, "items": 60, "transactions": 500, "width": 6}
PLOTTED = [miner for miner in MINERS.values() if miner.curves]


class Growth:
    """How work grows with one factor. `work[line]` has a number for each of the `values`."""

    def __init__(self, factor: str, values: Sequence[float], seed: int) -> None:
        if factor == "threshold":
            values = [float(exact_share("threshold", value)) for value in values]
        self.factor, self.values = factor, list(values)
        self.work: dict[str, list[int]] = {}
        for value in values:
            s: dict[str, Any] = BASE | {factor: value}
            if factor == "items":  # in baskets of a fixed width, more items are just rarer ones
                s["width"] = max(1, round(value / 10))
            db = synthetic(s["transactions"], s["items"], s["width"], seed=seed)
            for line, number in _work(db, s["threshold"]).items():
                self.work.setdefault(line, []).append(number)

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """The work against the factor, both on logarithmic scales."""
        ax = axes(ax, 7.2, 3.8)
        for (line, numbers), (name, marker, dash) in zip(self.work.items(), _looks(), strict=True):
            ax.plot(
                self.values, numbers, dash, marker=marker, color=colour(name, "light"), label=line
            )
        ax.set(xscale="log", yscale="log", xlabel=FACTORS[self.factor][0], ylabel="count")
        ax.set_xticks(self.values, self._ticks())
        ax.minorticks_off()
        ax.xaxis.set_inverted(self.factor == "threshold")
        ax.legend(loc="center left", bbox_to_anchor=(1, 0.5), frameon=False)
        return ax

    def __repr__(self) -> str:
        rows = [[line, *(f"{n:,}" for n in numbers)] for line, numbers in self.work.items()]
        settings = BASE | {"width": "a tenth of the items"} if self.factor == "items" else BASE
        fixed = ", ".join(f"{name} {n}" for name, n in settings.items() if name != self.factor)
        return repr(Table(f"With {fixed}", [self.factor, *self._ticks()], rows, len(rows)))

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        if missing("matplotlib"):
            return {"text/plain": repr(self)}
        from matplotlib.figure import Figure

        png, figure = BytesIO(), Figure((7.2, 3.8), layout="constrained")
        self.plot(figure.subplots())
        figure.savefig(png, format="png")
        return {"text/plain": repr(self), "image/png": b64encode(png.getvalue()).decode()}

    def _ticks(self) -> list[str]:
        return [f"{100 * v:g}%" if self.factor == "threshold" else f"{v:,}" for v in self.values]


def _work(db: Transactions, min_support: float) -> dict[str, int]:
    """Each line's number, for one set of baskets."""
    lines: dict[str, int] = {}
    for miner in PLOTTED:
        run = miner.mine(db, min_support, **miner.growth_options)
        work = work_columns(miner, run)
        lines |= {f"{run.title}: {column}": work[column] for column in miner.curves}
    return lines | {"frequent itemsets": len(run.itemsets)}


def _looks() -> Iterator[tuple[str, str, str]]:
    """Each line's colour, marker and dash. A miner's lines share a colour."""
    markers = cycle("os^vDP*")
    for miner, name in zip(PLOTTED, cycle(["blue", "red", "amber", "muted"])):
        for _, dash in zip(miner.curves, cycle(["-", "--", "-."])):
            yield name, next(markers), dash
    yield "ink", "x", ":"


def growth(factor: str, values: Sequence[float] | None = None, *, seed: int = 0) -> Growth:
    """Count each algorithm's work on generated baskets, as one factor changes.

    factor: "threshold", "items", "transactions" or "width". The other three stay at 4%, 60 items,
        500 baskets and 6 items a basket. Apriori counts with a hash tree of 16 branches.
        With "items", a basket holds a tenth of them.
    """
    factor = one_of("factor", factor, tuple(FACTORS))
    return Growth(factor, FACTORS[factor][1] if values is None else values, seed)

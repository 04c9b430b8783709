"""Plots of real data, as matplotlib axes."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ..data.thresholds import whole_number
from ..data.transactions import Baskets, as_transactions
from ..engine.fonts import FAMILY
from ..engine.naming import Naming
from ..render.fonts import fallbacks
from ..render.theme import colour

if TYPE_CHECKING:
    from matplotlib.axes import Axes


BLUE, INK, MUTED, WASH = (colour(name, "light") for name in ("blue", "ink", "muted", "blue-wash"))


def axes(ax: "Axes | None", width: float, height: float) -> "Axes":
    """The axes given, or those of a new pyplot figure."""
    from matplotlib import pyplot

    ax = ax or pyplot.subplots(figsize=(width, height), layout="constrained")[1]
    ax.spines[["top", "right"]].set_visible(False)
    return ax


def plot_items(db: Baskets, top: int = 20, *, ax: "Axes | None" = None) -> "Axes":
    """The commonest items, as bars of their support."""
    from matplotlib.ticker import PercentFormatter

    db = as_transactions(db)
    counts = sorted(db.counts.items(), key=lambda pair: -pair[1])[: whole_number("top", top, 1)]
    naming = Naming(db)
    names = [naming.name(item) for item, _ in counts]
    ax = axes(ax, 7, 1 + 0.24 * len(counts))
    bars = ax.barh(range(len(counts)), [n / len(db) for _, n in counts], color=WASH, edgecolor=BLUE)
    ax.bar_label(bars, [f"{n:,}" for _, n in counts], padding=3, color=MUTED)
    ax.set_yticks(range(len(counts)), names, **as_typed(names))
    ax.xaxis.set_major_formatter(PercentFormatter(1))
    ax.set(xlabel=f"support, of {len(db):,} baskets", ylim=(len(counts) - 0.4, -0.6))
    ax.margins(x=0.08)
    return ax


def as_typed(names: Sequence[str]) -> dict[str, Any]:
    """Text settings under which $x$ stays $x$, and 牛奶 finds a font."""
    families = [font.family for font in fallbacks("".join(names), strict=False)]
    return {"parse_math": False, "fontfamily": [FAMILY, *families]}

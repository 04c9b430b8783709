"""Rules as matplotlib plots."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from ...data.thresholds import percentage
from ...engine.naming import Naming
from ...measures.catalogue import shown
from ...runs.plots import BLUE, INK, MUTED, WASH, as_typed, axes

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from .rule_list import Rule


def plot_rules(
    support: Sequence[float], confidence: Sequence[float], lift: Sequence[float], ax: "Axes | None"
) -> "Axes":
    """A point for each rule. The highest lifts are drawn last."""
    from matplotlib.ticker import PercentFormatter

    order = sorted(range(len(lift)), key=lift.__getitem__)
    x, y, shade = ([values[i] for i in order] for values in (support, confidence, lift))
    ax = axes(ax, 7, 4.2)
    points = ax.scatter(x, y, c=shade, s=18, cmap="viridis_r", linewidths=0)
    ax.figure.colorbar(points, ax=ax, label="lift")
    ax.set(xlabel="support", ylabel="confidence")
    ax.set_ylim(top=min(ax.get_ylim()[1], 1.01))  # rules that are all certain would get more
    for axis in ax.xaxis, ax.yaxis:
        axis.set_major_formatter(PercentFormatter(1))
    return ax


def plot_graph(rules: "Sequence[Rule]", naming: Naming, ax: "Axes | None") -> "Axes":
    """Antecedents' items on the left, a point for each rule, and consequents' on the right."""
    ax = axes(ax, 7.5, 1.2 + 0.42 * len(rules))
    ax.set(xlim=(-2.1, 2.1), ylim=(max(1, len(rules)) - 0.4, -1.1))
    ax.axis("off")
    for x, side in (-1, "antecedent"), (1, "consequent"):
        rows: dict[Any, list[int]] = {}
        for row, rule in enumerate(rules):
            for item in getattr(rule, side):
                rows.setdefault(item, []).append(row)
        ax.text(1.04 * x, -0.9, side, ha="left" if x > 0 else "right", color=MUTED)
        for place, item in enumerate(sorted(rows, key=lambda i: math.fsum(rows[i]) / len(rows[i]))):
            y, name = (place + 0.5) * len(rules) / len(rows) - 0.5, naming.name(item)
            ax.text(
                1.04 * x, y, name, ha="left" if x > 0 else "right", va="center", **as_typed([name])
            )
            for row in rows[item]:
                ends = [(-1, y), (-0.3, row)] if x < 0 else [(0.3, row), (1, y)]
                ax.annotate("", ends[1], ends[0], arrowprops={"arrowstyle": "->", "color": MUTED})
    ax.text(0, -0.9, "confidence, lift", ha="center", color=MUTED)
    for row, rule in enumerate(rules):
        box = {"boxstyle": "round", "facecolor": WASH, "edgecolor": BLUE}
        confidence = percentage(Fraction(rule.count, rule.antecedent_count))
        text = f"{confidence}, {shown(rule.lift, digits=3)}"
        ax.text(0, row, text, ha="center", va="center", bbox=box, color=INK)
    return ax

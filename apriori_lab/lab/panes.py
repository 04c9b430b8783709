"""What stands beside the Lab's table: a replay, a contingency table, a derivation or a plot."""

from base64 import b64encode
from collections.abc import Sequence
from io import BytesIO
from typing import Any

from ..data.items import Itemset
from ..data.libraries import need
from ..data.table import Table
from ..engine.scene import PLAYER, Room, Stage
from ..render.figure import Figure
from ..runs.plots import plot_items
from ..topics.rules.rule_list import RuleList
from .listing import Listing

type Pane = dict[str, Any]

DPI = 96  # of a plot, so that its text is as large as the page's; it is painted at twice that
PLOT_HEIGHT = 450  # pixels: what a player takes, less the choice of plot and a caption
MEASURES = "support", "confidence", "lift"


def replay(listing: Listing, room: Room) -> Pane:
    """It opens on the result."""
    run = listing.run
    return {"player": run._replay_in(room).packed, "step": len(run.trace) - 1}


def derivation(listing: Listing, room: Room, row: Sequence[Itemset]) -> Pane:
    """The replay at the step that decides a row. For a large run, that is its focus on the row."""
    why = listing.run.why(*row)
    return {"player": why.run._replay_in(room).packed, "step": why.step}


def contingency(listing: Listing, room: Room, row: Sequence[Itemset]) -> Pane:
    """The mosaic is left out where it would crowd the names."""
    table = listing.run.db.table(*row)
    stage = table._stage(PLAYER)
    if room != PLAYER:
        stage = Stage(stage.title, stage.scenes[:1], key=stage.key)
    figure = Figure.of(lambda _: (stage, table._table().caption))
    measures = table.measures(MEASURES)
    working = Table(
        "", measures.columns[:-1], [cells[:-1] for cells in measures.rows], measures.total
    )
    return {"html": table._html(figure) + working._repr_html_()}


def plot(listing: Listing, room: Room, kind: str) -> Pane:
    """Of the table's rules, as they are searched; or of the items."""
    need("A plot", "matplotlib")
    from matplotlib.figure import Figure as Plot

    figure = Plot((room.width / DPI, PLOT_HEIGHT / DPI), 2 * DPI, layout="constrained")
    axes = figure.subplots()
    if kind == "items" or not isinstance(rules := listing.shown(), RuleList):
        plot_items(listing.run.db, ax=axes)
        words = "The commonest items, by their support."
    elif not rules:
        return {"words": "The table has no rules to plot."}
    elif kind == "graph":
        rules.plot_graph(ax=axes)
        words = "The table’s rules with the highest lift, as arrows from left side to right."
    else:
        rules.plot(ax=axes)
        words = "A point for each of the table’s rules. The darker it is, the higher its lift."
    image = BytesIO()
    figure.savefig(image, format="png")
    return {"image": b64encode(image.getvalue()).decode(), "words": words}

"""A drawing as a Graphviz graph, with each node pinned where it is."""

from typing import Any

from ..engine.fonts import FAMILY
from ..engine.scene import Box, Edge, Point
from .code import MONO, CodeBox
from .drawing import Drawing, Group
from .theme import Theme, colour, resolve


def as_typed(text: str) -> str:
    """Text in which Graphviz finds no escape, entity or HTML."""
    import graphviz

    escaped: str = graphviz.escape(text.replace("&", "&amp;"))
    return escaped


def digraph(drawing: Drawing, theme: Theme) -> Any:
    """Every shape of a drawing, for `neato` to draw as it is."""
    import graphviz

    layout = {"layout": "neato", "inputscale": "96", "outputorder": "edgesfirst"}
    graph = graphviz.Digraph(
        engine="neato", graph_attr={**layout, "bgcolor": colour("paper", theme)}
    )
    graph.node_attr.update(shape="box", fixedsize="shape", fontname=FAMILY)
    names: dict[object, str] = {}

    def pos(group: Group, point: Point) -> str:
        x, y = group.x + group.scale * point[0], group.y + group.scale * point[1]
        return f"{x:.1f},{drawing.height - y:.1f}!"

    def end(group: Group, point: Point) -> str:
        key = group.attached(point) or (id(group), point)
        if key not in names:
            names[key] = f"n{len(names)}"
            graph.node(names[key], "", pos=pos(group, point), style="invis", width="0", height="0")
        return names[key]

    for group in drawing.groups:
        for shape, styles, text in group.marks:
            style = resolve(styles)
            if isinstance(shape, Box) and styles != "band":
                names[shape] = f"n{len(names)}"
                kinds = {
                    "filled": style["fill"] != "none",
                    "rounded": style["corner"] > 4,
                    "dashed": style["dash"] != "none",
                }
                font = {"fontname": MONO} if isinstance(shape, CodeBox) else {}
                graph.node(
                    names[shape],
                    as_typed(text),
                    pos=pos(group, (shape.x, shape.y)),
                    width=f"{group.scale * shape.width / 96:.3f}",
                    height=f"{group.scale * shape.height / 96:.3f}",
                    style=",".join(kind for kind, chosen in kinds.items() if chosen),
                    color=colour(style["stroke"], theme),
                    fillcolor=colour(style["fill"], theme),
                    fontcolor=colour(style["ink"], theme),
                    fontsize=f"{0.75 * group.scale * shape.size:.3g}",
                    penwidth=f"{0.75 * style['width']:g}",
                    **font,
                )
        for shape, styles, _ in group.marks:
            style = resolve(styles)
            for stroke in shape.strokes if isinstance(shape, Edge) else ():
                graph.edge(
                    end(group, stroke[0]),
                    end(group, stroke[-1]),
                    color=colour(style["stroke"], theme),
                    style="solid" if style["dash"] == "none" else "dashed",
                    penwidth=f"{0.75 * style['width']:g}",
                    arrowhead="normal" if isinstance(shape, Edge) and shape.arrow else "none",
                )
    return graph

"""A lattice or a tree as a Graphviz graph with no positions, for a person to edit."""

import re
from collections.abc import Hashable, Iterable
from itertools import count
from typing import Any

from ..engine.fonts import FAMILY
from ..engine.graph import Graph, Link, Node
from .dot import as_typed
from .drawing import meant_by
from .options import FigureOptions
from .theme import Style, Theme, colour, resolve


def digraph(graph: Graph, options: FigureOptions, key: str = "") -> Any:
    """The nodes, a `rank=same` for each level, and then the edges. `key` explains short names."""
    import graphviz

    theme, graph = options.theme, _chosen(graph, options)
    ink, line = colour("ink", theme), colour("muted", theme)
    dot = graphviz.Digraph(
        graph_attr={"bgcolor": colour("paper", theme), "fontname": FAMILY, "fontcolor": ink},
        node_attr={"shape": "box", "style": "rounded,filled", "fontname": FAMILY}
        | {"color": ink, "fillcolor": colour("paper", theme), "fontcolor": ink, "penwidth": "1.2"},
        edge_attr={"arrowhead": "none", "fontname": FAMILY, "fontsize": "11", "fontcolor": line}
        | {"color": line, "penwidth": "1.2"},
    )
    if graph.lattice:  # its many edges are easier to follow if they are straight
        dot.graph_attr.update(splines="line", ranksep="0.9")
        dot.edge_attr.update(tailport="s", headport="n", color=colour("dot", theme), penwidth="0.8")
    if notes := list(filter(None, [graph.note, key])):
        dot.graph_attr["label"] = _label(notes)
    ids = _ids(graph)
    for rank in sorted({node.rank for node in graph.nodes.values()}):
        with dot.subgraph(graph_attr={"rank": "same"}) as level:
            for name, node in graph.nodes.items():
                if node.rank == rank:
                    look = _unlike(dot.node_attr, _node_look(resolve(node.style), theme))
                    level.node(ids[name], _label(node.lines), **look)
    for link in graph.links:
        look = _link_look(link, theme) if link.style else {}
        label = _label(f" {line}  " for line in link.lines) or None  # clear of the next edge
        dot.edge(ids[link.start], ids[link.end], label, **_unlike(dot.edge_attr, look))
    return dot


def _chosen(graph: Graph, options: FigureOptions) -> Graph:
    """With rings on the nodes to highlight, and without those to hide."""
    about = {key: node.itemset for key, node in graph.nodes.items()}
    lit = {key for itemset in options.highlight for key in meant_by(itemset, about)}
    hidden = {key for itemset in options.hide for key in meant_by(itemset, about)}
    nodes = {
        key: node._replace(style=f"{node.style} ring") if key in lit else node
        for key, node in graph.nodes.items()
        if key not in hidden
    }
    links = [link for link in graph.links if link.start in nodes and link.end in nodes]
    return graph._replace(nodes=nodes, links=links)


def _ids(graph: Graph) -> dict[Hashable, str]:
    """Each node's words, with a number if another has the same. No sign can be read as a port."""
    ids: dict[Hashable, str] = {}
    taken: set[str] = set()
    for key, node in graph.nodes.items():
        word = _word(node)
        numbered = (f"{word}_{number}" for number in count(2))
        ids[key] = next(n for n in numbered if n not in taken) if word in taken else word
        taken.add(ids[key])
    return ids


def _word(node: Node) -> str:
    words = re.findall(r"\w+", node.name.replace("→", " to "))
    return "_".join(words) or ("item" if node.rank else "root")


def _label(lines: Iterable[str]) -> str:
    """Lines of text, one above another."""
    import graphviz

    label: str = graphviz.nohtml(r"\n".join(map(as_typed, lines)))
    return label


def _node_look(style: Style, theme: Theme) -> dict[str, str]:
    """As in a picture, a state differs in shape or stroke as well as in colour."""
    kinds = {
        "rounded": style["corner"] > 4,
        "filled": style["fill"] != "none",
        "dashed": style["dash"] not in ("none", "2 3"),
        "dotted": style["dash"] == "2 3",
    }
    return {
        "style": ",".join(kind for kind, chosen in kinds.items() if chosen) or "solid",
        "color": colour(style["stroke"], theme),
        "fillcolor": colour(style["fill"], theme),
        "fontcolor": colour(style["ink"], theme),
        "penwidth": f"{style['width']:g}",
    }


def _link_look(link: Link, theme: Theme) -> dict[str, str]:
    style = resolve(link.style)
    look = {"color": colour(style["stroke"], theme), "penwidth": f"{style['width']:g}"}
    aside = {"style": "dashed", "constraint": "false", "arrowhead": "vee"}
    return look | aside if link.aside else look


def _unlike(usual: dict[str, str], look: dict[str, str]) -> dict[str, str]:
    return {name: value for name, value in look.items() if usual.get(name) != value}

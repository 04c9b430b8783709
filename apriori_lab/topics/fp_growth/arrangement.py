"""How a tree, a pattern base and its conditional tree share the picture."""

from collections.abc import Iterator
from typing import NamedTuple

from ...engine.scene import PICTURE_WIDTH
from .base_panes import Base, BaseGrid, BaseList, BasePane
from .tree_scene import TreeScene


class Arrangement(NamedTuple):
    """`collected` stands beside the source, and `used` beside the conditional tree.

    They are one pane if it suits both places, and `together` all three fit side by side.
    """

    source: TreeScene
    collected: BasePane
    used: BasePane
    together: bool


def arranged(whole: TreeScene, base: Base, conditional: TreeScene) -> Arrangement:
    """All three if they fit, even with the source's other branches folded; or two at a time."""
    rest = PICTURE_WIDTH - conditional.width
    sources = []
    for source in _sources(whole, base):
        sources.append(source)
        if (pane := _pane(whole, base, rest - source.width)).fits:
            return Arrangement(source, pane, pane, together=True)
    for source in sources:
        if (pane := _pane(whole, base, min(rest, PICTURE_WIDTH - source.width))).fits:
            return Arrangement(source, pane, pane, together=False)
    source = min(sources, key=lambda source: source.width)
    collected = _pane(whole, base, PICTURE_WIDTH - source.width)
    return Arrangement(source, collected, _pane(whole, base, rest), together=False)


def _sources(whole: TreeScene, base: Base) -> Iterator[TreeScene]:
    yield whole
    part = whole.tree.towards(base.suffix[0])
    if left_out := len(whole.tree.paths) - len(part.paths):
        note = f"{left_out:,} of {len(whole.tree.paths):,} nodes folded"
        yield type(whole)(whole.scene.clock, whole.lettering, part, 0, note)


def _pane(beside: TreeScene, base: Base, room: float) -> BasePane:
    """A list if it fits, or else a grid; and if neither does, a list that folds."""
    as_list = BaseList(beside.scene.clock, beside.lettering, base, room)
    if as_list.fits or not base.paths:
        return as_list
    as_grid = BaseGrid(beside.scene.clock, beside.lettering, base, room)
    return as_grid if as_grid.fits else as_list

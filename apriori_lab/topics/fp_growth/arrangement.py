"""How a tree, a pattern base and its conditional tree share the picture."""

from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

from ...data.items import Itemset
from ...engine.board import Board
from ...engine.canvas import EDGE, Canvas
from ...engine.fonts import SMALL, text_width
from ...engine.scene import PICTURE_WIDTH, Scene
from ...engine.tracks import Clock
from .base_panes import Base, BaseGrid, BaseList, BasePane
from .lettering import Lettering
from .row_tree import packed
from .tree_scene import Tree, TreeScene

TREE_ROOM, SMALL_ROOM = 450, 290  # that a tree takes if it can, so that three panes fit
NAME_ROOMS = 190, 160, 130, 110, 90, 70  # the widest that leaves room for a pane is taken
AROUND_NAMES = 150  # the counts and margins of a header table, and of a pane beside the tree
PANE_NAMES = 110  # the room for names that is enough for such a pane
TAB = 28  # the width of what stands for a source that is folded away


class Arrangement(NamedTuple):
    """`collected` stands beside the source, and `used` beside the conditional tree.

    They are one pane if it suits both places, and `together` all three fit side by side.
    """

    source: TreeScene
    collected: BasePane
    used: BasePane
    together: bool


class Arranger:
    """Lays out trees in one manner. Names are shortened only beside a tree that is very wide."""

    def __init__(self, board: Board, order: Itemset, manner: type[TreeScene]) -> None:
        self.clock, self.manner = board.clock, manner
        self._lettering = cache(partial(Lettering, board.naming, order))
        self.lettering = self._lettering(NAME_ROOMS[0])

    def scene(self, tree: Tree, note: str = "") -> TreeScene:
        """A tree, with room beside it for a pane."""
        width = max((x + width / 2 for _, x, width in packed(tree)), default=0)
        spare = PICTURE_WIDTH - width - AROUND_NAMES
        fitting = (room for room in NAME_ROOMS if room + min(room, PANE_NAMES) <= spare)
        lettering = self._lettering(next(fitting, NAME_ROOMS[0]))
        room = TREE_ROOM
        if tree.suffix or note:
            room = max(SMALL_ROOM, min(room, lettering.names.width + 50 + 24 * tree.leaves))
        return self.manner(self.clock, lettering, tree, room, note)

    def beside(self, tree: TreeScene, taken: float = 0) -> tuple[Lettering, float]:
        """The names for a pane that has to stand beside a tree, and its room."""
        room = PICTURE_WIDTH - tree.width - taken
        fitting = (names for names in NAME_ROOMS if names + 70 <= room)
        if names := next(fitting, 0):
            return self._lettering(names), room
        return self.lettering, TREE_ROOM  # the picture is too wide in any case

    def arranged(self, whole: TreeScene, base: Base, conditional: TreeScene) -> Arrangement:
        """All three if they fit, even with the source's other branches folded; or two at a time."""
        rest = PICTURE_WIDTH - conditional.width
        sources = []
        for source in self._sources(whole, base):
            sources.append(source)
            if (pane := self._pane(base, self.lettering, rest - source.width)).fits:
                return Arrangement(source, pane, pane, together=True)
        for source in sources:
            room = min(rest - TAB, PICTURE_WIDTH - source.width)
            if (pane := self._pane(base, self.lettering, room)).fits:
                return Arrangement(source, pane, pane, together=False)
        source = min(sources, key=lambda source: source.width)
        collected = self._pane(base, *self.beside(source))
        used = self._pane(base, *self.beside(conditional, TAB))
        return Arrangement(source, collected, used, together=False)

    def _sources(self, whole: TreeScene, base: Base) -> Iterator[TreeScene]:
        yield whole
        part = whole.tree.towards(base.suffix[0])
        if left_out := len(whole.tree.paths) - len(part.paths):
            source = self.scene(part, f"{left_out:,} of {len(whole.tree.paths):,} nodes folded")
            source.scene.tree = False
            yield source

    def _pane(self, base: Base, lettering: Lettering, room: float) -> BasePane:
        """A list if it fits, or else a grid; and if neither does, a list that folds."""
        as_list = BaseList(self.clock, lettering, base, room)
        if as_list.fits or not base.paths:
            return as_list
        as_grid = BaseGrid(self.clock, lettering, base, room)
        return as_grid if as_grid.fits else as_list


def folded_away(clock: Clock, source: Tree) -> Scene:
    """What stands for a source when there is room only for the other two."""
    canvas = Canvas(clock)
    words = f"The {'parent tree' if source.suffix else 'FP-tree'} is folded, to make room"
    canvas.upwards("note", (TAB / 2 - 2, EDGE + text_width(words, SMALL)), [words], "caption")
    canvas.scene.width = TAB
    return canvas.scene

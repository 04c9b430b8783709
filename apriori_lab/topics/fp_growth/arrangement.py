"""How a tree, a pattern base and its conditional tree share the picture."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from ...data.items import Itemset
from ...engine.board import Board
from ...engine.canvas import EDGE, Canvas
from ...engine.fonts import SMALL, text_width
from ...engine.scene import HALL, PLAYER, Scene
from ...engine.tracks import Clock
from .base_panes import BaseGrid, BaseList, BasePane, CollectedBase
from .lettering import Lettering, rule
from .row_tree import packed
from .tree_scene import Tree, TreeScene

TREE_ROOM, SMALL_ROOM = 450, 290  # that a tree takes if it can, so that the player has three panes
NAME_ROOMS = range(190, 60, -10)  # the widest that leaves room for a pane is taken
AROUND_NAMES = 126  # the counts and margins of a header table, and of a pane beside the tree
PANE_NAMES = 100  # the room for names that is enough for such a pane
TAB = 28  # the width of what stands for a pane that is folded away
DIVIDER = 10  # the width of the rule between two trees
SLIDE_TREE, SLIDE_PANE = 200, 230  # on a slide: beside a tree's names, and the least for a pane
FOLDED_ROOM = 220  # beside its header table, that a tree has in any case for its root and its note

Scenes = tuple[Scene, ...]


class Arrangement(NamedTuple):
    """The scenes that are in view at each stage of a suffix's turn.

    `building` is None if the conditional tree leaves no room for the base.
    """

    source: TreeScene
    pane: BasePane
    following: Scenes  # the node links
    collected: Scenes
    recounting: Scenes
    building: Scenes | None


class Arranger:
    """Lays out trees in one manner. Names are shortened only beside a tree that is very wide.

    On a slide they are not: there, it is the pane that gives way.
    """

    def __init__(self, board: Board, order: Itemset, manner: type[TreeScene]) -> None:
        self.clock, self.manner = board.clock, manner
        self.width, self.on_slide = board.room.width, board.room == HALL
        self._lettering = cache(partial(Lettering, board.naming, order, picture=board.room))
        self.lettering = self._lettering(NAME_ROOMS[0])
        self.divider = cache(partial(_divider, board.clock))

    def scene(self, tree: Tree, note: str = "") -> TreeScene:
        """A tree, with room beside it for a pane."""
        width = max((x + width / 2 for _, x, width in packed(tree)), default=0)
        spare = self.width - width - AROUND_NAMES
        fitting = (room for room in NAME_ROOMS if room + min(room, PANE_NAMES) <= spare)
        names = NAME_ROOMS[0] if self.on_slide else next(fitting, NAME_ROOMS[0])
        lettering = self._lettering(names)
        room, small = (each * self.width // PLAYER.width for each in (TREE_ROOM, SMALL_ROOM))
        if tree.suffix or note:
            room = max(small, min(room, lettering.names.width + 50 + 24 * tree.leaves))
        if self.on_slide:
            room = max(room, min(self.width - SLIDE_PANE, lettering.names.width + SLIDE_TREE))
        elif note and tree.header:
            room = max(room, lettering.names.width + 50 + FOLDED_ROOM)
        return self.manner(self.clock, lettering, tree, room, note)

    def beside(self, *scenes: Scene) -> tuple[Lettering, float]:
        """The names for a pane that has to stand beside some scenes, and its room."""
        room = self.room_beside(scenes)
        if names := next((names for names in NAME_ROOMS if names + 70 <= room), 0):
            return self._lettering(names), room
        return self.lettering, TREE_ROOM  # the picture is too wide in any case

    def room_beside(self, scenes: Scenes) -> float:
        """What some scenes leave of the picture's width."""
        return self.width - sum(scene.width for scene in scenes)

    def crowds(self, tree: TreeScene) -> bool:
        """Does a tree leave too little of a slide for a pane?"""
        return self.on_slide and self.room_beside((tree.scene,)) < self.lettering.names.width + 70

    def tab(self, what: str) -> Scenes:
        """What stands for a pane for which there is no room. A slide does without."""
        return () if self.on_slide else (_folded_away(self.clock, what),)

    def arranged(
        self, whole: TreeScene, base: CollectedBase, conditional: TreeScene
    ) -> Arrangement:
        """All three if they fit, even with the source's other branches folded; or else in turn."""
        sources = []
        for source in self._sources(whole, base):
            sources.append(source)
            if (pane := self._pane(base, self.width - source.width - conditional.width)).fits:
                three = source.scene, pane.scene, conditional.scene
                return Arrangement(source, pane, three, three, three, three)
            if self.on_slide and self._pane(base, self.width - source.width).fits:
                break  # a slide would rather have the whole source than a third pane
        source = min(sources, key=lambda source: source.width)
        tab = self.tab("parent tree" if whole.tree.suffix else "FP-tree")
        left, right = self.width - source.width, self.room_beside((*tab, conditional.scene))
        for room in *sorted([left, right]), self.room_beside(tab):
            if (pane := self._pane(base, room)).fits:
                break
        before = (source.scene, pane.scene) if pane.width <= left else None
        after = (*tab, pane.scene, conditional.scene) if pane.width <= right else None
        alone = *tab, pane.scene
        following, collected = before or (source.scene,), before or after or alone
        recounting = collected if self.on_slide else after or collected
        return Arrangement(source, pane, following, collected, recounting, after)

    def lineage(self, sources: Sequence[TreeScene], room: float) -> Scenes:
        """Of the trees that the search came down through, as many of the last as fit a room.

        A slide has none of them.
        """
        scenes: Scenes = ()
        for source in () if self.on_slide else reversed(sources):
            room -= source.width + DIVIDER
            if room >= 0:
                scenes = source.scene, self.divider(source), *scenes
        return scenes

    def _sources(self, whole: TreeScene, base: CollectedBase) -> Iterator[TreeScene]:
        yield whole
        part = whole.tree.towards(base.suffix[0])
        if left_out := len(whole.tree.paths) - len(part.paths):
            yield self.scene(part, f"{left_out:,} of {len(whole.tree.paths):,} nodes folded")

    def _pane(self, base: CollectedBase, room: float) -> BasePane:
        as_list = BaseList(self.clock, self.lettering, base, room)
        if as_list.fits or not base.paths:
            return as_list
        return BaseGrid(self.clock, self.lettering, base, room)


def _divider(clock: Clock, tree: TreeScene) -> Scene:
    """Each tree has its own, for a scene can stand in only one place of a stage."""
    canvas = Canvas(clock)
    rule(canvas, 1, tree.bottom)
    canvas.scene.width = DIVIDER
    return canvas.scene


def _folded_away(clock: Clock, what: str) -> Scene:
    canvas, words = Canvas(clock), f"The {what} is folded, to make room"
    canvas.upwards("note", (TAB / 2 - 2, EDGE + text_width(words, SMALL)), [words], "caption")
    canvas.scene.width = TAB
    return canvas.scene

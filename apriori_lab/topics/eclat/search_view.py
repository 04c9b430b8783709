"""ECLAT's search as an outline, in which a path is an itemset."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from ...data.items import Itemset
from ...data.words import many
from ...engine.board import Board, View
from ...engine.scene import Stage
from ...shapes.evidence import Evidence
from ...shapes.results import results_stage
from . import events
from .columns import Columns
from .legend import legend
from .picture import OutlinePicture
from .rows import UNMADE, ListRow

OUTLINE = "Outline"
NO_SIBLING = "no later sibling"
AT_CAP = "at max length"
RECENT = 3  # of a long class, the itemsets that stay in view behind the new one


class SearchView(View):
    """The classes on the way down to the current prefix are open. Every other branch is folded.

    A class opens with a place for each of its itemsets, so the rows stand still while it is made.
    Baskets that are too many for dots stand beside the outline, by kind, if there is room.
    """

    def __init__(self, board: Board, diffsets: bool) -> None:
        self.board, self.diffsets = board, diffsets
        self.rows: dict[Itemset, ListRow] = {}
        self.classes: defaultdict[Itemset, list[Itemset]] = defaultdict(list)  # by their prefixes
        self.prefix: Itemset = ()
        self.evidence = None if board.db.watchable else Evidence(board)
        columns = self._columns(self.evidence.room if self.evidence else board.room.width)
        if self.evidence and not (columns.fits and columns.names.whole_words):
            self.evidence, columns = None, self._columns(board.room.width)
        self.picture = OutlinePicture(board, columns, "Search: a path is an itemset", diffsets)
        scenes = *(self.evidence.scenes if self.evidence else ()), self.picture.scene
        self.stage = Stage(
            "Outline of the search", scenes, legend(diffsets, board.room), columns.names.key
        )

    def on_lists_made(self, e: events.ListsMade) -> None:
        for member in e.members:
            self.classes[()].append(self._add(member, "frequent").path)

    def on_class_opened(self, e: events.ClassOpened) -> None:
        self._move_to(e.prefix.itemset)
        own = self.rows[self.prefix]._replace(mark="lit", band="wash about")
        later = self._later(self.prefix) if e.later else []
        partners = [self.rows[path]._replace(remark="later sibling") for path in later]
        unions = self.classes[self.prefix] = [self.prefix + path[-1:] for path in later]
        self.rows |= {path: ListRow(path, UNMADE, None, None) for path in unions}
        end = "max length" if self._at_cap(self.prefix) else "last sibling"
        marked = [own if later else own._replace(remark=end), *partners]
        self._draw(marked, ([path] for path in later + unions))

    def on_intersected(self, e: events.Intersected) -> None:
        union = self._add(e.union, "frequent" if e.frequent else "infrequent")
        self.board.decide(union.path)
        a, b = (
            self.rows[path]._replace(
                mark="ring", band="wash-faint about", remark="parent", faded=tids & ~e.union.bitmap
            )
            for path, tids, _ in (e.a, e.b)
        )
        union = union._replace(mark="ring", band="wash about", remark="intersection")
        if self.diffsets:
            a, b = a._replace(remark="subtract this", faded=0), b._replace(remark="from this")
            union = union._replace(remark=_fall(e.a.support, e.union.bitmap.bit_count()))
        coming = [[path, a.path + path[-1:]] for path in self._later(b.path)]
        made = [
            [path] for path in reversed(self.classes[a.path]) if self.rows[path].style != UNMADE
        ]
        wishes = *coming[:1], *made[:RECENT], *coming, *made
        self._draw([a, b, union], wishes, [b.path, union.path], union.path)
        if self.evidence:
            self.evidence.light(union.path)

    def on_class_closed(self, e: events.ClassClosed) -> None:
        self._move_to(e.prefix)
        self._draw(
            [self.rows[e.prefix]._replace(mark="lit")], ([p] for p in self.classes[e.prefix])
        )

    def on_prefix_mined(self, e: events.PrefixMined) -> None:
        """Before an item's branch is folded, it shows the itemsets that it has yielded."""
        self._move_to(())
        top, branch = (e.item,), list(self._branch((e.item,)))
        rows = [self.rows[path] for path in self.classes[()]]
        at = self.classes[()].index(top)
        below = [self.rows[path]._replace(found=1, note="") for path in branch[1:]]
        note = rows[at].note.removeprefix("▸ ")
        rows[at : at + 1] = [rows[at]._replace(mark="lit", note=note), *below]
        wishes = [*(branch[: end + 1] for end in range(len(branch))), *self._around(top)]
        self.picture.draw(rows, [top], wishes)
        self.board.show(OUTLINE, self.stage)

    def on_eclat_ended(self, e: events.EclatEnded) -> None:
        found = [(p, row.support or 0) for p, row in self.rows.items() if row.style == "frequent"]
        if found:
            self.board.show(OUTLINE, results_stage(self.board, self.board.sought, found))

    def _columns(self, room: float) -> Columns:
        board, most = self.board, len(self.board.db)
        items = [item for item, _ in next(board.ahead(events.ListsMade)).order]
        sizes = Counter(e.a.itemset for e in board.ahead(events.Intersected))
        depth = 1 + max(map(len, sizes), default=0)
        rows = len(items) + max((sum(map(sizes.__getitem__, _way(p))) for p in sizes), default=0)
        remarks = ["subtract this", "later sibling", _fall(most, most) if self.diffsets else ""]
        return Columns(board, items, depth, rows, room, remarks)

    def _add(self, member: events.Member, style: str) -> ListRow:
        path, bitmap, count = member
        self.rows[path] = ListRow(path, style, count, bitmap)
        return self.rows[path]

    def _move_to(self, prefix: Itemset) -> None:
        """The branches that the search leaves are done."""
        for path in set(_way(self.prefix)) - set(_way(prefix)):
            found = sum(1 for _ in self._branch(path))
            note = f"▸ done: {many(found, 'itemset')}" if self.classes[path] else NO_SIBLING
            if self._at_cap(path):
                note = AT_CAP
            self.rows[path] = self.rows[path]._replace(bitmap=None, found=found, note=note)
        self.prefix = prefix

    def _at_cap(self, path: Itemset) -> bool:
        return len(path) == self.board.max_length

    def _branch(self, prefix: Itemset) -> Iterator[Itemset]:
        """The frequent itemsets that start with a prefix, which is the first of them."""
        if self.rows[prefix].style == "frequent":
            yield prefix
            for path in self.classes[prefix]:
                yield from self._branch(path)

    def _open(self, prefix: Itemset = ()) -> Iterator[Itemset]:
        """The members of the open classes, from the top of the outline down."""
        for path in self.classes[prefix]:
            yield path
            if path == self.prefix[: len(path)]:
                yield from self._open(path)

    def _later(self, path: Itemset) -> list[Itemset]:
        """The frequent siblings after an itemset."""
        siblings = self.classes[path[:-1]]
        later = siblings[siblings.index(path) + 1 :]
        return [sibling for sibling in later if self.rows[sibling].style == "frequent"]

    def _around(self, prefix: Itemset) -> Iterator[list[Itemset]]:
        """The siblings after it and before it, and then those of each shorter prefix."""
        for path in reversed(_way(prefix)):
            siblings = self.classes[path[:-1]]
            at = siblings.index(path)
            yield from (siblings[at + 1 :], siblings[:at])

    def _draw(
        self,
        marked: Sequence[ListRow],
        wished: Iterable[Sequence[Itemset]],
        needed: Sequence[Itemset] = (),
        new: Itemset = (),
    ) -> None:
        changed = {row.path: row for row in marked}
        rows = [changed.get(path) or self.rows[path] for path in self._open()]
        wishes = chain(wished, self._around(self.prefix))
        self.picture.draw(rows, [*_way(self.prefix), *needed], wishes, new)
        self.board.show(OUTLINE, self.stage)


def _way(path: Itemset) -> list[Itemset]:
    """Each prefix on the way down to an itemset, and the itemset."""
    return [path[: end + 1] for end in range(len(path))]


def _fall(count: int, lost: int) -> str:
    """How a diffset gives a count."""
    return f"= {count:,} − {lost:,}"

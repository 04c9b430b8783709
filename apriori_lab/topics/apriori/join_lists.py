"""A later level: Fₖ₋₁, bracketed by prefix, and the candidates that it is joined into."""

from collections.abc import Sequence
from heapq import nlargest

from ...data.items import Itemset
from ...engine.board import Board
from ...engine.canvas import EDGE, LEADING, PADDING, Canvas, Rect, bend, node_height
from ...engine.fonts import SMALL, text_width
from ...engine.scene import PLAYER
from ...engine.text import sub
from ...engine.wrapping import Lines, broken
from ...shapes.evidence import Space
from ...shapes.folding import FOLD, air, folded
from ...shapes.names import Names, widest
from .level_state import LevelState, Spotlight, SubsetCheck
from .parent_list import ParentList

TOP, GAP = 26, 3
BRACKET, CURVES, STATUS, TICK = 16, 36, 84, 24  # widths
FAR = 130  # the most that the two lists stand apart
ROOMY = 560  # in less, a tick stands for the words of a status, and the shapes say the rest
MOST_NAME_LINES, MOST_CHECK_LINES = 9, 6  # of one candidate


class JoinLists:
    """Both lists fold, to keep the current candidate and its parents in view."""

    def __init__(
        self, board: Board, level: LevelState, candidates: Sequence[Itemset], space: Space
    ) -> None:
        self.canvas, room = Canvas(board.clock), space.width
        self.height, self.folds = space.height - TOP - EDGE, False
        self.on_slide = board.room != PLAYER
        self.scene, previous = self.canvas.scene, level.previous
        items = board.db.itemset({item for c in (*previous, *candidates) for item in c})
        beside = text_width(f"{len(board.db):,}", SMALL) + 2 * PADDING + 10  # a name in a node
        self.status = STATUS if room >= ROOMY else TICK
        free = room - 2 * EDGE - BRACKET - CURVES - self.status - 2 * beside - 10
        tallest = self.height - _working(MOST_CHECK_LINES) - 2 * (FOLD + GAP) - node_height(0)
        most_lines = min(MOST_NAME_LINES, tallest // LEADING)
        for lines in 3, 2, 1:  # as many for a name as leave a candidate low enough
            self.names = Names(board.naming, items, min(170, free / min(3, level.k)), lines)
            if sum(nlargest(level.k, map(len, self.names.of.values()))) <= most_lines:
                break
        self.key, name = self.names.key, self.names.width + 5
        parent_width = max(widest(self.names.of[c[-1]]) for c in previous) + beside
        free -= parent_width - beside - 5
        in_full = widest(line for c in candidates for line in self.names.itemset(c, free - name))
        prefixes = {
            prefix: self._prefix(prefix, level, max(name, free - in_full - 5))
            for prefix in dict.fromkeys(c[:-1] for c in previous)
        }
        parent_left = EDGE + max(map(widest, prefixes.values())) + BRACKET
        self.lines = {c: self.names.itemset(c, max(name, in_full + 5)) for c in candidates}
        self.width = max(in_full, 40) + beside
        spare = room - EDGE - self.status - self.width - parent_left - parent_width
        self.left = parent_left + parent_width + min(FAR, spare)
        self.check_room = room - EDGE - self.left - 24
        area = Rect(parent_left, TOP, parent_width, self.height)
        self.parents = ParentList(
            Canvas(board.clock, self.scene), previous, self.names, prefixes, area
        )
        headings = Canvas(board.clock, self.scene)
        headings.text("previous", (EDGE, 11), f"{sub('F', level.k - 1)}, sorted", "heading")
        headings.text("candidates", (self.left, 11), sub("C", level.k), "heading")
        heights = [node_height(len(lines)) + 2 * GAP for lines in self.lines.values()]
        more = air(len(heights), self.height - _working(MOST_CHECK_LINES) - sum(heights))
        self.gap = 2 * GAP + more
        self.pitches = {c: height + more for c, height in zip(self.lines, heights, strict=True)}

    def draw(self, level: LevelState, spotlight: Spotlight) -> None:
        """A slide that sums the level up starts both lists from the top, and fills its room."""
        current = level.candidates.get(spotlight.candidate)
        sums_up = self.on_slide and level.complete and not current
        others = list(level.previous)[:1] if sums_up else spotlight.marks
        self.parents.show(current.parents if current else others, spotlight.marks)
        with self.canvas.redraw():
            self._candidates(level, spotlight, 0 if sums_up else _working(3))

    def _prefix(self, prefix: Itemset, level: LevelState, room: float) -> Lines:
        if not prefix:
            return ()
        need = [f"(needs {level.needs[prefix[0]]:,})"] if level.needs else []
        return *self.names.itemset(prefix, room), *need

    def _candidates(self, level: LevelState, spotlight: Spotlight, kept_free: int) -> None:
        made = list(level.candidates)
        if level.complete and not made:
            self.canvas.text("none", (self.left, TOP + 10), "no candidate", "caption about")
        checks = self._check_lines(spotlight)
        working = _working(sum(len(lines) for lines, _ in checks)) if checks else 0
        heights = [self.pitches[c] for c in made]
        about = [spotlight.candidate] if spotlight.candidate else spotlight.marks
        wanted = [row for row, c in enumerate(made) if c in about][:2]
        if not wanted and not level.complete:  # stay where the next one will appear
            wanted = [len(made) - 1] if made else []
        y = float(TOP)
        parts = folded(heights, wanted, self.height - max(working, kept_free))
        self.folds = any(isinstance(part, range) for part in parts)
        for part in parts:
            if isinstance(part, range):
                words = f"… {len(part):,} more"
                self.canvas.text(("fold", y), (self.left + PADDING, y + 7), words, "caption")
                y += FOLD
                continue
            rect = Rect(self.left, y, self.width, heights[part] - self.gap)
            self._candidate(made[part], rect, level, spotlight)
            y += heights[part]
            if made[part] == spotlight.candidate and checks:
                with self.canvas.working():
                    self._checks(checks, rect.bottom + 2 * GAP)
                y += working

    def _candidate(self, c: Itemset, rect: Rect, level: LevelState, spotlight: Spotlight) -> None:
        state, places = level.candidates[c], self.parents.places
        lead = c == spotlight.candidate and (state.count is None or bool(spotlight.checks))
        joining = state.parents if lead or not level.complete else ()
        sources = [places[parent] for parent in joining if parent in places]
        origin = (sources[-1].x, sources[-1].y) if sources and not level.complete else None
        style, lines = f"{state.style} {spotlight.marks.get(c, '')}", self.lines[c]
        self.canvas.node(c, rect, style, lines, count=state.counted, itemset=c, origin=origin)
        tick = "✓" if state.kept and state.count is None else ""
        status = state.status if self.status == STATUS else tick
        self.canvas.text((c, "status"), (rect.right + 8, rect.y), status, state.ink)
        curves = [s for a in sources for s in bend((a.right, a.y), (rect.left, rect.y))]
        if curves:
            self.canvas.edge(c, curves, "lead" if lead else "ruled", layer=1 if lead else 0)

    def _check_lines(self, spotlight: Spotlight) -> list[tuple[Lines, SubsetCheck]]:
        """Each subset in full if there is room; or else by the item that it lacks."""
        checks = spotlight.checks
        for write in self._subset_in_full, self._subset_by_lack:
            written = [(write(check, spotlight.candidate), check) for check in checks]
            if sum(len(lines) for lines, _ in written) <= MOST_CHECK_LINES:
                break
        return written[-MOST_CHECK_LINES:]

    def _subset_in_full(self, check: SubsetCheck, candidate: Itemset) -> Lines:
        if not check.subset:
            return broken(check.words, self.check_room)
        lines = list(self.names.itemset(check.subset, self.check_room - 16))
        lines[0] = "{" + lines[0]
        lines[-1] += "}"
        return self._followed(lines, check.words)

    def _subset_by_lack(self, check: SubsetCheck, candidate: Itemset) -> Lines:
        if not check.subset:
            return broken(check.words, self.check_room)
        lacking = [item for item in candidate if item not in check.subset]
        first, *rest = self.names.itemset(lacking, self.check_room - 56)
        return self._followed([*broken(f"all but {first}", self.check_room), *rest], check.words)

    def _followed(self, lines: list[str], words: str) -> Lines:
        last = f"{lines[-1]} {words}"
        if widest([last]) <= self.check_room:
            return *lines[:-1], last
        return *lines, *broken(words, self.check_room)

    def _checks(self, checks: Sequence[tuple[Lines, SubsetCheck]], y: float) -> None:
        for number, (lines, check) in enumerate(checks):
            sign, style = ("✓", "good about") if check.passed else ("✗", "bad about")
            self.canvas.text(("sign", number), (self.left + 8, y + LEADING / 2), sign, style)
            at = self.left + 24, y + LEADING * len(lines) / 2
            self.canvas.text(("check", number), at, lines, style, itemset=check.subset or None)
            y += LEADING * len(lines)


def _working(lines: int) -> int:
    """The height of the checks under a candidate."""
    return LEADING * lines + 2 * GAP

"""The flow of a run: baskets → C₁ → F₁ → C₂ → F₂ … (Han et al., figure 6.2)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import comb

from ...data.items import Itemset
from ...data.words import agree, many
from ...engine.board import Board
from ...engine.events import Started
from ...engine.flow import Arrow, Cells, Flow, FlowTable
from ...engine.fonts import text_width
from ...engine.handouts import Asked, baskets_form, empty_form, level_asked
from ...engine.listening import Listener
from ...engine.scene import HALL
from ...engine.text import Phrase, Role, Span, Text, sub, text
from ...limits import BLANK_LEVELS, BLANK_ROWS_ON_SLIDE, MOST_RULED
from ...shapes.labels import Labels
from ..candidates.events import Enumerated, Joined, Pruned
from . import events
from .strategies import Generation

VERBS = {"F(k-1)xF(k-1)": "join", "F(k-1)xF1": "extend"}
SCAN = "scan and", "count"


@dataclass
class Row:
    """An itemset, and what is known of it so far."""

    count: int | None = None
    fate: Phrase = ""
    struck: bool = False


@dataclass
class Listed:
    """One table so far. `kind` is "C", "F" or MSApriori's "L"."""

    kind: str
    k: int
    rows: dict[Itemset, Row] = field(default_factory=dict)
    sentence: Text = ()
    step: int = 0


class AprioriFlow(Listener[None]):
    """Hears a trace up to a step, and gives the tables as they stand then."""

    def __init__(self, board: Board, generation: Generation, scans: bool) -> None:
        self.board, self.generation, self.scans = board, generation, scans
        self.labels = Labels(board.naming, board.db.items)
        self.min_count = next(e.min_count for e in board.events if isinstance(e, Started))
        self.lists: list[Listed] = []
        self.end: FlowTable | None = None
        self.step = 0

    def at(self, step: int) -> Flow:
        """The flow so far. A table with no row is left out: the end tells of it."""
        if not self.board.detailed:
            raise ValueError(
                f'view="flow" has a row for every candidate. {self.board.trace.notice} '
                'Draw the flow of a few items, with run.focus([...]).figure(view="flow").'
            )
        self.lists, self.end = [], None
        for self.step in range(step + 1):
            self.hear(self.board.events[self.step])
        tables = [self._table(listed) for listed in self.lists if listed.rows]
        baskets = self._baskets()._replace(sentence=self.board.trace[0].sentence)
        return Flow((baskets, *tables, *filter(None, [self.end])), self._key())

    def blank(self, asked: Asked) -> Flow:
        """The baskets, and empty tables with room for whatever these items could give."""
        longest = min(len(self.board.db.items), self.board.max_length)
        levels = min(level_asked(asked) or BLANK_LEVELS, longest)
        empty = (table for k in range(1, levels + 1) for table in self._empty_level(k))
        return Flow((self._baskets(), *empty), self._key())

    def on_level_started(self, e: events.LevelStarted) -> None:
        self._start("C", e.k)

    def on_joined(self, e: Joined | Enumerated) -> None:
        self.candidates.rows[e.candidate] = Row()
        self._tell()

    def on_level_generated(self, e: events.LevelGenerated) -> None:
        if not self.generation.ordered:
            self.candidates.rows = {candidate: Row() for candidate in e.candidates}
        self._tell()

    def on_pruned(self, e: Pruned) -> None:
        self.candidates.rows[e.candidate] = Row(None, ["pruned by ", self._span(e.missing)], True)
        self._tell()

    def on_level_pruned(self, e: events.LevelPruned) -> None:
        self._tell(self._made(len(e.candidates)))

    def on_bitmap_counted(self, e: events.BitmapCounted) -> None:
        self.candidates.rows[e.candidate].count = e.count

    def on_level_counted(self, e: events.LevelCounted) -> None:
        if e.k == 1:
            self._start("C", 1, e.counts)
            self._tell(f"{sub('C', 1)} has every item, and one scan counts them all.")
            return
        for candidate, count in e.counts:
            self.candidates.rows[candidate].count = count
        counter = "A scan counts" if e.scanned else "The items’ bitmaps count"
        rest = "it" if len(self.candidates.rows) == 1 else "them all"
        if len(e.counts) < len(self.candidates.rows):
            rest = agree(len(e.counts), "the other one", f"the other {len(e.counts):,}")
        self._tell(f"{self._made(len(e.counts))} {counter} {rest}.")

    def on_judged(self, e: events.Judged) -> None:
        if not e.frequent:
            self.candidates.rows[e.candidate] = Row(e.count, "infrequent", True)

    def on_level_ended(self, e: events.LevelEnded) -> None:
        listed = self.candidates
        if few := sum(row.struck and row.count is not None for row in listed.rows.values()):
            words = f"Then {few:,} {agree(few, 'is', 'are')} struck out, for too low a count."
            listed.sentence = text(list(listed.sentence), f" {words}")
        self._start("F", e.k, e.frequent)

    def on_apriori_ended(self, e: events.AprioriEnded) -> None:
        last, empty = self.lists[-1], sub("F", e.k)
        if last.kind == "F" and last.rows:
            arrow, why = Arrow(), text(f"No further level is made: max_length={e.k}.")
        elif last.kind == "F":
            arrow, why = self._keeping(), text(f"{empty} is empty: {self._none_kept()}.")
        elif last.rows:
            arrow, why = Arrow(), text(f"{empty} is empty: no candidate is left to count.")
        else:
            arrow, why = Arrow(self._making(e.k)[:1]), last.sentence
        heading = f"at level {e.k}"
        sentence = self.board.trace[self.step].sentence
        self.end = FlowTable(
            arrow, "Stop", (heading,), ((why,),), e.k, sentence, self.step, end=True
        )

    @property
    def candidates(self) -> Listed:
        """Those of the latest level."""
        return next(listed for listed in reversed(self.lists) if listed.kind == "C")

    def _key(self, *more: str) -> str:
        focus = "Only the chosen items are shown" if self.board.focused else ""
        return " · ".join(filter(None, [focus, *more, self.labels.key]))

    def _start(self, kind: str, k: int, counts: Iterable[tuple[Itemset, int]] = ()) -> None:
        self.lists.append(Listed(kind, k, {itemset: Row(count) for itemset, count in counts}))
        self._tell()

    def _tell(self, words: str = "") -> None:
        """Give the latest table these words, or else the step's own sentence."""
        self.lists[-1].sentence = text(words) or self.board.trace[self.step].sentence
        self.lists[-1].step = self.step

    def _made(self, left: int) -> str:
        """How the latest candidates came about, of which some are `left` by the prune."""
        k, made = self.candidates.k, len(self.candidates.rows)
        words = f"{self._source(k)} gives {many(made, 'candidate')}."
        if left == made:
            return words
        who = f"{made - left:,} {agree(made - left, 'is', 'are')}" if made > 1 else "It is"
        return f"{words} {who} {self._why_dropped(k)}."

    def _source(self, k: int) -> str:
        if self.generation.method == "brute_force":
            return f"Listing every choice of {k} items"
        return f"{VERBS[self.generation.method].capitalize()}ing {sub('F', k - 1)}"

    def _why_dropped(self, k: int) -> str:
        return f"pruned, uncounted, for having a subset that is not in {sub('F', k - 1)}"

    def _none_kept(self) -> str:
        return f"no candidate has a count of {self.min_count:,} or more"

    def _making(self, k: int) -> tuple[str, ...]:
        if self.generation.method == "brute_force":
            return "list all", "and prune"
        return f"{VERBS[self.generation.method]} {sub('F', k - 1)}", "and prune"

    def _keeping(self) -> Arrow:
        return Arrow(("keep",), (f"count ≥ {self.min_count:,}",))

    def _arrow(self, kind: str, k: int, counted: bool = True) -> Arrow:
        if kind == "F":
            return self._keeping()
        if k == 1:
            return Arrow(SCAN[:1], SCAN[1:])
        counting = SCAN if self.scans else ("count by", "bitmaps")
        return Arrow(self._making(k), counting if counted else ())

    def _table(self, listed: Listed) -> FlowTable:
        """It has only the columns in which something is written."""
        rows = [self._cells(listed, itemset, row) for itemset, row in listed.rows.items()]
        columns = [column for column in rows[0] if any(row[column] for row in rows)]
        counted = any(row.count is not None for row in listed.rows.values())
        if not counted:
            columns = [column for column in columns if column != "count"]
        return FlowTable(
            self._arrow(listed.kind, listed.k, counted),
            _title(listed.kind, listed.k),
            tuple(columns),
            tuple(tuple(text(row[column]) for column in columns) for row in rows),
            listed.k,
            listed.sentence,
            listed.step,
        )

    def _cells(self, listed: Listed, itemset: Itemset, row: Row) -> dict[str, Phrase]:
        count: Phrase = "–" if row.struck else ""
        if row.count is not None:
            count = Span(f"{row.count:,}", "bad" if row.struck else "")
        name = self._span(itemset, "struck" if row.struck else "")
        return {"itemset": name, "count": count, "fate": row.fate}

    def _span(self, itemset: Itemset, role: Role = "") -> Span:
        return Span(f"{{{self._names(itemset)}}}", role, self.board.db.itemset(itemset))

    def _names(self, items: Itemset) -> str:
        return ", ".join(self.labels.of[item] for item in items)

    def _baskets(self) -> FlowTable:
        form, rows = baskets_form(self.board.naming), list[Cells]()
        for number, (tid, _) in enumerate(form.rows):
            basket = self.board.db.basket(number)
            rows.append((text(tid), text(Span(self._names(basket) or "∅", itemset=basket))))
        return FlowTable(Arrow(), form.title, form.columns, tuple(rows))

    def _empty_level(self, k: int) -> list[FlowTable]:
        prunes = k > 1 and self.generation.known(k) < k
        columns = ["count", "pruned by"] if prunes else ["count"]
        return [self._empty("C", k, columns), self._empty("F", k)]

    def _empty(self, kind: str, k: int, more: Sequence[str] = ("count",)) -> FlowTable:
        items, columns = self.board.db.items, ("itemset", *more)
        widest = sorted(items, key=lambda item: -text_width(self.labels.of[item]))
        sample = {"itemset": widest[:k], "pruned by": widest[: k - 1]}
        form = empty_form(_title(kind, k), columns, comb(len(items), k))
        rows = min(len(form.rows), BLANK_ROWS_ON_SLIDE if self.board.room == HALL else MOST_RULED)
        return FlowTable(
            self._arrow(kind, k),
            form.title,
            columns,
            (((),) * len(columns),) * rows,
            k,
            sample=tuple(self._span(tuple(sample.get(column, ()))).text for column in columns),
        )


def _title(kind: str, k: int) -> str:
    return kind if kind == "L" else sub(kind, k)

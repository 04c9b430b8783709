"""A storyboard as the JSON that the browser's player reads.

A track is a flat list: step, style number, content; then the next change, and so on.
A text is a list of spans; a span is a string, or [string, role, itemset number or -1].
"""

import json
from collections.abc import Callable, Hashable
from itertools import groupby, islice
from typing import Any, NamedTuple, TypeVar

from ..data.items import Itemset
from ..data.words import listed, many
from ..engine.board import Board, Worksheet
from ..engine.questions import Question, questions
from ..engine.scene import Box, Scene, Stage
from ..engine.text import Text
from ..engine.tracks import Track
from ..render.svg import bare, bare_swatch
from ..render.theme import FOCUS

K = TypeVar("K", bound=Hashable)
T = TypeVar("T")

MOST_BYTES = 4_000_000  # so that an output, with its script and preview, stays under 5 MB


class Replay(NamedTuple):
    """A storyboard, with its JSON."""

    board: Board
    payload: str


class Numbering(dict[K, int]):
    """Numbers things in the order in which they are first asked for."""

    def __missing__(self, key: K) -> int:
        self[key] = len(self)
        return self[key]


def payload(board: Board) -> str:
    """All that the player shows."""
    return to_json(_Encoder(board).encode())


def to_json(value: object) -> str:
    """JSON that is safe inside a script element."""
    data = json.dumps(value, separators=(",", ":"), ensure_ascii=False)
    return data.replace("</", "<\\/").replace("<!", "\\u003c!")


class _Encoder:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.styles: Numbering[str] = Numbering()
        self.scenes: Numbering[Scene] = Numbering()
        self.itemsets: Numbering[tuple[Itemset, int]] = Numbering()
        self.baskets: Numbering[int] = Numbering()

    def encode(self) -> dict[str, Any]:
        board, trace = self.board, self.board.trace
        crumbs: Numbering[Any] = Numbering()
        listings: Numbering[Any] = Numbering()
        stages: Numbering[Stage] = Numbering()
        sheets: Numbering[Worksheet] = Numbering()
        steps = [
            [
                step.size,
                crumbs[step.place.crumbs],
                listings[step.code.listing],
                step.code.position,
                stages[frame.stage],
                [sheets[sheet] for sheet in frame.sheets],
                self.text(step.sentence),
            ]
            for step, frame in zip(trace, board.frames, strict=True)
        ]
        phases = groupby(step.place._replace(crumbs=step.place.crumbs[:1]) for step in trace)
        # Each entry numbers things that a later one lists, so the order matters.
        return {
            "title": board.title,
            "settings": board.settings,
            "notice": trace.notice,
            "finest": trace.finest,
            "steps": steps,
            "crumbs": list(crumbs),
            "phases": [[len(list(run)), place.crumbs[0], place.short] for place, run in phases],
            "listings": [[listing.title, listing.lines] for listing in listings],
            "stages": [self.stage(stage) for stage in stages],
            "scenes": [self.scene(scene) for scene in self.scenes],
            "sheets": [self.sheet(sheet) for sheet in sheets],
            "counters": [
                [name, self.track(t, "{:,}".format)] for name, t in board.counters.items()
            ],
            "questions": {i: self.question(*asked) for i, asked in questions(board).items()},
            "itemsets": [self.itemset(*reference) for reference in self.itemsets],
            "baskets": [self.basket(position) for position in self.baskets],
            "styles": list(self.styles),
            "focus": FOCUS,
        }

    def track(self, track: Track[T], content: Callable[[T], object]) -> list[object]:
        changes = zip(track.steps, track.looks, strict=True)
        return [
            v for at, look in changes for v in (at, self.styles[look.style], content(look.content))
        ]

    def reference(self, itemset: Itemset | None, decided: int | None = None) -> int:
        if itemset is None:
            return -1
        itemset = self.board.naming.db.itemset(itemset)
        return self.itemsets[itemset, decided or self.board.decided.get(itemset, -1)]

    def text(self, spans: Text) -> list[object]:
        return [
            [span.text, span.role, self.reference(span.itemset)]
            if span.role or span.itemset is not None
            else span.text
            for span in spans
        ]

    def stage(self, stage: Stage) -> dict[str, object]:
        return {
            "title": stage.title,
            "size": [round(length) for length in stage.size],
            "scenes": [[self.scenes[scene], round(x)] for scene, x in stage.offsets.items()],
            "legend": [[e.style, e.label, bare_swatch(e).replace('"', "'")] for e in stage.legend],
            "key": stage.key,
        }

    def scene(self, scene: Scene) -> dict[str, object]:
        shapes = [s for s in scene.shapes if any(look.style for look in s.track.looks)]
        return {
            "svg": "".join(map(bare, shapes)).replace('"', "'"),
            "tracks": [self.track(shape.track, str) for shape in shapes],
            "itemsets": [
                self.reference(s.itemset, s.decided) if isinstance(s, Box) else -1 for s in shapes
            ],
        }

    def sheet(self, sheet: Worksheet) -> dict[str, object]:
        rows = [
            self.track(row, lambda cells: list(map(self.text, cells)))
            for row in sheet.rows.values()
        ]
        return {"title": sheet.title, "columns": sheet.columns, "rows": rows}

    def itemset(self, itemset: Itemset, decided: int) -> list[object]:
        """A heading, the first baskets that hold it, how many more do, its step, and its items."""
        db, name = self.board.db, self.board.naming.basket(itemset) if itemset else "∅"
        count, naming = db.count(itemset), self.board.naming
        shown = [self.baskets[p] for p in islice(db.holders(itemset), 12 if db.watchable else 4)]
        heading = f"{name} is in {count:,} of the {many(len(db), 'basket')}"
        return [heading, shown, count - len(shown), decided, naming.spellings(itemset)[0]]

    def question(self, shown: int, question: Question) -> list[object]:
        naming = self.board.naming
        names = [name for c in question.itemsets for name in naming.spellings(naming.db.itemset(c))]
        return [shown, question.prompt, question.words, names, question.choices, question.free]

    def basket(self, position: int) -> list[str]:
        db, naming = self.board.db, self.board.naming
        names = [naming.name(item) for item in db.basket(position)]
        return [naming.tid(db.tids[position]), listed(names, most=32) or "∅"]

"""A storyboard as the JSON that the browser's player reads.

A track is three lists, with an entry for each change: its wait, its style number and its content.
The wait is the steps since the change before, which compresses better than the step itself would.
A content that never changes is written once. A shape's moves are three such lists: the waits, the
offsets across and the offsets down.
A text is a list of spans; a span is a string, or [string, role, itemset number or -1].
A table is a long list of records, with the names of their fields written once.
"""

import operator
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, reduce
from itertools import compress, islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..data.items import Itemset
from ..data.words import listed, many
from ..engine import fields
from ..engine.board import Board, Worksheet
from ..engine.guard import collector_paused
from ..engine.scene import Box, Entry, Scene, Shape, Stage
from ..engine.steps import Line, Listing, Trace
from ..engine.text import Text
from ..engine.tracks import Clock, Track
from ..render import svg, syntax
from ..render.drawing import Drawing, Group
from ..render.legend import KEY_SEPARATOR, Notes, entries_in_view, swatch
from ..render.theme import FOCUS, resolve
from .packing import pack, to_json
from .predictions import predictions
from .route import phases, section


@dataclass
class Replay:
    """A trace, with its storyboard and that one's JSON. Each is made when it is first needed."""

    trace: Trace
    draw: Callable[[Trace], Board]

    @cached_property
    def board(self) -> Board:
        """The pictures."""
        return self.draw(self.trace)

    @cached_property
    def payload(self) -> str:
        """All that the player shows."""
        with collector_paused():
            return to_json(_Encoder(self.board).encode())

    @cached_property
    def packed(self) -> str:
        """The JSON as it is sent."""
        return pack(self.payload)


class Numbering[K: Hashable](dict[K, int]):
    """Numbers things in the order in which they are first asked for."""

    def __missing__(self, key: K) -> int:
        self[key] = len(self)
        return self[key]


def _table(records: Sequence[dict[str, object]]) -> dict[str, object]:
    names = list(records[0]) if records else []
    return {"fields": names, "rows": [list(record.values()) for record in records]}


def _markup(text: str) -> str:
    """SVG with no text in it, in the quotation marks that JSON need not escape."""
    return text.replace('"', "'")


def _waits(steps: Sequence[int]) -> list[int]:
    return list(map(operator.sub, steps, (0, *steps)))


def _moves(shape: Shape) -> list[Sequence[float]]:
    steps, offsets = zip((0, (0, 0)), *shape.moves, strict=True)
    return [_waits(steps), [round(x, 1) for x, _ in offsets], [round(y, 1) for _, y in offsets]]


class _Encoder:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.crumbs: Numbering[tuple[str, ...]] = Numbering()
        self.sections: Numbering[Hashable] = Numbering()
        self.folds: Numbering[tuple[int, str]] = Numbering()
        self.listings: Numbering[Listing] = Numbering()
        self.running: Numbering[Line] = Numbering()
        self.functions: Numbering[Listing] = Numbering()
        self.pictures: Numbering[tuple[Stage, Notes]] = Numbering()
        self.stages: Numbering[Stage] = Numbering()
        self.entries: Numbering[Entry] = Numbering()
        self.file_lines: Numbering[str] = Numbering()
        self.sheets: Numbering[Worksheet] = Numbering()
        self.styles: Numbering[str] = Numbering()
        self.scenes: Numbering[Scene] = Numbering()
        self.itemsets: Numbering[tuple[Itemset, int]] = Numbering()
        self.baskets: Numbering[int] = Numbering()
        self.choices = list(dict.fromkeys(name for frame in board.frames for name in frame.choices))
        self.in_view = cache(entries_in_view)
        self.listed = cache(self._listed)
        self.noted = cache(self._noted)
        self.text = cache(self._text)
        self.reference = cache(self._reference)

    def encode(self) -> dict[str, Any]:
        board, trace = self.board, self.board.trace
        # Each entry numbers things that a later one lists, so the order matters.
        return {
            "title": board.title,
            "settings": board.settings,
            "notice": trace.notice,
            "finest": trace.finest,
            "steps": _table([self.step(index) for index in range(len(trace))]),
            "crumbs": list(self.crumbs),
            "phases": phases(trace),
            "folds": [{"section": number, "title": title} for number, title in self.folds],
            "choices": self.choices,
            "listings": [{"title": code.title, "lines": code.lines} for code in self.listings],
            "running": [self.running_line(line) for line in self.running],
            "functions": [{"title": f.title, "lines": syntax.tokens(f)} for f in self.functions],
            "pictures": _table([self.picture(*picture) for picture in self.pictures]),
            "entries": [self.entry(entry) for entry in self.entries],
            "fileLines": list(self.file_lines),
            "stages": [self.stage(stage) for stage in self.stages],
            "scenes": [self.scene(scene) for scene in self.scenes],
            "paints": {style: svg.paint(style, "page") for style in self.styles if style},
            "sheets": [self.sheet(sheet) for sheet in self.sheets],
            "counters": [
                {"label": label, "track": self.track(track, "{:,}".format)}
                for label, track in board.counters.items()
            ],
            "predict": predictions(board),
            "itemsets": _table([self.itemset(*reference) for reference in self.itemsets]),
            "baskets": [self.basket(position) for position in self.baskets],
            "styles": list(self.styles),
            "focus": FOCUS,
            "room": board.room,
        }

    def step(self, index: int) -> dict[str, object]:
        step, (stage, sheets, choices) = self.board.trace[index], self.board.frames[index]
        within = self.sections[section(step.place)]
        return {
            "size": step.size,
            "section": within,
            "fold": None if step.fold is None else self.folds[within, step.fold.title],
            "crumbs": self.crumbs[step.place.crumbs],
            "listing": self.listings[step.code.listing],
            "line": step.code.position,
            "running": None if step.python is None else self.running[step.python],
            "pictures": [self.shown(choices.get(name, stage), index) for name in self.choices],
            "sheets": [self.sheets[sheet] for sheet in sheets],
            "sentence": self.text(step.sentence),
        }

    def shown(self, stage: Stage, step: int) -> int:
        """The number of the picture that a stage makes with its legend at a step."""
        return self.noted(stage, self.listed(stage)[step].tobytes())

    def _listed(self, stage: Stage) -> NDArray[np.bool_]:
        """For each step, which entries of a stage's legend are in view."""
        steps = len(self.board.trace)
        in_scenes = [self.in_view(scene, stage.legend, steps) for scene in stage.scenes]
        return reduce(operator.or_, in_scenes)

    def _noted(self, stage: Stage, listed: bytes) -> int:
        return self.pictures[stage, Notes(tuple(compress(stage.legend, listed)), stage.key)]

    def running_line(self, line: Line) -> dict[str, object]:
        return {
            "source": self.functions[line.listing],
            "line": line.position,
            "reported": list(syntax.reported(line)),
        }

    def picture(self, stage: Stage, notes: Notes) -> dict[str, object]:
        """A stage with its legend. `file` is its figure's SVG, with each scene's group empty."""
        empty = Drawing(*stage.size, tuple(Group(x, 0, 1, []) for x in stage.offsets.values()))
        file = svg.document(notes.under(empty), "page", stage.title)
        return {
            "stage": self.stages[stage],
            "legend": [self.entries[entry] for entry in notes.entries],
            "file": [self.file_lines[line] for line in file.split("\n")],
        }

    def entry(self, entry: Entry) -> dict[str, object]:
        sample = svg.bare(swatch(Scene(Clock()), entry, (2, 11)))
        return {
            "style": entry.style,
            "label": entry.label,
            "swatch": _markup(sample),
            "corner": resolve(entry.style)["corner"],
        }

    def track[T](self, track: Track[T], content: Callable[[T], object]) -> list[object]:
        styles, contents = zip(*track.changes.values(), strict=True)
        if contents.count(contents[0]) == len(contents):
            contents = contents[:1]
        numbers = map(self.styles.__getitem__, styles)
        return [_waits(list(track.changes)), list(numbers), list(map(content, contents))]

    def _reference(self, itemset: Itemset | None, decided: int | None = None) -> int:
        if itemset is None:
            return -1
        itemset = self.board.naming.db.itemset(itemset)
        return self.itemsets[itemset, decided or self.board.decided.get(itemset, -1)]

    def _text(self, spans: Text) -> list[object]:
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
            "scenes": [
                {"scene": self.scenes[scene], "x": round(x)} for scene, x in stage.offsets.items()
            ],
            "key": stage.key.split(KEY_SEPARATOR),
        }

    def scene(self, scene: Scene) -> dict[str, object]:
        shapes = [s for s in scene.shapes if any(look[0] for look in s.track.changes.values())]
        return {
            "svg": [_markup(svg.bare(shape)) for shape in shapes],
            "evidence": scene.evidence,
            "working": [i for i, shape in enumerate(shapes) if shape.working],
            "moves": {i: _moves(shape) for i, shape in enumerate(shapes) if shape.moves},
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

    def itemset(self, itemset: Itemset, decided: int) -> dict[str, object]:
        """What pointing at it shows: the first baskets that hold it, and how many `more` do."""
        db, name = self.board.db, self.board.naming.basket(itemset) if itemset else "∅"
        count = db.count(itemset)
        shown = [self.baskets[p] for p in islice(db.holders(itemset), 12 if db.watchable else 4)]
        return {
            "heading": f"{name} is in {count:,} of the {many(len(db), 'basket')}",
            "baskets": shown,
            "more": count - len(shown),
            "decided": decided,
            "key": fields.key(self.board.naming, itemset),
        }

    def basket(self, position: int) -> list[str]:
        db, naming = self.board.db, self.board.naming
        names = [naming.name(item) for item in db.basket(position)]
        return [naming.tid(db.tids[position]), listed(names, most=32) or "∅"]

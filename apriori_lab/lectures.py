"""Titles, runs, figures and tables as one deck."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .data.items import is_padding, natural_key, printable
from .data.table import Table, Tabular
from .data.transactions import Transactions
from .engine.text import text
from .engine.worked import whole_table
from .limits import MOST_REPLAYED, MOST_ROWS_ON_SLIDES
from .measures.catalogue import shown
from .render import hall
from .render.deck import Deck, Part
from .render.figure import Figure
from .render.options import FigureOptions
from .render.shot import Panel
from .render.slide import Cover, Slide
from .runs.excerpt import BY
from .runs.itemsets import Itemsets
from .runs.options import one_of
from .runs.report import Report
from .runs.run import Run
from .runs.why import Why
from .topics.contingency.run import Contingency, TallyRun
from .topics.rules.rule_list import RuleList

LONGEST_TITLE = 60  # characters
MEASURES = "support", "confidence", "lift"  # that are worked out after a contingency table


def lecture(
    *parts: object,
    by: str = "lecture",
    theme: str = "light",
    notation: str = "tan",
    names: str | Mapping[Any, str] = "auto",
) -> Deck:
    """A deck for a hall, to save as .pptx, .pdf or .tex (Beamer).

    parts: a title (any further lines stand under it), a run, `run.slides(...)`, a figure, a
        contingency table, baskets, itemsets, rules, any other table, or another lecture.
    by: how finely the runs are told, as in `Run.slides`.
    theme, notation, names: as in `Run.figure`, for every part.
    """
    if not parts:
        raise ValueError('A lecture needs a part, as in lecture("Week 5", run).')
    look = FigureOptions.of(theme=theme, notation=notation, names=names)
    made = [each for part in parts for each in _parts(part, one_of("by", by, BY))]
    titles = (part.cover.title for part in made if isinstance(part, _Title))
    return Deck(next(titles, "Lecture"), made, look)


def _parts(part: object, by: str) -> list[Part]:
    match part:
        case str() if part.strip():
            title, *lines = (printable(line.strip()) for line in part.strip().splitlines())
            return [_Title(Cover(title, tuple(filter(None, lines))))]
        case Deck() | Figure():
            return [part]
        case TallyRun():
            return [part.slides(by=by), _Measures(part._table)]
        case Run():
            return [part.slides(by=by)]
        case Contingency() if 0 < part.n <= MOST_REPLAYED:
            return _parts(part.replay(), by)
        case Contingency():
            return [part.figure(), _Measures(part)]
        case Report() | Why():
            return [part.figure()]
        case Transactions():
            return [_Rows("Baskets", part, part)]
        case Itemsets():
            return [_Rows("Itemsets", part, part._db)]
        case RuleList():
            return [_Rows("Rules", part, part._supports.db)]
        case Tabular():
            return [_Table(part._table(), part._title)]
        case Table():
            return [_Table(part)]
    if hasattr(type(part), "columns"):
        return [_Frame(part)]
    raise TypeError(
        f"A lecture is made of titles, runs, figures and tables, and cannot take {part!r:.60}."
    )


@dataclass
class _Title:
    cover: Cover
    _files: Sequence[Path] = ()

    def _slides(self, look: FigureOptions) -> Iterator[Cover]:
        yield self.cover


@dataclass
class _Table:
    """A table that is written already. If it has no `title`, a short caption is one."""

    table: Table
    title: str = ""
    _files: Sequence[Path] = ()

    def _slides(self, look: FigureOptions) -> Iterator[Slide]:
        table, title = self.table, self.title or "Table"
        sentence = ". ".join(line.removesuffix(".") for line in table.caption.splitlines())
        if not self.title and 0 < len(sentence) <= LONGEST_TITLE:
            title, sentence = sentence, ""
        if len(table.rows) < table.total:
            title += f": the first {len(table.rows):,} of {table.total:,} rows"
        return hall.table_slides(title, Panel.of(table), text(sentence and f"{sentence}."))


@dataclass
class _Rows:
    """All of some baskets, itemsets or rules, with the deck's names for their items."""

    title: str
    rows: Transactions | Itemsets | RuleList
    db: Transactions

    def __post_init__(self) -> None:
        _refuse_long(len(self.rows), self.title.lower())

    @property
    def _files(self) -> list[Path]:
        return list(filter(None, [self.db.file]))

    def _slides(self, look: FigureOptions) -> Iterator[Slide]:
        table = self.rows._called(look._renamed)._table(MOST_ROWS_ON_SLIDES)
        return hall.table_slides(f"{self.title}: {table.total:,}", Panel.of(table))


@dataclass
class _Measures:
    """The usual measures of a contingency table, with their working."""

    table: Contingency
    _files: Sequence[Path] = ()

    def _slides(self, look: FigureOptions) -> Iterator[Slide]:
        worked = self.table._called(look._renamed).measures(MEASURES)
        rows = [[name, formula, counts, value] for name, value, formula, counts, _ in worked.rows]
        table = Table("", ["measure", "formula", "with these counts", "value"], rows, len(rows))
        sentence = (
            f"The measures of {worked.caption} come from the table alone: f₁₊ is the total of its "
            "first row, f₊₁ that of its first column, and N that of all four cells."
        )
        return hall.table_slides("Contingency table › measures", Panel.of(table), text(sentence))


@dataclass
class _Frame:
    """A DataFrame of pandas or Polars. A cell that is a set is an itemset."""

    frame: Any
    _files: Sequence[Path] = ()

    def __post_init__(self) -> None:
        _refuse_long(len(self.frame), "rows")

    def _slides(self, look: FigureOptions) -> Iterator[Slide]:
        headings, rows = (
            _pandas(self.frame) if hasattr(self.frame, "index") else _polars(self.frame)
        )
        cells = [[_cell(value, look._renamed) for value in row] for row in rows]
        return hall.table_slides("Table", Panel.of(whole_table(headings, cells)))


def _pandas(frame: Any) -> tuple[list[str], list[Sequence[object]]]:
    """Its headings and its rows. The index comes first, unless it only numbers the rows."""
    headings = [" ".join(map(printable, _levels(column))) for column in frame.columns]
    rows = list(frame.itertuples(index=False, name=None))
    if frame.index.names == [None] and frame.index.inferred_type in ("integer", "empty"):
        return headings, rows
    names = ["" if name is None else printable(name) for name in frame.index.names]
    labels = map(_levels, frame.index)
    return names + headings, [(*label, *row) for label, row in zip(labels, rows, strict=True)]


def _polars(frame: Any) -> tuple[list[str], list[Sequence[object]]]:
    return list(map(printable, frame.columns)), frame.rows()


def _levels(label: object) -> tuple[object, ...]:
    return label if isinstance(label, tuple) else (label,)


def _cell(value: object, names: Mapping[str, str]) -> str:
    if isinstance(value, set | frozenset):
        items = sorted(value, key=natural_key)
        return f"{{{', '.join(names.get(str(item), printable(item)) for item in items)}}}"
    if is_padding(value):
        return ""
    return shown(value) if isinstance(value, float) else printable(value)


def _refuse_long(rows: int, what: str) -> None:
    if rows > MOST_ROWS_ON_SLIDES:
        raise ValueError(
            f"{rows:,} {what} are too many for slides, which take up to {MOST_ROWS_ON_SLIDES:,}. "
            "Choose some, as in rules[:20]."
        )

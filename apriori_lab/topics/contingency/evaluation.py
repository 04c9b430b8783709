"""Setting measures against each other: their invariances, and the ranks that they give."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal

from ...data.items import names_of
from ...data.table import Table, Tabular
from ...engine.scene import Room, Stage
from ...measures.catalogue import measure, several, shown
from ...measures.invariance import PROPERTIES, CounterExample, counter_example, trial_tables
from ...runs.report import Report
from .ranking import bump_chart
from .run import Contingency

USUAL = "phi", "odds_ratio", "kappa", "lift", "cosine", "leverage", "jaccard", "all_confidence"


class Invariances(Tabular, Mapping[str, dict[str, bool]]):
    """Maps each measure to whether each operation leaves it unchanged. See `invariances`."""

    _title = "What leaves each measure unchanged"

    def __init__(self, names: Iterable[str | Iterable[str]]) -> None:
        self.counter_examples: dict[str, dict[str, CounterExample | None]] = {
            m.name: {name: counter_example(m, name) for name in PROPERTIES} for m in several(names)
        }

    def __getitem__(self, name: str) -> dict[str, bool]:
        return {key: found is None for key, found in self.counter_examples[name].items()}

    def __iter__(self) -> Iterator[str]:
        return iter(self.counter_examples)

    def __len__(self) -> int:
        return len(self.counter_examples)

    def _table(self) -> Table:
        def cell(found: CounterExample | None) -> str:
            if found is None:
                return "yes"
            before, after = (" ".join(map(str, cells)) for cells in found[:2])
            was, now = shown(found.was, found.now), shown(found.now, found.was)
            return f"no: {was} on [{before}], {now} on [{after}]"

        rows = [[name, *map(cell, row.values())] for name, row in self.counter_examples.items()]
        caption = (
            "Is the measure unchanged? A table is [f₁₁ f₁₀ f₀₁ f₀₀]. “yes” means that it was on "
            f"each of {len(trial_tables()):,} tables: strong evidence, but not a proof."
        )
        return Table(
            caption, ["measure", *(p.replace("_", " ") for p in PROPERTIES)], rows, len(rows)
        )


def invariances(*measures: str | Iterable[str]) -> Invariances:
    """Test measures (by default, all) for symmetry, inversion, null addition and scaling.

    >>> invariances("cosine")["cosine"]
    {'symmetry': True, 'inversion': False, 'null_addition': True, 'scaling': False}
    """
    return Invariances(measures)


class Ranking(Report):
    """`ranks[measure][table]` is 1 for the highest value. Equal values share the better rank."""

    def __init__(self, tables: Mapping[str, Contingency], measures: Iterable[str]) -> None:
        chosen = [measure(name) for name in measures]
        self.values = {m.name: {n: m.of(t.cells) for n, t in tables.items()} for m in chosen}
        self._precise = {
            m.name: {n: m.precisely(t.cells) for n, t in tables.items()} for m in chosen
        }
        self.ranks = {m: _ranks(values) for m, values in self._precise.items()}
        self._names = list(tables)

    def _stage(self, room: Room) -> Stage:
        return bump_chart(self.ranks, room)

    def _table(self) -> Table:
        places = {name: {m: r[name] for m, r in self.ranks.items()} for name in self._names}
        name = max(places, key=lambda n: max(places[n].values()) - min(places[n].values()))
        best, worst = (pick(places[name], key=places[name].__getitem__) for pick in (min, max))
        finding = "These measures agree on every rank."
        if places[name][best] != places[name][worst]:
            finding = (
                f"The measures disagree most on {name}: it has rank {places[name][best]} by "
                f"{best}, and {places[name][worst]} by {worst}."
            )
        rows = [[n, *(self._cell(m, n) for m in self.ranks)] for n in self._names]
        return Table(finding, ["table", *self.ranks], rows, len(rows))

    def _cell(self, measure: str, table: str) -> str:
        values = self._precise[measure]
        return f"{self.ranks[measure][table]} ({shown(values[table], *values.values())})"


def _ranks(values: Mapping[str, Decimal]) -> dict[str, int]:
    """One more than the number of higher values. An undefined value comes last."""
    defined = [value for value in values.values() if not value.is_nan()]
    return {
        name: 1 + sum(value.is_nan() or other > value for other in defined)
        for name, value in values.items()
    }


def rank_tables(
    tables: Mapping[str, Contingency | Sequence[int]], measures: Iterable[str] = USUAL
) -> Ranking:
    """Rank named tables (each a Contingency, or its four counts) under each of several measures."""
    names = [measures] if isinstance(measures, str) else list(measures)
    if not isinstance(tables, Mapping) or not tables or not names:
        raise ValueError('Give tables by name, as in {"tea": (150, 50, 650, 150)}, and a measure.')
    written = names_of(list(tables))
    made = {
        written[name]: table if isinstance(table, Contingency) else Contingency(*table)
        for name, table in tables.items()
    }
    return Ranking(made, names)

"""A contingency table to edit, with the measures that each change moves."""

from collections.abc import Callable, Iterable

import ipywidgets as w

from ..data.table import Table
from ..measures.catalogue import differ, several, shown
from ..measures.cells import Cells
from ..topics.contingency.narration import CELL_NAMES
from ..topics.contingency.run import Contingency

OPERATIONS: dict[str, Callable[[Contingency], Contingency]] = {
    "Invert": Contingency.inverted,
    "Transpose": Contingency.transposed,
    "Add 1,000 nulls": lambda table: table.with_nulls(1000),
    "Top row × 2": lambda table: table.scaled(rows=(2, 1)),
    "Bottom row × 2": lambda table: table.scaled(rows=(1, 2)),
    "Left column × 2": lambda table: table.scaled(columns=(2, 1)),
    "Right column × 2": lambda table: table.scaled(columns=(1, 2)),
}


class Workbench(w.VBox):  # type: ignore[misc]
    """Edit a table's cells or apply an operation, and see which measures move.

    `table` is the table as it stands, and `moved` the measures that the last change moved.
    """

    def __init__(self, table: Contingency | None = None, measures: Iterable[str] = ()) -> None:
        self.table = self._first = table or Contingency(100, 100, 20, 780, names=("Tea", "Honey"))
        if not isinstance(self.table, Contingency):
            raise TypeError(
                "Workbench takes a Contingency: al.Contingency(1, 2, 3, 4), or rule.table."
            )
        self._measures = several([measures])
        self._cells = [
            w.IntText(
                description=name, layout={"width": "150px"}, style={"description_width": "30px"}
            )
            for name in CELL_NAMES
        ]
        self._picture, self._results = w.HTML(), w.HTML()
        buttons = []
        for label, operation in {**OPERATIONS, "Reset": lambda _: self._first}.items():
            buttons.append(w.Button(description=label, layout={"width": "auto"}))
            buttons[-1].on_click(lambda _, do=operation: self._show(do(self.table)))
        self._show(self.table)
        for cell in self._cells:
            cell.observe(self._edited, "value")
        grid = w.GridBox(self._cells, layout={"grid_template_columns": "160px 160px"})
        row = w.Box(buttons, layout={"flex_flow": "row wrap"})
        super().__init__([grid, row, self._results, self._picture])

    def __repr__(self) -> str:
        return f"Workbench for {self.table.cells}"

    def _edited(self, _: object) -> None:
        counts = tuple(cell.value for cell in self._cells)
        if self._writing:
            return
        try:
            self._show(Contingency._named(Cells(*counts), *self.table.names))
        except ValueError as error:
            self._results.value = Table(str(error), [], [], 0)._repr_html_()

    def _show(self, table: Contingency) -> None:
        before, self.table, self._writing = self.table, table, True
        for cell, count in zip(self._cells, table.cells, strict=True):
            cell.value = count
        self._writing = False
        values = {
            m.name: (m.precisely(before.cells), m.precisely(table.cells)) for m in self._measures
        }
        self.moved = [name for name, (was, now) in values.items() if differ(was, now)]
        verdicts = dict.fromkeys(values, "" if before.cells == table.cells else "unchanged here")
        verdicts |= dict.fromkeys(self.moved, "moved")
        rows = [
            [name, shown(was, now), shown(now, was), verdicts[name]]
            for name, (was, now) in values.items()
        ]
        self._picture.value = table._html(table.figure())
        self._results.value = Table(
            "", ["measure", "before", "now", ""], rows, len(rows)
        )._repr_html_()

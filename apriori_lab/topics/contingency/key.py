"""The working of the exercise on measures, for those that are asked."""

from collections.abc import Collection

from ...engine.worked import Heading, whole_table
from ...marking.working import written_up
from ...render.document import DocumentPart
from .narration import negated
from .run import Contingency, TallyRun


def measures_working(
    table: Contingency, run: TallyRun, asked: Collection[str]
) -> list[DocumentPart]:
    """Each basket's cell, the contingency table, and each formula with its numbers."""
    (a, b), (f11, f10, f01, f00) = table.names, table.cells
    cells = [
        [a, f"f₁₁ = {f11}", f"f₁₀ = {f10}", f"f₁₊ = {f11 + f10}"],
        [negated(a), f"f₀₁ = {f01}", f"f₀₀ = {f00}", f"f₀₊ = {f01 + f00}"],
        ["all", f"f₊₁ = {f11 + f01}", f"f₊₀ = {f10 + f00}", f"N = {table.n}"],
    ]
    measures = [
        [name.replace("_", " "), formula, numbers, value]
        for name, value, formula, numbers, _ in table.measures(asked).rows
    ]
    return [
        run.trace[0].text,
        *written_up(run),
        Heading("The contingency table"),
        whole_table(["", b, negated(b), "all"], cells),
        Heading("The measures"),
        whole_table(["measure", "formula", "with these counts", "value"], measures),
    ]

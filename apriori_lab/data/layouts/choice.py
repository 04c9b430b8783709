"""From a sheet to baskets, by the reading that its values clearly favour."""

from dataclasses import replace

from ..asking import Doubt
from ..options import ReadOptions, as_list
from ..sheet import Parsed, Sheet
from ..words import listed
from . import attributes, basket_rows, long, one_hot
from .column import filled
from .footer import lines_below
from .grid import POSSIBLE, Fit, Grid
from .header import lines_above

LAYOUTS = {"one_hot": one_hot, "table": attributes, "baskets": basket_rows, "long": long}


def parse(sheet: Sheet, options: ReadOptions) -> Parsed:
    """Take off the margins, choose the layout, and read it."""
    if not any(map(filled, sheet.rows)):
        raise ValueError("It is empty: there are no baskets.")
    above = lines_above(sheet, options)
    below = lines_below(sheet, above, options)
    grid = Grid(sheet, above, below, options)
    chosen = replace(options, **_best_fit(grid).options)
    parsed: Parsed = LAYOUTS[str(chosen.named_layout)].read(grid, chosen)
    if not any(map(filled, parsed.baskets)):
        raise ValueError(f"No basket has an item. {' '.join(parsed.notes)}")
    notes = [*sheet.notes, *parsed.notes]
    if dropped := as_list(options.drop):
        notes.append(f"Dropped: {listed([grid.label(name) for name in dropped])}.")
    if above > 1:
        notes.append(f"The {above} lines above the data are titles or headers.")
    elif above and chosen.layout == "baskets" and not sheet.header:
        notes.append("The first line is a header.")
    if below:
        notes.append(
            f"The last line, “{listed([*map(str, filled(sheet.rows[-1]))], 3)}”, is not a basket."
        )
    return parsed._replace(notes=notes, chosen=chosen)


def _best_fit(grid: Grid) -> Fit:
    """The one reading that is stronger than all the others. Without one, there is a doubt."""
    if not grid.columns:
        raise ValueError("No column with any value is left.")
    layout = grid.options.named_layout or grid.sheet.layout
    found: list[Fit] = [
        fit for name in LAYOUTS if layout in (None, name) for fit in LAYOUTS[name].fits(grid)
    ]
    found.sort(key=lambda fit: -fit.strength)
    fits = [f for i, f in enumerate(found) if all(f.options != e.options for e in found[:i])]
    if not fits:
        if layout is None:
            raise ValueError(
                "It fits no layout. Name one with layout=, and its columns with drop=."
            )
        return Fit(POSSIBLE, {"layout": layout})
    best = fits[0]
    tied = [fit for fit in fits if fit.strength == best.strength]
    if len(tied) == 1 and not best.doubt and (best.strength > POSSIBLE or layout):
        return best
    problem = best.doubt or "It could be read in several ways."
    raise Doubt(problem, (fit.options for fit in fits))

"""Narration of a contingency table as it fills."""

from collections.abc import Mapping
from fractions import Fraction

from ...data.thresholds import rounded
from ...data.transactions import Transactions
from ...data.words import many
from ...engine.narrator import Narrator, Said, say
from ...engine.steps import Listing, Place
from ...measures.catalogue import measure, shown
from ...measures.cells import Cells
from . import events

TALLY = Listing(
    "contingency-table(A, B)",
    each="for each basket:",
    f11="  with A and B: add 1 to f₁₁",
    f10="  with A, not B: add 1 to f₁₀",
    f01="  with B, not A: add 1 to f₀₁",
    f00="  with neither: add 1 to f₀₀",
    done="add up the rows and the columns",
)
CELL_NAMES = "f₁₁", "f₁₀", "f₀₁", "f₀₀"


def negated(name: str) -> str:
    """The name of the baskets that lack something."""
    return name.removeprefix("not ") if name.startswith("not ") else f"not {name}"


def renamed(name: str, names: Mapping[str, str]) -> str:
    """An item's name, or its negation, with the name that an instructor has given it."""
    if name not in names and negated(name) in names:
        return negated(names[negated(name)])
    return names.get(name, name)


def verdict(cells: Cells, a: str, b: str) -> str:
    """What a table says of A → B: its confidence, set against the base rate of B."""
    s = cells.symbols()
    if not s["f1_"]:
        return f"No basket holds {a}, so the confidence of {a} → {b} is undefined."
    confidence, rate = Fraction(s["f11"], s["f1_"]), Fraction(s["f_1"], s["N"])
    told = (
        f"The confidence of {a} → {b} is {s['f11']:,}/{s['f1_']:,} {rounded(confidence, rate)}, "
        f"{'but' if 0.5 <= confidence <= rate else 'and'} {b} is in "
        f"{s['f_1']:,}/{s['N']:,} {rounded(rate, confidence)} of all baskets."
    )
    effect = "just as" if confidence == rate else "more" if confidence > rate else "less"
    lift = shown(measure("lift").precisely(cells))
    return f"{told} So with {a}, {b} is {effect} likely: the lift is {lift}."


class TallyNarrator(Narrator):
    """Tells how each basket finds its cell."""

    outline = "in batches of baskets"

    def __init__(self, db: Transactions, names: tuple[str, str]) -> None:
        super().__init__(db)
        self.a, self.b = names

    def on_tally_started(self, e: events.TallyStarted) -> Said:
        self.place = Place(("fill",), "fill")
        return say(
            TALLY["each"],
            f"A basket holds {self.a} or does not, and holds {self.b} or does not. So the "
            f"{many(e.baskets, 'basket')} can be shared out over four cells, with none in two.",
        )

    def on_basket_placed(self, e: events.BasketPlaced) -> Said:
        a, b = self.a, self.b
        holds = f"both {a} and {b}", f"{a} but not {b}", f"{b} but not {a}", f"neither {a} nor {b}"
        return say(
            TALLY[Cells._fields[e.cell]],
            f"Basket {self.tid(e.tid)} holds {holds[e.cell]}, so {CELL_NAMES[e.cell]} rises to "
            f"{e.cells[e.cell]:,}.",
        )

    def on_batch_placed(self, e: events.BatchPlaced) -> Said:
        f11, f10, f01, f00 = e.added
        return say(
            TALLY["each"],
            f"Baskets {e.first:,} to {e.last:,} each add 1 to their cell: {f11:,} with both, "
            f"{f10:,} with {self.a} alone, {f01:,} with {self.b} alone, and {f00:,} with neither.",
        )

    def on_tally_ended(self, e: events.TallyEnded) -> Said:
        self.place = Place(("done",), "")
        return say(TALLY["done"], verdict(e.cells, self.a, self.b))

"""`apriori-lab exercise`: variants of a sheet, each with its worked key."""

from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from ..data.progress import progress
from ..data.thresholds import whole_number
from ..practice.exercise import Exercise, exercise, sheet
from ..practice.setting import KINDS, LEVELS
from .arguments import Parser

MOST_VARIANTS = 500


def main(arguments: Sequence[str]) -> None:
    """Run the command."""
    parser = Parser(prog="apriori-lab exercise", description=__doc__, allow_abbrev=False)
    parser.add_argument("kinds", metavar="KIND", nargs="+", help=", ".join(KINDS))
    parser.add_argument("-o", "--output", metavar="FOLDER", type=Path, required=True)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--variants", type=int, default=1)
    parser.add_argument("--difficulty", choices=LEVELS, default="medium")
    parser.add_argument("--format", choices=("pdf", "tex", "md", "html"), default="pdf")
    options = parser.parse_args(arguments)
    if whole_number("--variants", options.variants, 1) > MOST_VARIANTS:
        raise ValueError(f"--variants is at most {MOST_VARIANTS}.")
    whole_number("--seed", options.seed, 0)
    streams = {kind: _distinct(kind, options.seed, options.difficulty) for kind in options.kinds}
    for number in progress(range(1, options.variants + 1), "variants"):
        exercises = [next(streams[kind]) for kind in options.kinds]
        options.output.mkdir(parents=True, exist_ok=True)
        for name, solved in ("sheet", False), ("key", True):
            file = options.output / f"{name}-{number:02}.{options.format}"
            sheet(f"Variant {number}", exercises, solved).save(file)


def _distinct(kind: str, seed: int, difficulty: str) -> Iterator[Exercise]:
    """Exercises of one kind, no two with the same data. Each seed has a range of its own."""
    seen = set()
    for own_seed in count(1_000_000 * seed):
        made = exercise(kind, own_seed, difficulty=difficulty)
        shown = () if kind == "candidates" else tuple(sorted(made.transactions))
        if (made.statement, shown) not in seen:
            seen.add((made.statement, shown))
            yield made
        elif own_seed - 1_000_000 * seed > 30 * len(seen) + 200:
            raise ValueError(f"Only {len(seen)} distinct {difficulty} {kind} exercises were found.")

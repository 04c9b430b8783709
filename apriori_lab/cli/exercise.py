"""`apriori-lab exercise`: variants of a sheet, each with its worked key."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from ..data.progress import progress
from ..data.thresholds import whole_number
from ..limits import MOST_VARIANTS
from ..practice.drawing import DIFFICULTIES
from ..practice.exercise import Exercise, exercise, sheet
from ..practice.setting import KINDS
from ..render import files
from ..render.series import Series
from .arguments import Parser
from .forcing import add_force, advising_force

FORMATS = "pdf", "tex", "md", "html"


def main(arguments: Sequence[str]) -> None:
    """Run the command."""
    parser = Parser(prog="apriori-lab exercise", description=__doc__, allow_abbrev=False)
    parser.add_argument("kinds", metavar="KIND", nargs="+", help=", ".join(KINDS))
    parser.add_argument("-o", "--output", metavar="FOLDER", type=Path, required=True)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--variants", type=int, default=1)
    parser.add_argument("--difficulty", choices=DIFFICULTIES, default="medium")
    parser.add_argument("--format", choices=FORMATS, default="pdf")
    add_force(parser)
    options = parser.parse_args(arguments)
    if whole_number("--variants", options.variants, 1) > MOST_VARIANTS:
        raise ValueError(f"--variants is at most {MOST_VARIANTS}.")
    whole_number("--seed", options.seed, 0)
    folder, series = options.output.expanduser(), _variants(options)
    with advising_force():
        files.fill(folder, series, options.force)


def _variants(options: Namespace) -> Series:
    """Every sheet and key, with their figures."""
    streams = {kind: _distinct(kind, options.seed, options.difficulty) for kind in options.kinds}
    contents: dict[Path, bytes] = {}
    for number in progress(range(1, options.variants + 1), "variants"):
        exercises = [next(streams[kind]) for kind in options.kinds]
        for name, solved in ("sheet", False), ("key", True):
            file = Path(f"{name}-{number:02}.{options.format}")
            make = sheet(f"Variant {number}", exercises, solved).formats[file.suffix]
            contents |= files.named(file, make(file))
    figures = r"|-figure-[0-9]+\.svg" if options.format == "md" else ""
    names = rf"(sheet|key)-[0-9]{{2,3}}(\.{options.format}{figures})"
    return Series({file.name: data for file, data in contents.items()}, names)


def _distinct(kind: str, seed: int, difficulty: str) -> Iterator[Exercise]:
    """Exercises of one kind, no two with the same data. Each seed has a range of its own."""
    seen = set()
    for own_seed in count(1_000_000 * seed):
        made = exercise(kind, own_seed, difficulty=difficulty)
        shown = tuple(sorted(made.transactions)) if KINDS[kind].shows_baskets else ()
        if (made.statement, shown) not in seen:
            seen.add((made.statement, shown))
            yield made
        elif own_seed - 1_000_000 * seed > 30 * len(seen) + 200:
            raise ValueError(f"Only {len(seen)} distinct {difficulty} {kind} exercises were found.")

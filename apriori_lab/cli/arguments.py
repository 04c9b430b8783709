"""The arguments that the commands share: the data, and the threshold."""

import argparse
from pathlib import Path
from typing import Any, NoReturn

from ..data.datasets import DATASETS
from ..data.layouts.options import LAYOUTS
from ..data.reading import read
from ..data.transactions import Transactions
from ..mining.limits import LIMIT


class Parser(argparse.ArgumentParser):
    """Its errors are one line."""

    def error(self, message: str) -> NoReturn:
        raise ValueError(f"{message}. See {self.prog} --help.")


def parser_for(command: str, description: str) -> Parser:
    """A parser with the arguments that every mining command has."""
    parser = Parser(prog=f"apriori-lab {command}", description=description, allow_abbrev=False)
    parser.add_argument("data", metavar="DATA", help=f"a file, or one of {', '.join(DATASETS)}")
    parser.add_argument("--min-support", metavar="SHARE", help="such as 0.6 or 1%%")
    parser.add_argument("--min-count", type=int, metavar="N")
    parser.add_argument("--min-confidence", metavar="SHARE", help="go on to the rules")
    parser.add_argument("--max-consequent", type=int, metavar="N")
    parser.add_argument("--limit", type=int, default=LIMIT, metavar="N")
    reading = parser.add_argument_group("reading a file (the options of al.read)")
    reading.add_argument("--layout", choices=LAYOUTS)
    reading.add_argument("--basket", nargs="+", metavar="COLUMN")
    reading.add_argument("--item", metavar="COLUMN")
    for flag in "--header", "--ids", "--exact":
        reading.add_argument(flag, action=argparse.BooleanOptionalAction)
    for option in "--separator", "--encoding", "--sheet":
        reading.add_argument(option)
    return parser


def given(options: argparse.Namespace, *names: str) -> dict[str, Any]:
    """Those of these options that the user set."""
    return {name: value for name in names if (value := getattr(options, name)) is not None}


def load(options: argparse.Namespace) -> Transactions:
    """The baskets that DATA names. A file wins over a data set of the same name."""
    file, name = Path(options.data), options.data.replace("-", "_")
    if file.exists():
        if options.output and Path(options.output).resolve() == file.resolve():
            raise ValueError(f"The output would be written over the data, {file}.")
        names = (
            "layout",
            "basket",
            "item",
            "header",
            "ids",
            "exact",
            "separator",
            "encoding",
            "sheet",
        )
        return read(file, **given(options, *names))
    if name not in DATASETS:
        raise ValueError(f"{options.data} is no file, and none of {', '.join(DATASETS)}.")
    db: Transactions = DATASETS[name]()
    return db


def items(db: Transactions, text: str) -> list[Any]:
    """Items as they are typed on a command line: with commas between them, or as letters."""
    parts = [part.strip() for part in text.split(",")]
    return list(db.known(parts if parts[1:] else text))

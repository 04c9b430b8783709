"""The arguments that the commands share: the data, and the threshold."""

import argparse
import shlex
import sys
from dataclasses import fields
from pathlib import Path
from typing import Any, NoReturn

from ..data.asking import AmbiguousError, Answer
from ..data.datasets import DATASETS
from ..data.options import LAYOUTS, ReadOptions, as_list
from ..data.reading import read
from ..data.transactions import Transactions
from ..limits import LIMIT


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
    parser.add_argument("--top-k", type=int, metavar="K", help="the K commonest, with no threshold")
    parser.add_argument("--min-length", type=int, metavar="N", help="for --top-k")
    parser.add_argument("--max-length", type=int, metavar="N", help="the most items in an itemset")
    parser.add_argument("--min-confidence", metavar="SHARE", help="go on to the rules")
    parser.add_argument("--min-lift", metavar="LIFT", help="of a rule, such as 1.2")
    parser.add_argument(
        "--consequents", nargs="+", metavar="ITEM", help="the only items for a rule's right side"
    )
    parser.add_argument("--max-consequent", type=int, metavar="N")
    parser.add_argument("--limit", type=int, default=LIMIT, metavar="N")
    reading = parser.add_argument_group("reading a file (the options of al.read)")
    reading.add_argument("--layout", choices=LAYOUTS)
    for option in "--basket", "--columns", "--drop":
        reading.add_argument(option, nargs="*", action="extend", metavar="COLUMN")
    for option in "--item", "--quantity":
        reading.add_argument(option, metavar="COLUMN")
    reading.add_argument(
        "--bins",
        nargs="+",
        action="extend",
        type=_bins,
        metavar="COLUMN=N",
        help="a number of ranges, as age=3, or their edges, as age=0,18,65",
    )
    for flag in "--header", "--footer", "--ids", "--exact":
        reading.add_argument(flag, action=argparse.BooleanOptionalAction)
    reading.add_argument("--separator", type=lambda mark: mark.replace("\\t", "\t"))
    for option in "--encoding", "--sheet":
        reading.add_argument(option)
    return parser


def path(text: str) -> Path:
    """An argument that names a file or a folder."""
    return Path(text).expanduser()


def given(options: argparse.Namespace, *names: str) -> dict[str, Any]:
    """Those of these options that the user set."""
    return {name: value for name in names if (value := getattr(options, name)) is not None}


def load(options: argparse.Namespace) -> Transactions:
    """The baskets that DATA names. A file wins over a data set of the same name."""
    file, name = Path(options.data), options.data.replace("-", "_")
    reading = given(options, *(field.name for field in fields(ReadOptions)))
    if file.exists():
        if options.output and Path(options.output).resolve() == file.resolve():
            raise ValueError(f"The output would be written over the data, {file}.")
        if "bins" in reading:
            reading["bins"] = dict(reading["bins"])
        try:
            return read(file, **reading)
        except AmbiguousError as error:
            sys.exit(f"apriori-lab: {error.spelled(_as_arguments)}")
    if name not in DATASETS:
        raise ValueError(f"{options.data} is no file, and none of {', '.join(DATASETS)}.")
    if reading:
        raise ValueError(f"--{next(iter(reading))} is for a file, but {name} is a data set.")
    db: Transactions = DATASETS[name]()
    return db


def items(db: Transactions, text: str) -> list[Any]:
    """Items as they are typed on a command line: with commas between them, or as letters."""
    return list(db.known(text))


def typed_items(words: list[str]) -> str | list[str]:
    """The items after a flag: one word each, or all in one word as `items` takes them."""
    return words[0] if len(words) == 1 else words


def need_rules(options: argparse.Namespace, *names: str) -> None:
    """Refuse these options if no rules are asked for."""
    if options.min_confidence is None:
        for name in given(options, *names):
            raise ValueError(f"--{name.replace('_', '-')} is for rules: add --min-confidence.")


def _bins(text: str) -> tuple[str, int | list[float]]:
    column, _, value = text.rpartition("=")
    try:
        if column and "," in value:
            return column, [float(edge) for edge in value.split(",") if edge]
        if column:
            return column, int(value)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is neither like age=3 nor like age=0,18,65")


def _as_arguments(reading: Answer) -> str:
    """The options of `read`, as they are typed after the command."""
    words = []
    for name, value in reading.items():
        if isinstance(value, bool):
            words.append(f"--{name}" if value else f"--no-{name}")
        elif name == "bins":
            edges = {
                c: n if isinstance(n, int) else ",".join(map(str, n)) + ","
                for c, n in value.items()
            }
            words += ["--bins", *(f"{column}={n}" for column, n in edges.items())]
        else:
            parts = [str(part).replace("\t", "\\t") for part in as_list(value)]
            dashed = any(part.startswith("-") for part in parts)  # which would pass for options
            words += [f"--{name}={part}" for part in parts] if dashed else [f"--{name}", *parts]
    return shlex.join(words)

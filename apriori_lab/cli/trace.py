"""`apriori-lab trace`: a run as a deck, a figure, a player or a worked solution."""

from argparse import BooleanOptionalAction, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..render import files
from ..runs.excerpt import BY
from ..runs.run import Run
from ..topics.registry import MINERS, TOPICS
from ..topics.rules.run import RuleSource
from .algorithms import Algorithms, add_algorithms, own_options, request, start
from .arguments import Parser, given, items, parser_for

COMMANDS = {name: command for topic in TOPICS for name, command in topic.commands.items()}
ALGORITHMS: Algorithms = {**MINERS, **COMMANDS}


def main(arguments: Sequence[str]) -> None:
    """Run the command."""
    options = _parser().parse_args(arguments)
    run = _run(options).unabridged() if options.unabridged else _run(options)
    db = run._mined
    files.spare(db.file, options.output)
    look = given(options, "view", "theme", "names", "notation", "legend", "blank", "size")
    look |= {
        key: [items(db, text) for text in texts]
        for key, texts in given(options, "highlight", "hide").items()
    }
    if options.rename:
        if options.names:
            raise ValueError("Choose one of --names and --rename.")
        look["names"] = dict(options.rename)
    moment: dict[str, Any] = given(options, "step", "level", "phase", "transaction")
    moment |= {
        key: items(db, text) for key, text in given(options, "suffix", "prefix", "itemset").items()
    }
    sequence = given(options, "start", "stop", "by", "seconds")
    if sum(map(bool, (moment, sequence, options.worked))) > 1:
        raise ValueError("Choose one of a single figure, a range of steps, and --worked.")
    if options.worked:
        run.worked(**look).save(options.output)
    elif moment or options.output.lower().endswith(".dot"):
        run.figure(**moment, **look).save(options.output)
    else:
        run.save(options.output, **sequence, **look)


def _run(options: Namespace) -> Run:
    asked, own = request(options), own_options(options, ALGORITHMS)
    for value in own.values():
        if isinstance(value, Path):
            files.spare(value, options.output)
    run = start(options, ALGORITHMS)
    if options.min_confidence is not None and isinstance(run, RuleSource):
        return run.rules(**asked.confidence)
    return run


def _parser() -> Parser:
    parser = parser_for("trace", "Write a run as a deck, a figure, a player or a worked solution.")
    parser.add_argument(
        "-o",
        "--output",
        required=True,
        metavar="FILE",
        help="its extension picks the format: .html .pdf .pptx .tex .gif .png .svg .dot .jsonl .md",
    )
    add_algorithms(parser, ALGORITHMS, default="apriori")
    parser.add_argument("--worked", action="store_true", help="write the worked solution")
    parser.add_argument(
        "--unabridged", action="store_true", help="keep every comparison of a long run"
    )
    moment = parser.add_argument_group("one figure, at the last step with these meanings")
    moment.add_argument("--step", type=int, help="-1 is the last")
    moment.add_argument("--level", type=int)
    for option in "--phase", "--transaction", "--suffix", "--prefix", "--itemset":
        moment.add_argument(option)
    steps = parser.add_argument_group("or a range of steps (the default is all)")
    steps.add_argument("--start", type=int)
    steps.add_argument("--stop", type=int)
    steps.add_argument("--by", choices=BY, help="few slides, or a step size (default: story)")
    steps.add_argument("--seconds", type=float, help="for each step of a GIF")
    look = parser.add_argument_group("the look (the options of run.figure)")
    for option in "--view", "--theme", "--names", "--notation":
        look.add_argument(option)
    look.add_argument(
        "--rename", nargs=2, action="append", metavar=("ITEM", "NAME"), help="may be repeated"
    )
    for flag in "--legend", "--blank":
        look.add_argument(flag, action=BooleanOptionalAction)
    look.add_argument("--size", type=int, metavar="WIDTH")
    look.add_argument("--highlight", nargs="+", metavar="ITEMS")
    look.add_argument("--hide", nargs="+", metavar="ITEMS")
    return parser

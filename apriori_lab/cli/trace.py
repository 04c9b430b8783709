"""`apriori-lab trace`: a run as a deck, a figure, a player or a worked solution."""

from argparse import BooleanOptionalAction, Namespace
from collections.abc import Sequence
from typing import Any

from ..data import datasets
from ..data.reading import read_minimums
from ..data.transactions import Transactions
from ..render import files
from ..runs.run import Run
from ..topics.hash_tree.run import hash_tree
from ..topics.miner.run import MiningRun
from ..topics.ms_apriori.run import ms_apriori
from .arguments import Parser, given, items, load, parser_for
from .mine import MINERS

OWN_OPTIONS = {  # of each algorithm
    "apriori": ("candidates", "ordered", "counting", "branches", "leaf_size"),
    "eclat": ("diffsets",),
    "fp-growth": ("order",),
    "hash-tree": ("probe", "branches", "leaf_size"),
    "ms-apriori": ("minimums",),
    "closed": ("recover",),
    "maximal": ("recover",),
    "rules": (),
    "table": ("sides",),
}


def main(arguments: Sequence[str]) -> None:
    """Run the command."""
    options = _parser().parse_args(arguments)
    run, db = _run(options)
    for source in db.file, options.minimums:
        files.spare(source, options.output)
    look = given(options, "view", "theme", "names", "notation", "legend", "blank", "size")
    look |= {
        key: [items(db, text) for text in texts]
        for key, texts in given(options, "highlight", "hide").items()
    }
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


def _run(options: Namespace) -> tuple[Run, Transactions]:
    name = options.algorithm
    own = given(options, *OWN_OPTIONS[name])
    for other in given(options, *(o for names in OWN_OPTIONS.values() for o in names)):
        if other not in own:
            raise ValueError(f"--{other.replace('_', '-')} is not an option of {name}.")
    if name == "hash-tree":
        return _hash_tree(options, own)
    db = load(options)
    threshold = given(options, "min_support", "min_count", "limit")
    if name == "table":
        if not own:
            raise ValueError("A table needs --sides A B.")
        return db.table(*(items(db, side) for side in options.sides)).replay(), db
    if name == "ms-apriori":
        settings = read_minimums(options.minimums) if own else {"minimums": {}}
        found = ms_apriori(
            db, **{"default": options.min_support, "limit": options.limit, **settings}
        )
        return _rules(found, options), db
    if "order" in own:
        own["order"] = options.order.split(",") if "," in options.order else options.order
    miner = MINERS.get(name, MINERS["eclat"])
    own.pop("recover", None)
    run: MiningRun = miner(db, **threshold, **own)
    if name in ("closed", "maximal"):
        condensed = getattr(run, name)()
        return (condensed.recover() if options.recover else _rules(condensed, options)), db
    if name == "rules" and options.min_confidence is None:
        raise ValueError("Rules need --min-confidence.")
    return _rules(run, options), db


def _rules(run: Any, options: Namespace) -> Any:
    wanted = given(options, "min_confidence", "max_consequent")
    return run.rules(**wanted, limit=options.limit) if "min_confidence" in wanted else run


def _hash_tree(options: Namespace, own: dict[str, Any]) -> tuple[Run, Transactions]:
    """DATA has the candidates, one a line."""
    probe = own.pop("probe", None)
    if options.data.replace("-", "_") == "hash_tree_example":
        candidates, basket = datasets.hash_tree_example()
        db, probe = Transactions(candidates), probe or ",".join(map(str, basket))
    else:
        db = load(options)
    if probe is None:
        raise ValueError("A hash tree needs --probe, with the basket's items.")
    names = [part.strip() for part in probe.split(",")]
    basket_items = [db.resolve([name])[0] if db.count([name]) else name for name in names]
    return hash_tree(db, basket_items, **own), db


def _parser() -> Parser:
    parser = parser_for("trace", "Write a run as a deck, a figure, a player or a worked solution.")
    parser.add_argument(
        "-o",
        "--output",
        required=True,
        metavar="FILE",
        help="its extension picks the format: .html .pdf .pptx .tex .gif .png .svg .dot .jsonl .md",
    )
    parser.add_argument("--algorithm", choices=OWN_OPTIONS, default="apriori")
    parser.add_argument("--worked", action="store_true", help="write the worked solution")
    own = parser.add_argument_group("the algorithms' own options")
    for flag in "--ordered", "--diffsets", "--recover":
        own.add_argument(flag, action=BooleanOptionalAction)
    own.add_argument("--candidates", help="F(k-1)xF(k-1), F(k-1)xF1 or brute_force")
    own.add_argument("--counting", help="hash_tree, naive, subsets or bitmaps")
    own.add_argument("--branches", type=int)
    own.add_argument("--leaf-size", type=int)
    own.add_argument("--order", metavar="ITEMS")
    own.add_argument("--probe", metavar="ITEMS", help="the basket for a hash tree of DATA's lines")
    own.add_argument("--minimums", metavar="FILE", help="--min-support is the default minimum")
    own.add_argument("--sides", nargs=2, metavar="ITEMS")
    moment = parser.add_argument_group("one figure, at the last step with these meanings")
    moment.add_argument("--step", type=int, help="-1 is the last")
    moment.add_argument("--level", type=int)
    for option in "--phase", "--transaction", "--suffix", "--prefix", "--itemset":
        moment.add_argument(option)
    steps = parser.add_argument_group("or a range of steps (the default is all)")
    steps.add_argument("--start", type=int)
    steps.add_argument("--stop", type=int)
    steps.add_argument("--by", choices=("phase", "decision", "comparison"))
    steps.add_argument("--seconds", type=float, help="for each step of a GIF")
    look = parser.add_argument_group("the look (the options of run.figure)")
    for option in "--view", "--theme", "--names", "--notation":
        look.add_argument(option)
    for flag in "--legend", "--blank":
        look.add_argument(flag, action=BooleanOptionalAction)
    look.add_argument("--size", type=int, metavar="WIDTH")
    look.add_argument("--highlight", nargs="+", metavar="ITEMS")
    look.add_argument("--hide", nargs="+", metavar="ITEMS")
    return parser

"""The choice of an algorithm, and its own options, as the topics declare them."""

from argparse import BooleanOptionalAction, Namespace
from collections.abc import Mapping
from functools import partial
from typing import Any

from ..runs.run import Run
from ..topics.registry import QUICKEST
from ..topics.top_k.run import top_k
from ..topics.topic import Command, Miner, Option, Request
from .arguments import Parser, given, load, need_rules, typed_items

type Algorithms = Mapping[str, Command | Miner]

FROM_ANY_ITEMSETS = "rules", "closed", "maximal"  # the algorithms that can follow --top-k


def add_algorithms(parser: Parser, algorithms: Algorithms, default: str) -> None:
    """Add --algorithm, and a flag for each option. Several algorithms may share a flag."""
    parser.add_argument("--algorithm", choices=algorithms, help=f"default: {default}")
    parser.set_defaults(usual_algorithm=default)
    group = parser.add_argument_group("the algorithms' own options")
    for name, owners in _owners(algorithms).items():
        uses = (f"{owner}: {o.help}" if o.help else owner for owner, o in owners.items())
        text, option = "; ".join(uses), next(iter(owners.values()))
        if option.kind is bool:
            group.add_argument(_flag(name), action=BooleanOptionalAction, help=text)
        else:
            words: Any = option.words
            group.add_argument(
                _flag(name), type=option.kind, nargs=words, metavar=option.metavar, help=text
            )


def start(options: Namespace, algorithms: Algorithms) -> Run:
    """The run that a command line asks for."""
    asked, own = request(options), own_options(options, algorithms)
    if options.top_k is not None and options.algorithm is None:
        return asked.mined()
    if options.top_k is not None and options.algorithm not in FROM_ANY_ITEMSETS:
        raise ValueError(
            f"--top-k has a search of its own: leave out --algorithm {options.algorithm}."
        )
    return algorithms[_chosen(options)].start(asked, **own)


def own_options(options: Namespace, algorithms: Algorithms) -> dict[str, Any]:
    """The chosen algorithm's options that the user set. Another's is an error."""
    owners = _owners(algorithms)
    own = given(options, *owners)
    for name in own:
        if _chosen(options) not in owners[name]:
            raise ValueError(f"{_flag(name)} is not an option of {_chosen(options)}.")
    return own


def request(options: Namespace) -> Request:
    """What any algorithm may need of a command line."""
    threshold = given(options, "min_support", "min_count", "max_length", "limit")
    miner = QUICKEST.mine
    if options.top_k is not None:
        if given(options, "min_support", "min_count"):
            raise ValueError(
                "--top-k finds its own threshold: leave out --min-support and --min-count."
            )
        miner = partial(top_k, k=options.top_k, **given(options, "min_length"))
    elif options.min_length is not None:
        raise ValueError("--min-length is for --top-k.")
    need_rules(options, "min_lift", "consequents")
    confidence = given(options, "min_confidence", "min_lift", "max_consequent", "limit")
    if options.consequents:
        confidence["consequents"] = typed_items(options.consequents)
    return Request(
        options.data,
        partial(load, options),
        threshold=threshold,
        confidence=confidence,
        miner=miner,
    )


def _chosen(options: Namespace) -> str:
    usual = options.usual_algorithm if options.top_k is None else "--top-k"
    return str(options.algorithm or usual)


def _owners(algorithms: Algorithms) -> dict[str, dict[str, Option]]:
    """For each option's name, the algorithms that have it."""
    owners: dict[str, dict[str, Option]] = {}
    for name, algorithm in algorithms.items():
        for option in algorithm.options:
            owners.setdefault(option.name, {})[name] = option
    return owners


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")

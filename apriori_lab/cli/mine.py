"""`apriori-lab mine`: frequent itemsets or rules, as a table."""

import sys
from collections.abc import Sequence
from typing import Any

from ..topics.apriori.run import apriori
from ..topics.eclat.run import eclat
from ..topics.fp_growth.run import fp_growth
from .arguments import given, load, parser_for

MINERS: dict[str, Any] = {"eclat": eclat, "apriori": apriori, "fp-growth": fp_growth}


def main(arguments: Sequence[str]) -> None:
    """Run the command."""
    parser = parser_for("mine", "Find the frequent itemsets or, with --min-confidence, the rules.")
    parser.add_argument("-o", "--output", metavar="FILE", help=".csv; without it, the top is shown")
    parser.add_argument("--algorithm", choices=MINERS, default="eclat")
    parser.add_argument("--only", choices=("closed", "maximal"))
    parser.add_argument("--sort-by", metavar="MEASURE", default="lift", help="for rules")
    options = parser.parse_args(arguments)
    db = load(options)
    run = MINERS[options.algorithm](db, **given(options, "min_support", "min_count", "limit"))
    print(f"{db.note} {run.settings}".strip(), file=sys.stderr)
    run = getattr(run, options.only)() if options.only else run
    result = run.itemsets
    if options.min_confidence is not None:
        rules = run.rules(**given(options, "min_confidence", "max_consequent", "limit"))
        result = rules.sort_by(options.sort_by)
    if options.output:
        result.to_csv(options.output)
    else:
        print(result)

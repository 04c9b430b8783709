"""`apriori-lab mine`: frequent itemsets or rules, as a table."""

import sys
from collections.abc import Sequence
from typing import cast

from ..runs.itemsets import Itemsets
from ..topics.miner.run import MiningRun
from ..topics.registry import MINERS, QUICKEST
from ..topics.rules.recommending import Recommendations
from ..topics.rules.rule_list import RuleList
from .algorithms import add_algorithms, request, start
from .arguments import need_rules, parser_for, typed_items

ONLY = {"closed": MiningRun.closed, "maximal": MiningRun.maximal}


def main(arguments: Sequence[str]) -> None:
    """Run the command."""
    parser = parser_for("mine", "Find the frequent itemsets or, with --min-confidence, the rules.")
    parser.add_argument("-o", "--output", metavar="FILE", help=".csv; without it, the top is shown")
    add_algorithms(parser, MINERS, default=QUICKEST.name)
    parser.add_argument("--only", choices=ONLY)
    parser.add_argument("--sort-by", metavar="MEASURE", default="lift", help="for rules")
    parser.add_argument(
        "--recommend", nargs="+", metavar="ITEM", help="what the rules would add to this basket"
    )
    options = parser.parse_args(arguments)
    need_rules(options, "recommend")
    asked = request(options)
    found = cast(MiningRun, start(options, MINERS))
    print(f"{found.db.note} {found.settings}".strip(), file=sys.stderr)
    run = ONLY[options.only](found) if options.only else found
    result: Itemsets | RuleList | Recommendations = run.itemsets
    if options.min_confidence is not None:
        rules = run.rules(**asked.confidence)
        if options.min_lift or options.consequents:
            print(rules.settings, file=sys.stderr)
        if options.recommend:
            result = rules.recommend(typed_items(options.recommend))
        else:
            result = rules.sort_by(options.sort_by)
    if options.output:
        result.to_csv(options.output)
    else:
        print(result)

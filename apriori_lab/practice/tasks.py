"""Each kind of exercise: what it asks about some baskets, and whether that is worth asking."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from itertools import combinations
from typing import Any, NamedTuple

from ..data.items import Itemset
from ..data.thresholds import percent
from ..data.transactions import Transactions
from ..data.words import agree
from ..runs.apriori import apriori
from ..runs.eclat import eclat
from ..runs.fp_growth import fp_growth
from ..runs.hash_tree import hash_tree
from ..runs.ms_apriori import ms_apriori
from ..runs.run import Run
from ..trace.naming import Naming
from . import reasons
from .parts import Base, Candidates, Itemsets, Leaves, Number, Order, Part, Paths, Rules, Tids

MIN_CONFIDENCE = Fraction(7, 10)


class Task(NamedTuple):
    """`effort` is how much there is to write, or 0 if the task would teach little."""

    statement: str
    parts: list[Part]
    run: Run
    effort: int


def frequent_itemsets(db: Transactions, min_count: int) -> Task:
    run = apriori(db, min_count=min_count)
    fate = partial(reasons.fate, run)
    part = Itemsets("frequent", "List the frequent itemsets.", run.itemsets.in_order(), fate)
    worth = run.work["pruned"] and max(map(len, run.itemsets)) > 2
    return Task(
        f"Run Apriori with a minimum count of {min_count}.",
        [part],
        run,
        len(run.itemsets) * bool(worth),
    )


def candidates(db: Transactions, min_count: int) -> Task:
    run = apriori(db, min_count=min_count)
    pairs = [itemset for itemset in run.itemsets.in_order() if len(itemset) == 2]
    if len(pairs) < 2:
        return Task("", [], run, 0)
    joined, pruned = run.level(3).joined, run.level(3).pruned
    join, pruning = partial(reasons.join, run), partial(reasons.pruning, run)
    statement = (
        f"With a minimum count of {min_count}, the frequent pairs are "
        f"{', '.join(map(Naming(db).basket, pairs))}. Apriori joins two of them if they "
        "have the same first item."
    )
    parts: list[Part] = [
        Candidates("joined", "Which candidates does the join make?", joined, join),
        Candidates("pruned", "Which of those are pruned?", pruned, pruning),
    ]
    return Task(statement, parts, run, len(joined) * (0 < len(pruned) < len(joined)))


def lattice(db: Transactions, min_count: int) -> Task:
    run, nodes = apriori(db, min_count=min_count), 2 ** len(db.items)
    rare = [c for level in run.levels for c in level.counts if c not in run.itemsets]
    never = nodes - 1 - len(run.itemsets) - len(rare)
    frequent, fate = list(run.itemsets.in_order()), partial(reasons.fate, run)

    def ratio(name: str, prompt: str, number: int, label: str) -> Number:
        working = f"{number} of the {nodes} nodes {agree(number, 'is', 'are')} labelled {label}."
        return Number(name, prompt, Fraction(number, nodes), partial(reasons.fixed, working))

    statement = (
        f"Run Apriori with a minimum count of {min_count}, and label each node of the lattice: F "
        "if it is frequent, I if it is counted and found infrequent, and N if it is never counted. "
        f"The empty set counts as frequent, and both ratios are out of all {nodes} nodes."
    )
    parts: list[Part] = [
        Itemsets("F", "Which nodes, other than the empty set, are F?", frequent, fate),
        Itemsets("I", "Which are I?", rare, fate),
        ratio("pruning_ratio", "What share is N (the pruning ratio)?", never, "N"),
        ratio("false_alarm_rate", "What share is I (the false alarm rate)?", len(rare), "I"),
    ]
    return Task(
        statement, parts, run, len(run.itemsets) * bool(run.work["pruned"] and len(rare) > 1)
    )


def largest_level(db: Transactions, min_count: int) -> Task:
    """A hash tree of the level with most candidates, probed by the longest basket."""
    run = apriori(db, min_count=min_count)
    return hash_tree_task(max((list(level.counts) for level in run.levels), key=len), db.longest())


def hash_tree_task(itemsets: Sequence[Itemset], basket: Itemset) -> Task:
    run = hash_tree(itemsets, basket)
    naming, shape = Naming(run.db), run.hashing
    branches = "; ".join(
        f"branch {b} takes {naming.names(i for i in run.db.items if shape.branch[i] == b)}"
        for b in sorted(set(shape.branch.values()))
    )
    statement = (
        "Put these candidates into a hash tree, in this order: "
        f"{', '.join(map(naming.basket, itemsets))}. At each node, {branches}. A leaf with more "
        f"than {shape.leaf_size} candidates splits, if they have an item left to hash. Then probe "
        f"the tree with the basket {naming.basket(basket)}, hashing no item that has too few "
        "items after it."
    )
    leaf, end = partial(reasons.leaf, run), partial(reasons.ending, run)
    compared = sum(map(len, run.visited))
    parts: list[Part] = [
        Leaves("leaves", "List the leaves, each with its candidates.", run.leaves, leaf),
        Number("compared", "With how many candidates is the basket compared?", compared, end),
        Candidates(
            "matched", "Which candidates does it hold?", run.matched, partial(reasons.match, run)
        ),
    ]
    worth = len(run.leaves) > 3 and 1 < len(run.matched) < compared < len(itemsets)
    return Task(statement, parts, run, len(run.leaves) * worth)


def _fp_statement(run: Any) -> str:
    order = Naming(run.db).names(run.order)
    return (
        f"Build the FP-tree with a minimum count of {run.min_count} and the item order {order}. "
        "Write a node as its path from the root and its count, as in ab:3."
    )


def fp_tree(db: Transactions, min_count: int) -> Task:
    run = fp_growth(db, min_count=min_count)
    tree = run.tree()
    explain = partial(reasons.node, run, ())
    worth = sum(len(path) == 1 for path in tree) > 1 and max(map(len, tree)) > 2
    return Task(
        _fp_statement(run),
        [Paths("tree", "List its nodes.", tree, explain)],
        run,
        len(tree) * worth,
    )


def pattern_base(db: Transactions, min_count: int) -> Task:
    run = fp_growth(db, min_count=min_count)
    if not run.order:
        return Task("", [], run, 0)
    suffix = tuple(run.order[-1:])
    base, tree, name = run.pattern_base(suffix), run.tree(suffix), Naming(db).basket(suffix)
    in_base, in_tree = (
        partial(reasons.pattern_base, run, suffix),
        partial(reasons.node, run, suffix),
    )
    parts: list[Part] = [
        Base("base", f"List the conditional pattern base of {name}.", base, in_base),
        Paths(
            "tree", "List the nodes of its conditional tree, which keeps that order.", tree, in_tree
        ),
    ]
    loses = {item for path in base for item in path} - {path[-1] for path in tree}
    return Task(
        _fp_statement(run), parts, run, (len(base) + len(tree)) * bool(loses and len(tree) > 1)
    )


def eclat_task(db: Transactions, min_count: int) -> Task:
    run, naming = eclat(db, min_count=min_count), Naming(db)
    first = next(iter(run.itemsets), ())
    if not first:
        return Task("", [], run, 0)
    own = {c: n for c, n in run.itemsets.in_order().items() if set(first) <= set(c)}
    asked = [*[c for c in own if len(c) == 2][:2], *[c for c in own if len(c) == 3][:1]]
    in_class = partial(reasons.in_class, run, first[0])
    parts: list[Part] = [
        Tids(
            f"t({naming.names(c)})",
            f"What is the tid-list of {naming.basket(c)}?",
            run.tids(c),
            partial(reasons.tid_list, run, c),
        )
        for c in asked
    ]
    parts.append(
        Itemsets(
            "class", f"List the frequent itemsets that hold {naming.names(first)}.", own, in_class
        )
    )
    worth = len(asked) == 3 and len(own) < 2 ** (len(db.items) - 1)
    return Task(f"Run ECLAT with a minimum count of {min_count}.", parts, run, len(own) * worth)


def rules(db: Transactions, min_count: int) -> Task:
    found = apriori(db, min_count=min_count)
    whole = max(found.itemsets.in_order(), key=len, default=())
    run = found.rules(MIN_CONFIDENCE)
    if len(whole) < 2:
        return Task("", [], run, 0)
    own = [(r.antecedent, r.consequent) for r in run if {*r.antecedent, *r.consequent} == {*whole}]
    sides = [h for m in range(1, len(whole)) for h in combinations(whole, m)]
    fates = [run.why([i for i in whole if i not in h], h).fate for h in sides]
    skipped = fates.count("skipped")
    explain, saved = partial(reasons.rule, run, whole), partial(reasons.savings, run, whole)
    statement = (
        f"{Naming(db).basket(whole)} is frequent. Use ap-genrules, from the one-item consequents "
        f"up, with a minimum confidence of {percent(MIN_CONFIDENCE)}."
    )
    parts: list[Part] = [
        Rules("rules", "List the confident rules that split this itemset in two.", own, explain),
        Number("skipped", "How many of its rules need no evaluation?", skipped, saved),
    ]
    return Task(statement, parts, run, len(sides) * bool(skipped and len(own) > 1))


def closed_maximal(db: Transactions, min_count: int) -> Task:
    found = apriori(db, min_count=min_count)
    closed, maximal = found.closed(), found.maximal()
    fate = partial(reasons.fate, closed)
    parts: list[Part] = [
        Itemsets(
            run.kind, f"List the {run.kind} frequent itemsets.", [*run.itemsets.in_order()], fate
        )
        for run in (closed, maximal)
    ]
    worth = 1 < len(maximal.itemsets) < len(closed.itemsets) < len(found.itemsets) - 1
    return Task(f"The minimum count is {min_count}.", parts, closed, len(found.itemsets) * worth)


def ms_apriori_task(db: Transactions, min_count: int) -> Task:
    counts = db.counts
    ranked = sorted(db.items, key=counts.__getitem__)
    # The rarest items get the given minimum, and each commoner one a little more.
    needs = {item: min(len(db), min_count + max(0, i - 1)) for i, item in enumerate(ranked)}
    run = ms_apriori(db, {item: Fraction(need, len(db)) for item, need in needs.items()})
    minimums = ", ".join(f"{db.names[item]}: {needs[item]}" for item in db.items)
    seed, fate = partial(reasons.seed, run), partial(reasons.fate, run)
    statement = (
        f"Run MSApriori with these minimum counts: {minimums}. Items with equal minimums are "
        "sorted by name."
    )
    parts: list[Part] = [
        Order("seeds", "What is the seed list L, in order?", run.seeds, seed),
        Itemsets("frequent", "List the frequent itemsets.", run.itemsets.in_order(), fate),
    ]
    subsets = (s for c in run.itemsets if c[1:] for s in combinations(c, len(c) - 1))
    worth = any(subset not in run.itemsets for subset in subsets)
    return Task(statement, parts, run, len(run.itemsets) * worth)


def measures(db: Transactions, min_count: int) -> Task:
    pairs = [c for c in eclat(db, min_count=min_count).itemsets.in_order() if len(c) == 2]
    a, b = pairs[0] if pairs else (db.items * 2)[:2]
    table, naming = db.table([a], [b]), Naming(db)
    names = ["support", "confidence", "lift", "cosine", "odds_ratio"][: max(3, len(db.items) - 1)]

    def part(name: str) -> Part:
        ((_, value, formula, numbers, _),) = table.measures(name).rows
        working = partial(reasons.fixed, f"It is {formula} = {numbers} = {value}.")
        return Number(name, f"What is its {name.replace('_', ' ')}?", table.measure(name), working)

    statement = (
        f"Make the contingency table of the rule {naming.arrow((a,), (b,))}. "
        "Give each measure as a fraction, or to two decimal places."
    )
    worth = all(table.cells) and table.measure("lift") != 1
    return Task(statement, list(map(part, names)), table.replay(), len(names) * worth)

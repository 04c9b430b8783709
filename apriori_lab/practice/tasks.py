"""Each kind of exercise: what it asks about some baskets, and whether that is worth asking."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import combinations
from typing import Any, NamedTuple

from ..data.items import Itemset
from ..data.thresholds import percent
from ..data.transactions import Transactions
from ..runs.apriori import apriori
from ..runs.eclat import eclat
from ..runs.fp_growth import fp_growth
from ..runs.hash_tree import hash_tree
from ..runs.ms_apriori import ms_apriori
from ..runs.run import Run
from ..trace.naming import Naming
from .parts import Base, Itemsets, Leaves, Number, Order, Part, Paths, Reason, Rules, Tids

MIN_CONFIDENCE = Fraction(7, 10)


class Task(NamedTuple):
    """`effort` is how much there is to write, or 0 if the task would teach little."""

    statement: str
    parts: list[Part]
    run: Run
    effort: int


def why(run: Any) -> Callable[[Any], Reason]:
    """Explain an itemset by its fate."""

    def explain(itemset: Itemset) -> Reason:
        found = run.why(itemset)
        return Reason(found.text, found.step if found.run is run else None)

    return explain


def told(run: Run, wanted: Callable[[Any], bool], otherwise: str = "") -> Reason:
    """The sentence of the last step whose event is the one wanted."""
    steps = [i for i, step in enumerate(run.trace) if wanted(step.event)]
    return Reason(run.trace[steps[-1]].text, steps[-1]) if steps else Reason(otherwise)


def frequent_itemsets(db: Transactions, min_count: int) -> Task:
    run = apriori(db, min_count=min_count)
    part = Itemsets("frequent", "List the frequent itemsets.", run.itemsets.in_order(), why(run))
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

    def fate(kind: str) -> Callable[[Itemset], Reason]:
        def explain(itemset: Itemset) -> Reason:
            if len(itemset) != 3:
                return Reason("A candidate at level 3 has three items.")
            found = told(run, lambda e: e.kind in kind and getattr(e, "candidate", 0) == itemset)
            return found if found.text else why(run)(itemset)

        return explain

    statement = (
        f"With a minimum count of {min_count}, the frequent pairs are "
        f"{', '.join(map(Naming(db).basket, pairs))}. Apriori joins two of them if they "
        "have the same first item."
    )
    parts: list[Part] = [
        Itemsets("joined", "Which candidates does the join make?", joined, fate("joined")),
        Itemsets("pruned", "Which of those are pruned?", pruned, fate("pruned kept")),
    ]
    return Task(statement, parts, run, len(joined) * (0 < len(pruned) < len(joined)))


def lattice(db: Transactions, min_count: int) -> Task:
    run, nodes = apriori(db, min_count=min_count), 2 ** len(db.items)
    rare = [c for level in run.levels for c in level.counts if c not in run.itemsets]
    never = nodes - 1 - len(run.itemsets) - len(rare)

    def ratio(number: int, label: str) -> Callable[[None], Reason]:
        return lambda _: Reason(f"{number} of the {nodes} nodes are labelled {label}.", -1)

    statement = (
        f"Run Apriori with a minimum count of {min_count}, and label each node of the lattice: F "
        "if it is frequent, I if it is counted and found infrequent, and N if it is never counted. "
        f"The empty set counts as frequent, and both ratios are out of all {nodes} nodes."
    )
    parts: list[Part] = [
        Itemsets(
            "F",
            "Which nodes, other than the empty set, are F?",
            [*run.itemsets.in_order()],
            why(run),
        ),
        Itemsets("I", "Which are I?", rare, why(run)),
        Number(
            "pruning_ratio",
            "What share is N (the pruning ratio)?",
            Fraction(never, nodes),
            ratio(never, "N"),
        ),
        Number(
            "false_alarm_rate",
            "What share is I (the false alarm rate)?",
            Fraction(len(rare), nodes),
            ratio(len(rare), "I"),
        ),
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

    def leaf(members: Sequence[Itemset]) -> Reason:
        def moves(e: Any) -> bool:
            placed = e.kind == "candidate_placed" and e.candidate in members
            return placed or (e.kind == "leaf_split" and any(c in members for c, _ in e.moves))

        return told(run, moves, "Those are not among the candidates.")

    def end(_: object) -> Reason:
        return Reason(run.trace[-1].text, -1)

    compared = sum(map(len, run.visited))
    parts: list[Part] = [
        Leaves("leaves", "List the leaves, each with its candidates.", run.leaves, leaf),
        Number("compared", "With how many candidates is the basket compared?", compared, end),
        Itemsets("matched", "Which candidates does it hold?", run.matched, end),
    ]
    worth = len(run.leaves) > 3 and 1 < len(run.matched) < compared < len(itemsets)
    return Task(statement, parts, run, len(run.leaves) * worth)


def _fp_statement(run: Any) -> str:
    order = Naming(run.db).names(run.order)
    return (
        f"Build the FP-tree with a minimum count of {run.min_count} and the item order {order}. "
        "Write a node as its path from the root and its count, as in ab:3."
    )


def _node(run: Run, first: int, last: int) -> Callable[[Itemset], Reason]:
    def explain(path: Itemset) -> Reason:
        steps = [
            i for i in range(first, last + 1) if getattr(run.trace[i].event, "path", 0) == path
        ]
        steps = [i for i in steps if run.trace[i].event.kind.startswith("node_")]
        if not steps:
            return Reason("No path that goes into this tree starts that way.", last)
        return Reason(run.trace[steps[-1]].text, steps[-1])

    return explain


def fp_tree(db: Transactions, min_count: int) -> Task:
    run = fp_growth(db, min_count=min_count)
    tree = run.tree()

    def explain(path: Itemset) -> Reason:
        return _node(run, 0, run.step(phase="build") if tree else 0)(path)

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

    def in_base(_: Itemset) -> Reason:
        return told(run, lambda e: e.kind == "base_collected" and e.suffix == suffix)

    def in_tree(path: Itemset) -> Reason:
        return _node(run, in_base(path).step or 0, run.step(suffix=suffix))(path)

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

    def lists(itemset: Itemset) -> Callable[[str], Reason]:
        return lambda _: told(
            run, lambda e: e.kind == "intersected" and set(e.union.itemset) == set(itemset)
        )

    def in_class(itemset: Itemset) -> Reason:
        return (
            why(run)(itemset)
            if set(first) <= set(itemset)
            else Reason(f"It lacks {naming.names(first)}.")
        )

    parts: list[Part] = [
        Tids(
            f"t({naming.names(c)})",
            f"What is the tid-list of {naming.basket(c)}?",
            run.tids(c),
            lists(c),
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

    def explain(rule: tuple[Itemset, Itemset]) -> Reason:
        if {*rule[0], *rule[1]} != {*whole} or not all(rule) or {*rule[0]} & {*rule[1]}:
            return Reason("It does not split that itemset in two.")
        return Reason((reason := run.why(*rule)).text, reason.step if reason.run is run else None)

    def saved(_: None) -> Reason:
        return told(run, lambda e: e.kind == "itemset_done" and e.itemset == whole)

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
    parts: list[Part] = [
        Itemsets(
            "closed",
            "List the closed frequent itemsets.",
            [*closed.itemsets.in_order()],
            why(closed),
        ),
        Itemsets(
            "maximal",
            "List the maximal frequent itemsets.",
            [*maximal.itemsets.in_order()],
            why(closed),
        ),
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

    def seed(item: Any) -> Reason:
        return told(run, lambda e: e.kind == "seed_tested" and e.item == item)

    statement = (
        f"Run MSApriori with these minimum counts: {minimums}. Items with equal minimums are "
        "sorted by name."
    )
    parts: list[Part] = [
        Order("seeds", "What is the seed list L, in order?", run.seeds, seed),
        Itemsets("frequent", "List the frequent itemsets.", run.itemsets.in_order(), why(run)),
    ]
    subsets = (s for c in run.itemsets if c[1:] for s in combinations(c, len(c) - 1))
    worth = any(subset not in run.itemsets for subset in subsets)
    return Task(statement, parts, run, len(run.itemsets) * worth)


def measures(db: Transactions, min_count: int) -> Task:
    pairs = [c for c in eclat(db, min_count=min_count).itemsets.in_order() if len(c) == 2]
    a, b = pairs[0] if pairs else (db.items * 2)[:2]
    table, naming = db.table([a], [b]), Naming(db)
    names = ["support", "confidence", "lift", "cosine", "odds_ratio"][: max(3, len(db.items) - 1)]

    def working(name: str) -> Callable[[None], Reason]:
        ((_, value, formula, numbers, _),) = table.measures(name).rows
        return lambda _: Reason(f"It is {formula} = {numbers} = {value}.", -1)

    parts: list[Part] = [
        Number(name, f"What is its {name.replace('_', ' ')}?", table.measure(name), working(name))
        for name in names
    ]
    statement = (
        f"Make the contingency table of the rule {naming.arrow((a,), (b,))}. "
        "Give each measure as a fraction, or to two decimal places."
    )
    worth = all(table.cells) and table.measure("lift") != 1
    return Task(statement, parts, table.replay(), len(names) * worth)

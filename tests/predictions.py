"""Runs that have every kind of question, and each question's right answers by brute force."""

import random
from fractions import Fraction
from functools import cache
from itertools import combinations
from typing import NamedTuple

import apriori_lab as al
from apriori_lab.engine.questions import questions
from tests.cases import HOMEWORK, made_up
from tests.helpers import random_minimums

TOPICS = [
    "apriori",
    "ms_apriori",
    "hash_tree",
    "eclat",
    "fp_growth",
    "rules",
    "closed",
    "recover",
    "table",
]
CASES = [*HOMEWORK, *range(40)]
APRIORIS = [
    {"counting": "hash_tree", "leaf_size": 2},
    {"counting": "bitmaps", "candidates": "F(k-1)xF1"},
    {"counting": "naive", "ordered": False},
    {"counting": "subsets", "candidates": "brute_force"},
]


class Asked(NamedTuple):
    """A question, with the right answers: words, numbers, or tuples of items or branches."""

    kind: str
    step: int
    question: object
    right: set


def run_of(topic, db, min_count, seed):
    """A run, and the options that the oracle needs."""
    found = al.eclat(db, min_count=min_count, diffsets=seed % 2 == 1)
    match topic:
        case "apriori":
            options = APRIORIS[seed % (4 if len(db.items) < 7 else 3)]
            return al.apriori(db, min_count=min_count, **options), options
        case "ms_apriori":
            options = random_minimums(seed, db.items)
            if seed % 2:  # so high that some items are no seeds
                for item in db.items:
                    options["minimums"][item] += Fraction(2, 5)
            return al.ms_apriori(db, **options), options
        case "hash_tree":
            candidates = list(combinations(db.items[:6], 2 + seed % 2))
            options = {"leaf_size": 1 + seed % 3}
            return al.hash_tree(candidates, db.longest(), **options), options
        case "eclat":
            return found, {}
        case "fp_growth":
            return al.fp_growth(db, min_count=min_count), {}
        case "rules":
            confidence = Fraction(random.Random(seed).choice([50, 60, 70]), 100)
            return found.rules(confidence), {"confidence": confidence}
        case "closed":
            return found.closed(), {}
        case "recover":
            return (found.maximal() if seed % 2 else found.closed()).recover(), {}
        case "table":
            sides = db.items[:1], db.items[1:3]
            return db.table(*sides).replay(), {"sides": sides}


@cache
def asked_in(topic, name):
    """A run and its questions: of some homework; or of a seed, on letters or on made-up names."""
    seed = list(HOMEWORK).index(name) if name in HOMEWORK else name
    if name in HOMEWORK:
        db, min_count = HOMEWORK[name]
    elif seed % 10 == 9:
        db, min_count = made_up(seed, most_itemsets=40)
    else:
        chance = random.Random(seed)
        baskets = [chance.sample("abcde", chance.randint(1, 5)) for _ in range(7)]
        db, min_count = al.Transactions(baskets), chance.randint(2, 4)
    run, options = run_of(topic, db, min_count, seed)
    return run, list(Oracle(run, db, min_count, options))


def items_of(run):
    """In the order of their positions in a key."""
    return run._board.naming.db.items


def in_items(run, question, key):
    """One of a question's keys, as the oracle writes it."""
    field = question.field
    if key in question.words:
        return key
    if field["kind"] == "choice":
        return field["options"][int(key)]
    numbers = tuple(map(int, key.split(",")))
    return numbers if field["kind"] == "branches" else tuple(items_of(run)[n] for n in numbers)


def subsets(items):
    return [s for size in range(1, len(items)) for s in combinations(items, size)]


def yes_or_no(so):
    return {"yes" if so else "no"}


class Oracle:
    """From an event it takes what the question is about, and never the outcome."""

    def __init__(self, run, db, min_count, options):
        self.run, self.db, self.min_count, self.options = run, db, min_count, options
        self.baskets = {tid: set(basket) for tid, basket in db.rows()}
        self.events = [step.event for step in run.trace]
        self.is_ms = "minimums" in self.options

    def __iter__(self):
        for step, question in questions(self.run._board).items():
            self.step, self.question = step, question
            event = self.events[self.step]
            right = getattr(self, event.kind)(event)
            kind = f"{self.run.title.split()[0]} {event.kind} {self.question.field['kind']}"
            yield Asked(kind, self.step, self.question, right)

    def count(self, items):
        return sum(basket.issuperset(items) for basket in self.baskets.values())

    def mis(self, items):
        return min(self.options["minimums"][item] for item in items)

    def need(self, items):
        return self.mis(items) * len(self.baskets) if self.is_ms else self.min_count

    def frequent(self, items):
        return self.count(items) >= self.need(items)

    def since(self, *kinds):
        """The last event of one of these kinds, and those from there to the question."""
        start = max(i for i in range(self.step) if self.events[i].kind in kinds)
        return self.events[start], self.events[start + 1 : self.step]

    # Apriori and MSApriori

    def judged(self, e):
        assert f"is in {self.count(e.candidate)} basket" in self.question.prompt
        return yes_or_no(self.frequent(e.candidate))

    def bitmap_counted(self, e):
        return {self.count(e.candidate)}

    def joined(self, e):
        return self.join(e.a, e.b)

    scan_stopped = joined

    def join(self, a, b):
        any_pair = self.options.get("candidates") == "F(k-1)xF1" or "ordered" in self.options
        joins = any_pair or a[:-1] == b[:-1]
        if self.question.field["kind"] == "itemset":
            return {self.db.itemset({*a, *b}) if joins else "none"}
        if not joins or (len(a) == 1 and min(self.count(a), self.count(b)) < self.need(a + b)):
            return {"not joined"}
        if (most := self.options["max_difference"]) is None:
            return {"joined"}
        counts = [self.count([item]) for item in a + b]
        close = Fraction(max(counts) - min(counts), len(self.baskets)) <= most
        return {"joined, and close enough" if close else "joined, but too far apart"}

    def seed_skipped(self, e):
        return self.join(*self.question.about)

    partner_too_rare = seed_skipped

    def seed_tested(self, e):
        order = self.since("items_sorted")[0].order
        so_far = order[: order.index(e.item) + 1]
        first = next((item for item in so_far if self.frequent([item])), None)
        return yes_or_no(first is not None and self.count([e.item]) >= self.need([first]))

    def pruned(self, e):
        if "confidence" in self.options:
            return {h for h in subsets(e.candidate) if not self.confident(h)} or {"none"}
        causes = {
            self.db.itemset(s)
            for s in subsets(e.candidate)
            if not self.frequent(s) and (not self.is_ms or self.mis(s) == self.mis(e.candidate))
        }
        return {"yes", *causes} if causes else {"no"}

    kept = excused = pruned

    def basket_counted(self, e):
        basket = self.baskets[e.tid]
        if self.question.about:
            return yes_or_no(basket.issuperset(*self.question.about))
        return {sum(map(basket.issuperset, self.since("level_pruned")[0].candidates))}

    def filtered_out(self, e):
        def allowed(items):
            wanted, apart = self.options["must_have"], self.options["cannot_be_together"]
            together = any(c and items.issuperset(c) for c in apart)
            return not together and (not wanted or not items.isdisjoint(wanted))

        def items(option):
            return set(option[1:-1].split(", "))

        return {o for o in self.question.field["options"] if not allowed(items(o))}

    # The hash tree

    def way(self, items):
        return tuple(items_of(self.run).index(item) % 3 for item in items)

    def candidate_placed(self, e):
        """A node has split if more candidates have passed through it than a leaf may hold."""
        size, k = self.options["leaf_size"], len(e.candidate)
        earlier = self.since("hash_tree_started")[1]
        ways = [self.way(x.candidate) for x in earlier if x.kind == "candidate_placed"]
        own = self.way(e.candidate)
        loads = [sum(way[:depth] == own[:depth] for way in ways) for depth in range(k + 1)]
        depth = next((d for d in range(k) if loads[d] <= size), k)
        if self.question.field["kind"] == "branches":
            return {own[:depth]}
        return yes_or_no(loads[depth] == size and depth < k)

    def leaf_split(self, e):
        (candidate,) = self.question.about
        return {self.way([candidate[len(e.path)]])}

    def leaf_reached(self, e):
        return {self.way(e.hashed)}

    # ECLAT

    def class_opened(self, e):
        *prefix, last = e.prefix.itemset
        order = [item for item, _ in self.since("lists_made")[0].order]
        return {sum(self.frequent([*prefix, item]) for item in order[order.index(last) + 1 :])}

    def intersected(self, e):
        return {self.count(e.a.itemset + e.b.itemset)}

    # FP-Growth

    def order(self):
        frequent = [item for item in self.db.items if self.frequent([item])]
        return sorted(frequent, key=lambda item: -self.count([item]))

    def above(self, suffix):
        return self.order()[: self.order().index(suffix[0])]

    def staying(self, suffix):
        return [item for item in self.above(suffix) if self.frequent([item, *suffix])]

    def basket_sorted(self, e):
        return {tuple(item for item in self.order() if item in self.baskets[e.tid]) or "none"}

    def node_created(self, e):
        earlier = self.since("items_ordered", "base_recounted")[1]
        paths = [x for x in earlier if x.kind in ("basket_sorted", "path_filtered")]
        return {sum(x.count for x in paths if x.path[: len(e.path)] == e.path)}

    node_shared = node_created

    def base_collected(self, e):
        outer = e.suffix[1:]
        items = [i for i in self.above(e.suffix) if not outer or i in self.staying(outer)]
        holders = [basket for basket in self.baskets.values() if basket.issuperset(e.suffix)]
        return {len({frozenset(basket.intersection(items)) for basket in holders} - {frozenset()})}

    def base_recounted(self, e):
        return {self.db.itemset(self.staying(self.since("suffix_found")[0].suffix)) or "none"}

    def single_path_found(self, e):
        items = self.staying(e.suffix)
        return {sum(self.frequent([*s, *e.suffix]) for s in [*subsets(items), items])}

    def combination_found(self, e):
        return {self.count(e.nodes + e.suffix)}

    # Rules

    def confident(self, consequent):
        whole = self.since("itemset_taken")[0].itemset
        base = self.count(set(whole) - set(consequent))
        return Fraction(self.count(whole), base) >= self.options["confidence"]

    def itemset_taken(self, e):
        return {len(subsets(e.itemset))}

    def rule_tested(self, e):
        return {"it is kept" if self.confident(e.consequent) else "it fails"}

    # Closed and maximal itemsets, and tables

    def larger(self, itemset):
        return [(*itemset, item) for item in self.db.items if item not in itemset]

    def supersets_checked(self, e):
        if not any(map(self.frequent, self.larger(e.itemset))):
            return {"closed and maximal"}
        same = self.count(e.itemset) in map(self.count, self.larger(e.itemset))
        return {"neither" if same else "closed, but not maximal"}

    def recovered(self, e):
        if "closed" in self.run.title:
            return {self.count(e.itemset)}
        known = self.since("recovery_started")[0].known
        return {max(self.count(c) for c, _ in known if set(e.itemset) < set(c))}

    def basket_placed(self, e):
        holds = (self.baskets[e.tid].issuperset(side) for side in self.options["sides"])
        return {"f" + "".join("₁" if held else "₀" for held in holds)}

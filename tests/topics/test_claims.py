"""Every kind of run, focus, why and marking is shown on random data, and each claim is checked.

The oracles are the baskets themselves, and the events of the whole run, recorded in full.
"""

import copy
import pickle
import random
import re
from fractions import Fraction
from functools import cache
from itertools import combinations, pairwise

import pytest

import apriori_lab as al
from apriori_lab.engine.recording import record
from apriori_lab.engine.scene import PLAYER
from apriori_lab.practice.exercise import Exercise
from apriori_lab.practice.setting import KINDS
from apriori_lab.runs.run import Run
from tests.helpers import APRIORI_OPTIONS, random_minimums

SEEDS = range(8)  # each mix of letters or names, few or many baskets, and few or many items
LETTERS = list("abcdefghijklmnopqrstuvwxyz")
FRUIT = "apple cherry fig grape kiwi lemon lime mango melon peach pear plum quince"
NAMES = [f"{kind} {fruit}" for fruit in FRUIT.split() for kind in ("dried", "fresh")]
COUNTED = "frequent", "too rare", "filtered"


def random_baskets(seed):
    """Some items always come with another, which gives single paths and ECLAT's shortcuts."""
    rng = random.Random(seed)
    named, long, wide = seed & 1, seed & 2, seed & 4
    items = rng.sample(NAMES if named else LETTERS, 23 if wide else rng.randint(3, 7))
    baskets = []
    for _ in range(rng.randint(31, 60) if long else rng.randint(24 if wide else 4, 30)):
        basket = {*rng.sample(items, rng.randint(0, 3)), *rng.sample(items[:5], rng.randint(0, 3))}
        baskets.append(basket | {items[0]} if items[1] in basket else basket)
    return [*baskets, set(items[:2])], rng.randint(1, 2) if wide else rng.randint(2, 6)


class Truth:
    """What is so, by the definitions."""

    def __init__(self, baskets, min_count):
        self.baskets, self.min_count = [set(basket) for basket in baskets], min_count
        self.items = sorted(set().union(*self.baskets))
        self.count = cache(lambda itemset: sum(itemset <= basket for basket in self.baskets))

    def frequent(self, itemset):
        return self.count(itemset) >= self.min_count

    def closed(self, itemset):
        return self.frequent(itemset) and self._best(itemset) < self.count(itemset)

    def maximal(self, itemset):
        return self.frequent(itemset) and self._best(itemset) < self.min_count

    def _best(self, itemset):
        return max((self.count(itemset | {i}) for i in self.items if i not in itemset), default=0)

    def check(self, text, counted=None):
        """Check each claim that a text makes about an itemset. Return how many there were."""
        claims = {
            r"is (?:pruned|never|made, but pruned|dropped without)": lambda x: (
                counted is None or x not in counted
            ),
            r"is (?:counted|frequent, but is left out)": lambda x: counted is None or x in counted,
            r"is (?:\w+: it|counted, and is too rare: it|frequent: it needs \d+, and|frequent,)? ?"
            r"(?:is )?in (?:only )?(\d+|no) basket": lambda x, n: self.count(x) == number(n),
            r"(?:is closed: its count is|has the same count,) (\d+)": lambda x, n: (
                self.count(x) == int(n)
            ),
        }
        if self.min_count:  # MSApriori has no one threshold
            claims |= {
                r"is frequent": self.frequent,
                r"(?:is infrequent|failed|is counted, and is too)": lambda x: not self.frequent(x),
                r"is maximal": self.maximal,
                r"is closed: .* more than (\d+)\. It is not maximal": lambda x, n: (
                    self.closed(x) and not self.maximal(x) and self._best(x) == int(n)
                ),
                r"is (?:neither closed|not closed)": lambda x: not self.closed(x),
            }
        checked = 0
        for pattern, holds in claims.items():
            for match in re.finditer(r"(?<!→ )\{([^{}…]+)\} " + pattern, text):
                assert holds(frozenset(match[1].split(", ")), *match.groups()[1:]), (match[0], text)
                checked += 1
        return checked


def number(word):
    return 0 if word == "no" else int(word)


def real_fates(run):
    """What the whole run does with each itemset that it comes to, from all of its events."""
    events, fates = [], {}
    events += record(run._mine, details=True).events

    def counted(itemset, frequent):
        fates[frozenset(itemset)] = "frequent" if frequent else "too rare"

    suffix = ()
    for e in events:
        match e.kind:
            case "level_generated":
                fates |= dict.fromkeys(map(frozenset, e.candidates), "pruned")
            case "level_counted":
                fates |= {frozenset(itemset): "too rare" for itemset, _ in e.counts}
            case "level_ended":
                fates |= {frozenset(itemset): "frequent" for itemset, _ in e.frequent}
            case "too_far_apart":
                fates[frozenset(e.candidate)] = "too far apart"
            case "filtered_out":
                fates[frozenset(e.itemset)] = "filtered"
            case "lists_made" | "items_ordered":
                fates |= {frozenset([item]): "too rare" for item, _ in e.dropped}
                if getattr(e, "shortcuts", False):  # the pairs are counted in bulk
                    pairs = combinations(dict(e.order), 2)
                    fates |= dict.fromkeys(map(frozenset, pairs), "too rare")
            case "intersected":
                counted(e.union.itemset, e.frequent)
            case "suffix_found":
                suffix = e.suffix
            case "item_recounted":
                counted((e.item, *suffix), e.frequent)
    return fates | dict.fromkeys(map(frozenset, run.itemsets), "frequent")


def check_step(why, itemset, whole):
    """The step is that of the first itemset, down the chain of causes, that the miner comes to."""
    link = why
    while link.fate in ("never made", "infrequent") and "it would need" not in link.text[:80]:
        itemset = frozenset(link.cause)
        link = whole.why(itemset)
    step, fate = why.run.trace[why.step], link.fate
    e = step.event
    match e.kind:
        case "judged":
            assert (set(e.candidate), fate) == (itemset, "frequent" if e.frequent else "too rare")
        case "intersected":
            assert (set(e.union.itemset), e.frequent) == (itemset, fate == "frequent")
            assert fate in COUNTED
        case "pruned":
            assert (set(e.candidate), set(e.missing), fate) == (itemset, {*link.cause}, "pruned")
        case "too_far_apart":
            assert (set(e.candidate), fate) == (itemset, "too far apart")
        case "filtered_out":
            assert (set(e.itemset), fate) == (itemset, "filtered")
        case "partner_too_rare":
            assert (set(e.pair), fate) == (itemset, "never made")
        case "seed_tested":
            assert ((e.item,), e.seed, fate) == (link.cause, False, "never made")
        case "lists_made" | "items_ordered":
            (item,) = itemset
            assert item in dict(e.order if fate == "frequent" else e.dropped)
        case "suffix_found" | "combination_found":
            assert ({*e.suffix, *getattr(e, "nodes", ())}, fate) == (itemset, "frequent")
        case "base_collected":
            (top,) = itemset - set(e.suffix)
            assert fate == "never met"
            assert set(e.suffix) < itemset
            assert not any(top in path for path, _ in e.base)
        case "base_recounted":
            before = (s.event for s in reversed(why.run.trace[: why.step]))
            suffix = next(b.suffix for b in before if b.kind == "base_collected")
            assert itemset in [{item, *suffix} for item, _ in e.dropped]
            assert fate == "too rare"
        case "level_ended" | "level_pruned" | "level_generated":
            assert why.run is whole
            assert (e.k, fate in COUNTED) == (len(itemset), e.kind == "level_ended")
        case "prefix_mined" | "item_mined":
            turns = [s.event.item for s in whole.trace if s.event.kind == e.kind]
            assert why.run is whole
            assert e.item == next(item for item in turns if item in itemset)
        case _:
            pytest.fail(f"{why} leads to {step}")


def check_picture(why, fates, truth):
    """A node has a count just if it was counted. Only letters are their own labels."""
    (scene,) = why._stage(PLAYER).scenes
    badges = {node: badge.track.content for node, badge in scene._badges.items()}
    styles = {"frequent": "frequent", "too rare": "infrequent", "filtered": "implied"}
    for node in set(scene.layers[2]) - set(scene._badges.values()):
        itemset = frozenset(node.track.content)
        fate = fates.get(itemset)
        assert node.track.style.split()[0] == styles.get(fate, "pruned")
        assert badges.get(node) == (str(truth.count(itemset)) if fate in COUNTED else None)


def show(thing):
    """Show a thing as Jupyter does. Its copies are the same, whether made before or after."""
    before = pickle.dumps(thing)
    html = html_of(thing)
    after = pickle.loads(pickle.dumps(thing))
    for twin in pickle.loads(before), after:
        assert repr(twin) == repr(thing)
    if isinstance(thing, Run):
        assert after.trace == thing.trace
    elif isinstance(thing, Exercise):
        assert html_of(after) == html
    else:
        assert (after, after.step, after.run.trace) == (thing, thing.step, thing.run.trace)


def html_of(thing):
    if hasattr(thing, "_repr_mimebundle_"):
        return thing._repr_mimebundle_()["text/html"]
    return thing._repr_html_()


def some_itemsets(rng, truth, among, number):
    """Random ones, and ones that nearly are in a basket, since those get furthest."""
    itemsets = []
    for _ in range(number):
        inside = sorted(rng.choice(truth.baskets) & set(among))
        near = [*rng.sample(inside, rng.randint(0, len(inside))), rng.choice(among)]
        itemsets += [near, rng.sample(among, rng.randint(1, min(len(among), rng.choice([3, 9]))))]
    return list(dict.fromkeys(map(frozenset, itemsets)))


def mine(miner, seed, baskets, min_count):
    rng, items = random.Random(seed), sorted(set().union(*baskets))
    if miner == "apriori":
        options = APRIORI_OPTIONS[seed * 7 % len(APRIORI_OPTIONS)]
        if len(items) > 7:
            options = options | {"counting": "bitmaps"}
        hashes = rng.choice([None, lambda item: ord(item[-1])])
        return al.apriori(baskets, min_count=min_count, hash_function=hashes, **options)
    if miner == "eclat":
        return al.eclat(baskets, min_count=min_count, diffsets=rng.random() < 0.5)
    if miner == "fp_growth":
        order = rng.choice([None, rng.sample(items, len(items))])
        return al.fp_growth(baskets, min_count=min_count, order=order)
    options = random_minimums(seed, items)
    halved = {item: share / 2 for item, share in options["minimums"].items()}
    minimums = rng.choice([halved, lambda support: max(support / 3, Fraction(1, 20))])
    return al.ms_apriori(baskets, **options | {"minimums": minimums})


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("miner", ["apriori", "eclat", "fp_growth", "ms_apriori"])
def test_a_miner_its_focus_and_its_whys(miner, seed):
    rng, (baskets, min_count) = random.Random(seed), random_baskets(seed)
    truth = Truth(baskets, None if miner == "ms_apriori" else min_count)
    run = mine(miner, seed, baskets, min_count)
    fates = real_fates(run)
    counted = {itemset for itemset, fate in fates.items() if fate in COUNTED}
    chosen = rng.sample(truth.items, min(len(truth.items), rng.randint(2, 5)))
    focus = run.focus(chosen[:1]).focus(chosen)
    assert focus.itemsets == {c: n for c, n in run.itemsets.items() if set(c) <= set(chosen)}
    for shown in run, focus:
        show(shown)
        for step in shown.trace:
            truth.check(step.text, counted)

    examples = {}
    for itemset in some_itemsets(rng, truth, truth.items, 6) + some_itemsets(rng, truth, chosen, 2):
        why = rng.choice([run, focus]).why(rng.choice([itemset, ", ".join(sorted(itemset))]))
        assert why == run.why(itemset)
        never = "never met" if why.cause is None else "never made", "infrequent"
        assert why.fate in ([fates[itemset]] if itemset in fates else never), why
        assert truth.check(why.text, counted)
        check_step(why, itemset, run)
        if not seed & 1:
            check_picture(why, fates, truth)
        examples[why.fate] = why
    show(examples[rng.choice(sorted(examples))])


@pytest.mark.parametrize("miner", [al.apriori, al.eclat, al.fp_growth, al.ms_apriori])
def test_an_itemset_too_long_for_a_focus_is_decided_in_the_outline(miner):
    """abcdefgh is frequent. Each subset of stuvwxyz is too, but no basket holds it all."""
    baskets = [LETTERS[:8], *combinations(LETTERS[-8:], 7)]
    if miner is al.ms_apriori:
        run = miner(baskets, {}, default=Fraction(1, len(baskets)))
    else:
        run = miner(baskets, min_count=1)
    fates = real_fates(run)
    for itemset in frozenset(LETTERS[:8]), frozenset(LETTERS[-8:]):
        why = run.why(itemset)
        assert (why.fate, why.run) == (fates.get(itemset, "never met"), run)
        check_step(why, itemset, run)
    rule = run.rules(1, max_consequent=1).why("abcdefg", "h")
    assert rule.run.trace[rule.step].text.startswith("The itemset of 8 items gives 8 rules")
    if miner is not al.ms_apriori:
        why = run.maximal().why("abcdefgh")
        assert why.run.trace[why.step].text.startswith("Of 1 frequent 8-itemset, 1 is closed")


@pytest.mark.parametrize("seed", SEEDS)
def test_closed_and_maximal_itemsets_and_the_way_back(seed):
    rng, (baskets, min_count) = random.Random(seed), random_baskets(seed)
    truth, kind = Truth(baskets, min_count), rng.choice(["closed", "maximal"])
    run = mine(rng.choice(["apriori", "eclat", "fp_growth"]), seed, baskets, min_count)
    chosen = sorted(max(truth.baskets, key=len))[: rng.randint(1, 4)]
    whole, part = getattr(run, kind)(), getattr(run.focus(chosen), kind)()
    at_least = {
        c: max(n for kept, n in whole.itemsets.items() if set(c) <= set(kept)) for c in run.itemsets
    }
    for condensed, items in (whole, truth.items), (part, chosen):
        frequent = {c: n for c, n in run.itemsets.items() if set(c) <= set(items)}
        kept = {c: n for c, n in frequent.items() if getattr(truth, kind)(frozenset(c))}
        back = condensed.recover()
        assert condensed.itemsets == kept
        assert back.at_least == {c: at_least[c] for c in frequent}
        assert back.lost == {c: n for c, n in frequent.items() if n > back.at_least[c]}
        for shown in condensed, back:
            show(shown)
            for step in shown.trace:
                truth.check(step.text)

    table = [
        block
        for block in part.worked().blocks
        if hasattr(block, "rows") and "closed" in block.columns
    ]
    for name, *_, closed, maximal in table[0].rows if table else ():
        itemset = frozenset(name[1:-1].split(", "))
        assert (closed == "yes", maximal == "yes") == (
            truth.closed(itemset),
            truth.maximal(itemset),
        )
    assert part.recover().worked().blocks

    for itemset in some_itemsets(rng, truth, truth.items, 4) + some_itemsets(rng, truth, chosen, 2):
        why = rng.choice([whole, part]).why(itemset)
        assert truth.check(why.text)
        if not truth.frequent(itemset):
            assert why == run.why(itemset)
            continue
        fate = "closed" if truth.closed(itemset) else "not closed"
        assert why.fate == ("maximal" if truth.maximal(itemset) else fate)
        assert why.run.trace[why.step].text == why.text
    show(why)


@pytest.mark.parametrize("seed", SEEDS)
def test_rules(seed):
    rng, (baskets, min_count) = random.Random(seed), random_baskets(seed)
    truth, run = Truth(baskets, min_count), al.eclat(baskets, min_count=min_count)
    source = rng.choice([run, run, run.closed(), run.maximal()])
    least, most = Fraction(rng.randint(1, 7), 10), rng.choice([None, 1, 2])
    chosen = sorted(max(truth.baskets, key=len))[:4]
    rules = source.rules(least, max_consequent=most)
    parts = rules.focus(chosen), source.focus(chosen).rules(least, max_consequent=most)
    for part in parts:
        assert list(part) == [r for r in rules if {*r.antecedent, *r.consequent} <= set(chosen)]
    show(rules)
    show(parts[0])

    for itemset in [*some_itemsets(rng, truth, truth.items, 10), frozenset(truth.baskets[-1])]:
        if len(itemset) < 2:
            continue
        right = frozenset(rng.sample(sorted(itemset), rng.randint(1, len(itemset) - 1)))
        why = rng.choice([rules, *parts]).why(itemset - right, right)
        truth.check(why.text)
        if itemset not in source.itemsets:
            assert why.fate == "no itemset"
            continue
        sizes = range(1, min(len(right), most or len(right)) + 1)
        failing = [
            set(h)
            for m in sizes
            for h in combinations(right, m)
            if truth.count(itemset) < least * truth.count(itemset - set(h))
        ]
        e = why.run.trace[why.step].event
        if failing:
            assert why.fate == ("fails" if failing == [right] else "skipped")
            assert set(e.consequent) in failing
        else:
            assert why.fate == ("kept" if len(right) in sizes else "too long")
        if why.fate == "too long":
            assert (e.kind, set(e.itemset)) == ("itemset_done", itemset)
        else:
            assert {*e.antecedent, *e.consequent} == itemset
            assert set(e.consequent) == set(why.cause or right)
            assert f"{truth.count(itemset)}/{truth.count(frozenset(e.antecedent))}" in why.text
    show(why)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_hash_tree_and_a_table(seed):
    rng, (baskets, _) = random.Random(seed), random_baskets(seed)
    items = sorted(set().union(*baskets))
    pairs = list(combinations(items, 2))
    candidates, basket = rng.sample(pairs, min(len(pairs), 12)), max(baskets, key=len)
    run = al.hash_tree(candidates, basket, leaf_size=2, hash_function=lambda item: ord(item[-1]))
    compared = [step.event.candidate for step in run.trace if "compared" in step.event.kind]
    for candidate in candidates:
        why = run.why(", ".join(candidate))
        met = "matched" if set(candidate) <= basket else "compared"
        assert why.fate == (met if candidate in compared else "spared")
        assert getattr(run.trace[why.step].event, "candidate", None) == (
            candidate if candidate in compared else None
        )
    for shown in run, why, al.Transactions(baskets).table(items[0], items[1]).replay():
        show(shown)


def repeats(answer):
    return len(set(map(repr, answer))) < len(answer)


def mistakes(rng, part, items):
    """Answers that are wrong in one way each."""
    answer = part.answer
    if not isinstance(answer, list | tuple | dict):
        return [12345]
    wrong = [dict(list(answer.items())[:-1]) if isinstance(answer, dict) else answer[:-1]]
    stray = tuple(sorted(rng.sample(items, rng.randint(1, min(3, len(items))))))
    if isinstance(answer, dict):
        wrong += [answer | {stray: 99}, {key: count + 1 for key, count in answer.items()}]
    else:
        extra = {
            "Leaves": [stray],
            "Rules": (stray[:1], stray[1:]),
            "ItemOrder": stray[0],
            "Tids": 99,
        }
        wrong.append([*answer, extra.get(type(part).__name__, stray)])
        wrong += [[b, a, *answer[2:]] for a, b in pairwise(answer[:2]) if part.name == "seeds"]
    return [given for given in wrong if given != answer and not repeats(given)]


@pytest.mark.parametrize("seed", SEEDS[:2])
@pytest.mark.parametrize("kind", KINDS)
def test_marking(kind, seed):
    rng = random.Random(f"{kind} {seed}")
    items = (NAMES if seed & 1 else LETTERS)[: rng.randint(4, 8)]
    share, min_count = rng.uniform(0.4, 0.7), rng.randint(2, 4)
    baskets = [[i for i in items if rng.random() < share] for _ in range(rng.randint(4, 26))]
    baskets += [items[:3]] * min_count
    task = al.exercise(kind, transactions=baskets, min_count=min_count)
    truth = Truth(baskets, None if kind == "ms_apriori" else min_count)
    right = {part.name: part.answer for part in task.parts}
    counted = None
    if hasattr(task.run, "threshold") or kind == "ms_apriori":
        counted = {c for c, fate in real_fates(task.run).items() if fate in COUNTED}
    show(task)
    twin = copy.deepcopy(task)
    result = twin.check(right)
    assert result.correct
    for part in task.parts:
        for given in mistakes(rng, part, list(task.run.db.items)):
            result = task.check(right | {part.name: given})
            assert not result.correct
            assert result == twin.check(right | {part.name: given})
            assert ". " in result.feedback, "a reason follows what is wrong"
            truth.check(result.feedback, counted)
            if "No path that goes" in result.feedback:
                assert "does not belong" in result.feedback
    show(result)

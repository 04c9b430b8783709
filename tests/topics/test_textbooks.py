"""Values printed in the sources that apriori_lab.datasets credits."""

import pytest

import apriori_lab as al
from apriori_lab.topics.candidates.algorithm import join, prune
from tests.helpers import events, named, table, words

D = al.datasets

FREQUENT = [
    (D.agrawal_srikant, 2, "1:2 2:3 3:3 5:3 13:2 23:2 25:3 35:2 235:2"),
    (D.eight_baskets, 3, "b:6 c:6 j:4 m:5 bc:5 bm:4 cj:3 cm:3 bcm:3"),
    (
        D.market_basket,
        3,
        "Beer:3 Bread:4 Diapers:4 Milk:4 BeerDiapers:3 BreadDiapers:3 BreadMilk:3 DiapersMilk:3",
    ),
    (
        D.lattice_exercise,
        3,
        "a:5 b:7 c:5 d:9 e:6 ab:3 ad:4 ae:4 bc:3 bd:6 be:4 cd:4 de:6 ade:4 bde:4",
    ),
    (D.closed_example, 2, "a:3 b:3 c:4 d:3 e:3 ab:2 ac:3 ad:2 bc:3 cd:2 ce:2 de:2 abc:2 acd:2"),
    (
        D.fp_tree_example,
        2,
        "a:8 b:7 c:6 d:5 e:3 ab:5 ac:4 ad:4 ae:2 bc:5 bd:3 cd:3 ce:2 de:2 "
        "abc:3 abd:2 acd:2 ade:2 bcd:2",
    ),
    (
        D.all_electronics,
        2,
        "I1:6 I2:7 I3:6 I4:2 I5:2 I1I2:4 I1I3:4 I1I5:2 I2I3:4 I2I4:2 I2I5:2 I1I2I3:2 I1I2I5:2",
    ),
    (
        D.zaki_meira,
        3,
        "A:4 B:6 C:4 D:4 E:5 AB:4 AD:3 AE:4 BC:4 BD:4 BE:5 CE:3 DE:3 "
        "ABD:3 ABE:4 ADE:3 BCE:3 BDE:3 ABDE:3",
    ),
]


@pytest.mark.parametrize(("dataset", "min_count", "expected"), FREQUENT)
@pytest.mark.parametrize("miner", [al.apriori, al.fp_growth, al.eclat])
def test_frequent_itemsets(miner, dataset, min_count, expected):
    assert named(miner(dataset(), min_count=min_count).itemsets) == table(expected)


def test_agrawal_and_srikant():
    level = al.apriori(D.agrawal_srikant(), min_count=2).level(2)
    assert named(level.counts) == table("12:1 13:2 15:1 23:2 25:3 35:2")
    l3 = [(1, 2, 3), (1, 2, 4), (1, 3, 4), (1, 3, 5), (2, 3, 4)]
    assert words(join(l3)) == ["1234", "1345"]
    assert words(prune(join(l3), l3)) == ["1234"]


def test_market_basket_levels():
    run = al.apriori(D.market_basket(), min_support=0.6)
    assert named(run.level(2).counts) == table(
        "BeerBread:2 BeerDiapers:3 BeerMilk:2 BreadDiapers:3 BreadMilk:3 DiapersMilk:3"
    )
    assert named(run.level(3).counts) == table("BreadDiapersMilk:2")


def test_eight_baskets_prune():
    run = al.apriori(D.eight_baskets(), min_count=3)
    assert words(run.level(3).joined) == ["bcm", "cjm"]
    assert [(e.candidate, e.missing) for e in events(run, "pruned")] == [(tuple("cjm"), ("j", "m"))]


def test_han_levels():
    run = al.apriori(D.all_electronics(), min_count=2)
    assert " ".join(words(run.level(3).joined)) == "I1I2I3 I1I2I5 I1I3I5 I2I3I4 I2I3I5 I2I4I5"
    assert words(run.level(3).counts) == ["I1I2I3", "I1I2I5"]
    assert words(run.level(4).joined) == words(run.level(4).pruned) == ["I1I2I3I5"]
    assert not run.level(4).counts


def test_lattice_exercise_false_alarms():
    run = al.apriori(D.lattice_exercise(), min_support=0.3)
    judged = events(run, "judged")
    assert words(e.candidate for e in judged if not e.frequent) == ["ac", "ce", "abd", "abe", "bcd"]
    assert 31 - len(judged) == 11  # the pruning ratio is 11/32


def test_tan_hash_tree():
    run = al.hash_tree(*D.hash_tree_example())
    (built,) = events(run, "hash_tree_built")
    assert {words([path])[0]: " ".join(words(leaf)) for path, leaf in built.leaves} == {
        "00": "145",
        "010": "124 457",
        "011": "125 458",
        "012": "159",
        "02": "136",
        "1": "234 567",
        "20": "345",
        "21": "356 357 689",
        "22": "367 368",
    }
    assert run.leaves == [list(leaf) for _, leaf in built.leaves]
    arrivals = words(e.path for e in events(run, "leaf_reached"))
    assert arrivals == ["012", "011", "012", "02", "012", "1", "21"]
    assert (len(run.visited), sum(map(len, run.visited))) == (5, 9)
    assert words(run.matched) == ["125", "136", "356"]


def test_tan_fp_tree():
    run = al.fp_growth(D.fp_tree_example(), min_count=2)
    assert named(run.tree()) == table(
        "a:8 ab:5 abc:3 abcd:1 abd:1 ac:1 acd:1 acde:1 ad:1 ade:1 b:2 bc:2 bcd:1 bce:1"
    )
    assert named(run.tree({"e"})) == table("a:2 ac:1 acd:1 ad:1 c:1")
    assert named(run.tree({"e", "d"})) == table("a:2")
    bases = {
        "e": "acd:1 ad:1 bc:1",
        "d": "abc:1 ab:1 ac:1 a:1 bc:1",
        "c": "ab:3 a:1 b:2",
        "b": "a:5",
    }
    traced = {e.suffix: dict(e.base) for e in events(run, "base_collected")}
    for item, base in bases.items():
        assert named(run.pattern_base({item})) == named(traced[item,]) == table(base)
    assert sorted(w for w in words(run.itemsets) if "e" in w) == ["ade", "ae", "ce", "de", "e"]


def test_tan_fp_tree_after_three_baskets():
    tree = {}
    for step in al.fp_growth(D.fp_tree_example(), min_count=2).trace:
        if step.event.kind == "basket_sorted" and step.event.tid == 4:
            break
        if step.event.kind in ("node_created", "node_shared"):
            tree[step.event.path] = step.event.count
    assert named(tree) == table("a:2 ab:1 ac:1 acd:1 acde:1 b:1 bc:1 bcd:1")


def test_tan_fp_tree_in_reverse_order():
    assert named(al.fp_growth(D.fp_tree_example(), min_count=2, order="edcba").tree()) == table(
        "a:1 b:1 ba:1 c:2 cb:2 cba:2 d:3 db:1 dba:1 dc:2 dcb:2 dcba:1 "
        "e:3 ec:1 ecb:1 ed:2 eda:1 edc:1 edca:1"
    )


@pytest.mark.parametrize(
    ("item", "base", "tree"),
    [
        ("I5", "I2I1:1 I2I1I3:1", "I2:2 I2I1:2"),
        ("I4", "I2:1 I2I1:1", "I2:2"),
        ("I3", "I1:2 I2:2 I2I1:2", "I1:2 I2:4 I2I1:2"),
        ("I1", "I2:4", "I2:4"),
    ],
)
def test_han_conditional_trees(item, base, tree):
    run = al.fp_growth(D.all_electronics(), min_count=2)
    assert named(run.pattern_base({item})) == table(base)
    assert named(run.tree({item})) == table(tree)


def test_han_and_zaki_fp_trees():
    assert named(al.fp_growth(D.all_electronics(), min_count=2).tree()) == table(
        "I1:2 I1I3:2 I2:7 I2I1:4 I2I1I3:2 I2I1I3I5:1 I2I1I4:1 I2I1I5:1 I2I3:2 I2I4:1"
    )
    assert named(al.fp_growth(D.zaki_meira(), min_count=3, order=list("BEACD")).tree()) == table(
        "B:6 BC:1 BCD:1 BE:5 BEA:4 BEAC:2 BEACD:1 BEAD:2 BEC:1"
    )

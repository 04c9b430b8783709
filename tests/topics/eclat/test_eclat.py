import pytest

import apriori_lab as al
from tests.helpers import as_sets, brute_force, events, random_case, words

# Zaki and Meira, Figures 8.5 and 8.6: each itemset's tid-list, and its diffset.
LISTS = """A:1345:26 AB:1345: ABD:135:4 ABDE:135: ABE:1345: AC:45:13 AD:135:4 ADE:135: AE:1345:
B:123456: BC:2456:13 BCD:56:24 BCE:245:6 BD:1356:24 BDE:135:6 BE:12345:6 C:2456:13 CD:56:24
CE:245:6 D:1356:24 DE:135:6 E:12345:6"""


@pytest.mark.parametrize("diffsets", [False, True])
def test_zakis_lists(diffsets):
    run = al.eclat(al.datasets.zaki_meira(), min_count=3, diffsets=diffsets)
    expected = {row[0]: row[1 + diffsets] for row in (row.split(":") for row in LISTS.split())}
    members = [
        *events(run, "lists_made")[0].members,
        *(e.union for e in events(run, "intersected")),
    ]
    traced = {
        "".join(m.itemset): "".join(str(i + 1) for i in range(6) if m.bitmap >> i & 1)
        for m in members
    }
    assert traced == expected
    asked = run.diffset if diffsets else run.tids
    assert {name: words([asked(name)])[0] for name in expected} == expected


@pytest.mark.parametrize(("diffsets", "peak"), [(False, 23 + 11 + 7 + 3), (True, 7 + 5 + 1)])
def test_the_peak_of_memory(diffsets, peak):
    # The items' lists, then those of the classes on the way down to ABDE; with diffsets, to BC.
    run = al.eclat(al.datasets.zaki_meira(), min_count=3, diffsets=diffsets)
    assert run.work["peak tids"] == peak


@pytest.mark.parametrize("seed", range(60))
def test_traced_untraced_and_brute_force_agree(seed):
    baskets, min_count = random_case(seed)
    baskets *= 1 + 40 * (seed % 3 == 0)
    run = al.eclat(baskets, min_count=min_count, diffsets=bool(seed % 2))
    traced = {e.prefix.itemset: e.prefix.support for e in events(run, "class_opened")}
    assert as_sets(run.itemsets) == as_sets(traced) == brute_force(baskets, min_count)

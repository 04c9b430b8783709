"""Runs that take shortcuts, and the ways to look into them."""

import gc
import random
from itertools import combinations

import matplotlib
import pytest
from matplotlib.figure import Figure

import apriori_lab as al
from apriori_lab.data import progress
from apriori_lab.engine import guard as limits
from apriori_lab.engine.events import Size
from tests.helpers import as_sets, brute_force, events

matplotlib.use("agg")
SHOP = al.datasets.synthetic(400, 60, 4, seed=1)
FEW = ["i1", "i2", "i3", "i5", "i30"]


def wide_case(seed):
    """Many frequent items, some of which always come together."""
    rng = random.Random(seed)
    baskets = [rng.sample(range(40), rng.randint(0, 5)) for _ in range(rng.choice([28, 150]))]
    return [[*b, *(n + 100 for n in b if n % 7 == 0), *["all"] * (seed % 2)] for b in baskets]


@pytest.mark.parametrize("seed", range(12))
def test_the_shortcuts_change_no_result_and_are_explained(seed):
    baskets, min_count = wide_case(seed), 1 + seed % 2
    expected = brute_force(baskets, min_count)
    runs = [
        al.eclat(baskets, min_count=min_count, diffsets=seed % 3 == 0),
        al.apriori(baskets, min_count=min_count),
        al.fp_growth(baskets, min_count=min_count),
    ]
    for run in runs:
        assert as_sets(run.itemsets) == expected
        assert run.itemsets == runs[0].itemsets
    assert "two shortcuts" in runs[0].trace[1].text
    pairs = runs[1].level(2).counts
    assert all(count == runs[1].db.count(pair) for pair, count in pairs.items())
    assert list(pairs) == list(combinations([c[0] for c in runs[1].level(1).frequent], 2))


@pytest.mark.parametrize("miner", [al.apriori, al.eclat, al.fp_growth])
def test_focus_has_the_whole_runs_counts_in_full_detail(miner):
    run = miner(SHOP, 0.02)
    focused = run.focus(FEW)
    assert (run.trace.finest, focused.trace.finest) == (Size.PHASE, Size.COMPARISON)
    assert focused.itemsets == {c: n for c, n in run.itemsets.items() if set(c) <= set(FEW)}
    assert focused.settings.startswith(f"400 baskets · {run.threshold}")
    assert focused.trace[-1].text.startswith("With only these items: ")
    assert focused.closed().trace[1].text == run.closed().why(FEW[0]).text


def test_what_a_focused_apriori_says_without_caution_happened_in_the_real_run():
    run = al.apriori(SHOP, 0.02)
    focused = run.focus(FEW)
    plain = [step.event for step in focused.trace if not step.text.startswith("With only")]
    assert {"joined", "pruned", "judged"} <= {event.kind for event in plain}
    for event in plain:
        level = run.level(len(event.candidate))
        assert event.candidate in (level.pruned if event.kind == "pruned" else level.joined)
        if hasattr(event, "count"):
            assert level.counts[event.candidate] == event.count


def test_focus_on_rules_and_on_several_minimums():
    rules = al.eclat(SHOP, 0.01).rules(0.3)
    inside = [rule for rule in rules if {*rule.antecedent, *rule.consequent} <= set(FEW)]
    assert list(rules.focus(FEW)) == inside != []
    run = al.ms_apriori(SHOP, lambda s: max(s / 8, 0.01), must_have=["i1", "i4"])
    assert run.focus(FEW).itemsets == {c: n for c, n in run.itemsets.items() if set(c) <= set(FEW)}
    with pytest.raises(ValueError, match="1 to 7 items"):
        run.focus(SHOP.items)


def test_the_overview_of_a_tree_has_its_largest_nodes():
    run = al.fp_growth(SHOP, 0.02)
    (built,) = events(run, "tree_built")
    assert [n for _, n in built.largest] == sorted(run.tree().values(), reverse=True)[:12]
    assert dict(built.largest).items() <= run.tree().items()


@pytest.mark.parametrize("seed", range(10))
def test_the_limit_on_rules_is_exact(seed):
    run = al.eclat([basket[:5] for basket in wide_case(seed)[:6]] * 2, min_count=2)
    number = len(run.rules(0.6))
    assert len(run.rules(0.6, limit=number)) == number
    with pytest.raises(al.TooLargeError, match=f"at least {number:,} rules"):
        run.rules(0.6, limit=number - 1)


def test_a_long_run_shows_progress(monkeypatch, capsys):
    al.eclat(SHOP, 0.02)
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(limits, "PATIENCE", -progress.PATIENCE)
    al.eclat(SHOP, 0.02)
    assert "frequent itemsets" in capsys.readouterr().err


def test_an_interrupted_run_leaves_nothing_broken(monkeypatch):
    run = al.apriori(SHOP, 0.02)

    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(limits.Guard, "found", interrupt)
        with pytest.raises(KeyboardInterrupt):
            run.figure()
    assert gc.isenabled()
    assert run.trace[-1].event.found == len(run.itemsets)


def test_plots():
    db = al.Transactions([["$x$", "b"]] * 3 + [["$x$", "c"], ["c"]])
    rules = al.eclat(db, min_count=1).rules(0.7)
    ax = al.plot_items(db, ax=Figure().subplots())
    assert [bar.get_width() for bar in ax.patches] == [0.8, 0.6, 0.4]
    assert not ax.get_yticklabels()[0].get_parse_math()
    points = rules.plot(ax=Figure().subplots()).collections[0]
    assert sorted(points.get_offsets().tolist()) == [[0.6, 0.75], [0.6, 1.0]]
    words = [text.get_text() for text in rules.plot_graph(ax=Figure().subplots()).texts]
    assert {"$x$", "b", "75%, 1.25", "100%, 1.25"} <= set(words)


def test_the_densest_homework_is_replayed_in_full():
    run = al.apriori([range(8)] * 30, min_count=30)
    assert sum(step.event.kind == "judged" for step in run.trace) == 2**8 - 1
    assert sum(step.event.kind == "rule_tested" for step in run.rules(1).trace) == 3**8 - 2**9 + 1

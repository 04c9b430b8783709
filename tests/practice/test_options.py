"""What an instructor may choose in an exercise."""

import re
from fractions import Fraction
from itertools import permutations

import pytest

import apriori_lab as al
from apriori_lab.practice.setting import KINDS
from tests.cases import HOMEWORK
from tests.helpers import as_sets, brute_force, ms_brute_force, words

MONKEY = {"transactions": HOMEWORK["monkey"][0], "min_support": "60%"}
SHOP = al.datasets.market_basket()


@pytest.mark.parametrize("kind", ["apriori", "fp_growth"])
@pytest.mark.parametrize("seed", range(3))
def test_strong_rules_agree_with_brute_force(kind, seed):
    task = al.exercise(kind, seed, difficulty="easy", min_confidence="75%")
    frequent = brute_force(task.transactions, 2)
    strong = {
        (left, whole - left)
        for left, whole in permutations(frequent, 2)
        if left < whole and 4 * frequent[whole] >= 3 * frequent[left]
    }
    assert {tuple(map(frozenset, rule)) for rule in task.answer["rules"]} == strong
    assert task.check(task.answer).correct
    left, right = task.answer["rules"][0]
    result = task.check(task.answer | {"rules": task.answer["rules"][1:]})
    assert f"{{{', '.join(left)}}} → {{{', '.join(right)}}} is missing" in result.feedback


def test_the_classic_suffix_by_suffix():
    """Han, Kamber and Pei, exercise 6.6."""
    key = al.exercise("fp_growth", **MONKEY).answer
    assert dict(zip(words(key["base1"]), key["base1"].values(), strict=True)) == {
        "KEMO": 1,
        "KEO": 1,
        "KM": 1,
    }
    assert words(key["found2"]) == ["O", "EO", "KO", "EKO"]


@pytest.mark.parametrize("kind", KINDS)
def test_a_share_is_not_given_away_as_a_count(kind):
    statement = al.exercise(kind, **MONKEY).statement
    assert "count of" not in statement
    assert "60%" in statement or kind in ("hash_tree", "measures", "rules")


def test_the_books_hash_tree():
    """Tan et al., Figure 5.11: nine leaves, of which the basket reaches five."""
    candidates, basket = al.datasets.hash_tree_example()
    given = {"candidates": list(candidates), "basket": basket}
    for function in "(p - 1) mod 3", "h(x) = x % 3", [[1, 4, 7], [2, 5, 8], [3, 6, 9]]:
        key = al.exercise("hash_tree", **given, hash_function=function).answer
        assert (len(key["leaves"]), key["compared"]) == (9, 9)
    key = al.exercise("hash_tree", **given, hash_function="p mod 2", leaf_size=15).answer
    assert (len(key["leaves"]), key["compared"]) == (1, 15)


def test_minimum_supports():
    task = al.exercise(
        "ms_apriori", transactions=SHOP, minimums={"Cola": "20%", "Milk": 0.9}, min_support="60%"
    )
    assert "Beer: 60%, Bread: 60%, Cola: 20%, Diapers: 60%, Eggs: 60%, Milk: 90%" in task.statement
    minimums = dict.fromkeys(SHOP.items, "3/5") | {"Cola": "1/5", "Milk": "9/10"}
    assert as_sets(task.answer["frequent"]) == ms_brute_force(SHOP, minimums, None, None, [])


def test_rising_minimums_are_whole_percentages_of_the_same_counts():
    db = al.datasets.nine_groceries()
    by_share = al.exercise("ms_apriori", transactions=db, min_support="20%")
    assert "/" not in by_share.statement
    assert by_share.answer == al.exercise("ms_apriori", transactions=db, min_count=2).answer


def test_a_rule_and_its_measures():
    options = {"rule": "Milk, Diapers -> Beer", "measures": ["confidence", "Lift"]}
    key = al.exercise("measures", transactions=SHOP, **options).answer
    assert key == pytest.approx({"confidence": 2 / 3, "lift": 10 / 9})


def test_an_itemsets_rules_and_a_suffix():
    given = {"transactions": SHOP, "min_count": 2}
    task = al.exercise("rules", **given, itemset="Beer, Diapers", min_confidence="80%")
    assert task.answer["rules"] == [(("Beer",), ("Diapers",))]
    order = ["Milk", "Diapers", "Bread", "Beer", "Cola"]
    task = al.exercise("pattern_base", **given, order=order, suffix="Diapers")
    assert task.answer == {"base": {("Milk",): 3}, "tree": {("Milk",): 3}}


def test_own_names():
    task = al.exercise("eclat", transactions=SHOP, min_count=3, names={"Diapers": "Nappies"})
    assert task.transactions.count("Nappies") == 4
    assert "Diapers" not in repr(task)
    twelve = [f"item {n}" for n in range(12)]
    made_up = al.exercise("frequent_itemsets", names=twelve, baskets=30).transactions
    assert (list(made_up.items), len(made_up)) == (twelve, 30)


def test_parts_and_their_points():
    task = al.exercise("lattice", parts={"I": 3, "c": 1})
    assert [(part.name, part.points) for part in task.parts] == [("I", 3), ("pruning_ratio", 1)]
    assert task.check(I=task.answer["I"], pruning_ratio=Fraction(1, 1000)).score == 0.75
    assert sum(part.points for part in al.exercise("hash_tree", points=10).parts) == 10
    pruned = al.exercise("candidates", parts=["pruned"])
    assert pruned.check(pruned.answer).correct


@pytest.mark.parametrize(
    "beside",
    [
        " (sup = 80%, conf = 80%)",
        " (80%)",
        " [0.6, 1]",
        ": 4/5 = 80%",
        ", conf=1",
        " (s=60%, c=100%)",
    ],
)
def test_a_rules_measures_may_stand_beside_it(beside):
    task = al.exercise("apriori", **MONKEY, min_confidence="80%", parts=["rules"])
    lines = [f"{''.join(left)} -> {''.join(right)}{beside}" for left, right in task.answer]
    assert task.check("\n".join(lines)).correct
    assert task.check("; ".join(lines[1:])).feedback.startswith("{K} → {E} is missing.")


@pytest.mark.parametrize(
    "typed", ["<K:1, E:1, M:1>, <K:2, E:2>", "{E,K,M}:1, {E,K}:2", "MEK:1, EK:2"]
)
def test_a_pattern_base_in_any_order(typed):
    task = al.exercise("fp_growth", **MONKEY, parts=["base2"])
    assert task.check(typed).correct
    assert not task.check(typed.replace("2", "3")).correct


def test_a_whole_run_does_not_give_away_the_frequent_items():
    task = al.exercise("fp_growth", **MONKEY)
    words = " ".join([task.statement, *(part.prompt for part in task.parts)])
    assert not re.search(r"\b[KEMOY]\b", words)
    assert all(len(part.field(task._form.naming)["offered"]) == 11 for part in task.parts)


def test_little_work_earns_little():
    seeds = al.exercise("ms_apriori", 2, parts=["seeds"])
    assert seeds.check(seeds.answer[:1]).score <= 1 / 3
    leaves = al.exercise("hash_tree", parts=["leaves"])
    assert leaves.check([[c] for leaf in leaves.answer for c in leaf]).score <= 0.4
    singles = al.exercise("apriori", **MONKEY, parts=["F1"])
    assert singles.check("L1 = {E, K, M, O, Y}").score == pytest.approx(0.4)


def test_a_count_out_of_a_total():
    quiz = al.quiz(("How many?", 9))
    assert [bool(quiz.check(typed)) for typed in ("9 out of 15", "9 of 15", "900%")] == [1, 1, 0]


def test_an_option_that_would_be_ignored_is_refused():
    with pytest.raises(ValueError, match="min_support does not go with rule"):
        al.exercise("measures", **MONKEY, rule="K -> E")


@pytest.mark.parametrize("kind", ["frequent_itemsets", "ms_apriori", "closed_maximal", "fp_tree"])
def test_an_exercise_whose_answer_is_nothing(kind, tmp_path):
    task = al.exercise(kind, transactions=SHOP, min_count=5)
    assert task.check({part.name: "none" for part in task.parts}).correct
    assert task.save(tmp_path / "drill.html", practice=True).exists()
    for solved in False, True:
        assert task.save(tmp_path / "sheet.md", solved=solved).exists()

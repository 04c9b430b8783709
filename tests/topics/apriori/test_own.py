"""Apriori with a student's function: its faults and their cost, against brute force."""

import pickle
import random
from collections import Counter
from itertools import combinations

import pytest

import apriori_lab as al
from tests.cases import HOMEWORK, case
from tests.helpers import AWKWARD, COUNTINGS, as_sets, brute_force, events, random_case, step_of
from tests.pictures import assert_teachable, lit_baskets
from tests.practice.test_checking import joined, pruned, unions
from tests.slides import assert_fit_for_a_hall

HAN = al.datasets.all_electronics()  # Han, Kamber and Pei, table 6.1


def right(frequent):
    return pruned(joined(frequent), frequent)


def skips_the_last(frequent):
    return pruned(joined(frequent[:-1]), frequent)


def without(*unwanted):
    return lambda frequent: [c for c in right(frequent) if c not in unwanted]


def erratic(seed, items, calls):
    """Drops, adds and repeats at random, and keeps each input with its result."""
    rng = random.Random(seed)

    def function(frequent):
        every = combinations(items, len(frequent[0]) + 1)
        made = [c for c in right(frequent) if rng.random() < 0.85]
        made += [c for c in every if rng.random() < 0.1]
        calls.append((frequent, made))
        return made

    return function


def on_han(function, **options):
    return al.apriori(HAN, min_count=2, candidates=function, **options)


@pytest.mark.parametrize("seed", range(40))
def test_faults_and_losses_agree_with_brute_force(seed):
    baskets, min_count = random_case(seed, most_items=6)
    db, calls = al.Transactions(baskets), []
    function = erratic(seed, db.items, calls)
    run = al.apriori(db, min_count=min_count, candidates=function, counting=COUNTINGS[seed % 4])
    truth, given = brute_force(baskets, min_count), {c for _, made in calls for c in made}
    found = {c: n for c, n in truth.items() if len(c) == 1 or tuple(sorted(c)) in given}
    assert as_sets(run.itemsets) == found
    assert as_sets(run.lost) == {c: n for c, n in truth.items() if c not in found}

    due = {
        c
        for frequent, _ in calls
        for c in pruned(combinations(db.items, len(frequent[0]) + 1), frequent)
    }
    twice = {c for _, made in calls for c, times in Counter(made).items() if times > 1}
    missed, unpruned = events(run, "missed"), events(run, "unpruned")
    assert {e.candidate: e.lost for e in missed} == {c: frozenset(c) in truth for c in due - given}
    assert {e.candidate for e in unpruned} == given - due
    assert {e.candidate for e in events(run, "repeated")} == twice
    assert run.agrees == (due == given and not twice)
    for e in unpruned:
        subsets = combinations(e.candidate, len(e.candidate) - 1)
        assert e.wasted == any(frozenset(s) not in truth for s in subsets)
        assert frozenset(e.missing) not in (truth if e.wasted else found)
    assert run.work["lost"] == len(truth) - len(found)
    assert ("incomplete" in run.trace[-1].text) == (found != truth)

    for size in range(1, len(db.items) + 1):
        for c in combinations(db.items, size):
            why, frequent = run.why(c), frozenset(c) in truth
            assert (why.fate == "lost") == (frequent and frozenset(c) not in found)
            assert (why.fate == "frequent") == (frozenset(c) in found)
    assert repr(run.worked())
    assert run.figure(view="flow").svg
    assert run.why(db.items).figure().svg if db.items else not calls
    assert len(calls) == len(run.levels) - 1


def test_a_right_function_is_said_to_agree():
    run, usual = on_han(right), al.apriori(HAN, min_count=2)
    assert run.itemsets == usual.itemsets
    assert "agrees with apriori-gen at every level" in run.trace[-1].text
    assert "ncomplete" not in repr(run) + run.figure().svg
    assert list(run.rules(0.7)) == list(usual.rules(0.7))


def test_no_pruning_wastes_the_four_triples_that_han_prunes():
    run = on_han(joined)
    assert [(e.candidate, e.missing) for e in events(run, "unpruned")][:4] == [
        (("I1", "I3", "I5"), ("I3", "I5")),
        (("I2", "I3", "I4"), ("I3", "I4")),
        (("I2", "I3", "I5"), ("I3", "I5")),
        (("I2", "I4", "I5"), ("I4", "I5")),
    ]
    assert run.trace[step_of(run, "unpruned")].text.startswith("First difference")
    assert "not right" in run.trace[-1].text
    assert "not right" in repr(run)
    assert "wasted" in run.why("I1, I3, I5").text


def test_what_is_derived_from_a_complete_run_is_right():
    run, usual = on_han(joined), al.apriori(HAN, min_count=2)
    assert run.closed().itemsets == usual.closed().itemsets
    assert run.maximal().itemsets == usual.maximal().itemsets
    assert run.rules(0.7).focus("I1, I5").trace
    focus = run.focus("I1, I3, I5")
    assert [e.candidate for e in events(focus, "unpruned")] == [("I1", "I3", "I5")]
    assert "not right" in repr(run.focus("I1, I2"))


def test_a_missed_pair_is_lost_with_its_superset():
    run = on_han(without(("I1", "I5")))
    assert run.lost == {("I1", "I5"): 2, ("I1", "I2", "I5"): 2}
    step = step_of(run, "missed")
    assert "{I1} and {I5} are both frequent" in run.trace[step].text
    assert "as is 1 frequent superset" in run.trace[step].text
    assert lit_baskets(run, step) == {"T100", "T800"}
    why = run.why("I1, I2, I5")
    assert (why.fate, why.cause, why.step) == ("lost", ("I1", "I5"), step)


def test_a_miss_that_is_infrequent_is_lucky_not_right():
    run = on_han(without(("I3", "I4")))
    assert (run.lost, run.agrees) == ({}, False)
    assert "lucky, not right" in run.trace[step_of(run, "missed")].text
    assert "not right" in run.trace[-1].text


def test_an_incomplete_result_says_so_or_refuses(tmp_path):
    run = on_han(skips_the_last)
    shown = [
        run.title,
        run.trace[-1].text,
        repr(run),
        repr(run.itemsets),
        repr(run.level(2).frequent),
        run.itemsets._repr_html_(),
        repr(run.worked()),
        *(run.figure(view=view).svg for view in ("picture", "frame", "tables", "flow")),
        run.figure(level=2, names={"I1": "tea"}).svg,
        al.lecture(run.itemsets).save(tmp_path / "table.tex").read_text("utf-8"),
        *(slide.title for slide in run.slides()._own_slides()),
    ]
    assert [words for words in shown if "incomplete" not in words.lower()] == []
    for derive in (
        lambda: run.rules(0.5),
        run.closed,
        run.maximal,
        run.to_frame,
        lambda: run.focus("I1, I2"),
        lambda: run.itemsets.to_csv(tmp_path / "itemsets.csv"),
    ):
        with pytest.raises(ValueError, match="Incomplete: your function loses 3"):
            derive()


def test_the_function_is_called_once_a_level_and_the_run_pickles():
    sizes = []
    run = on_han(lambda frequent: sizes.append(len(frequent[0])) or skips_the_last(frequent))
    run._repr_mimebundle_()
    assert run.unabridged().trace.digest == pickle.loads(pickle.dumps(run)).trace.digest
    assert pickle.loads(pickle.dumps(run.why("I1, I5"))).step == step_of(run, "missed")
    assert sizes == [1, 2, 3]


def empties_its_argument(frequent):
    made = right(frequent)
    frequent.clear()
    return made


@pytest.mark.parametrize(
    "function",
    [
        empties_its_argument,
        lambda frequent: (c[::-1] for c in reversed(right(frequent))),
        lambda frequent: set(map(frozenset, right(frequent))),
        lambda frequent: dict.fromkeys(right(frequent), 0),
        lambda frequent: [[], *map(iter, right(frequent))],
    ],
)
def test_any_container_and_order_will_do(function):
    assert al.check("apriori_gen", function)
    assert on_han(function).trace.digest == on_han(right).trace.digest


def test_tuples_are_sorted_as_python_sorts_them():
    def compares(frequent):
        assert frequent == sorted(tuple(sorted(c)) for c in frequent)
        return right(frequent)

    baskets = [["bread", "Milk", "I2", "I10"]] * 2
    assert al.apriori(baskets, min_count=2, candidates=compares).agrees
    assert al.apriori([[1, "a", 2]], min_count=1, candidates=right).agrees
    run = al.apriori(baskets, min_count=2, candidates=without(("I2", "Milk", "bread")))
    (e,) = events(run, "missed")
    assert ({*e.a}, {*e.b}) == ({"I2", "Milk"}, {"I2", "bread"})


@pytest.mark.parametrize(
    ("result", "error", "words"),
    [
        (None, TypeError, "returned None.*`return` missing"),
        (3, TypeError, "returned 3, not a list"),
        ([("I1",)], ValueError, "has 1 item: a candidate here has 2"),
        ([("I1", "I1")], ValueError, "an item twice"),
        ([("I1", "I9")], ValueError, "no basket holds 'I9'"),
        (["I1I2"], ValueError, "is text"),
        ([7], ValueError, "not a tuple or a set"),
        ([[["I1"], ["I2"]]], ValueError, "not a tuple or a set"),
    ],
)
def test_a_result_that_cannot_be_counted_is_refused_with_the_input(result, error, words):
    with pytest.raises(error, match=rf"At level 2, your function\(\[\('I1',\).*{words}"):
        on_han(lambda _: result)


def test_an_exception_is_the_students_own_with_the_input():
    with pytest.raises(IndexError) as raised:
        on_han(lambda frequent: frequent[9])
    assert "At level 2" in raised.value.__notes__[0]


def test_a_function_that_never_returns_is_stopped(monkeypatch):
    monkeypatch.setattr("apriori_lab.topics.apriori.own.calling.SECONDS_TO_RETURN", 0.3)

    def mine(frequent):
        while len(frequent[0]) == 2:
            pass
        return right(frequent)

    with pytest.raises(TimeoutError, match=r"(?s)level 3, mine\(\[\('I1', 'I2'\).*in mine, line"):
        on_han(mine)


@pytest.mark.parametrize("options", [{"ordered": False}, {"shortcuts": True}])
def test_options_of_the_built_in_join_are_refused(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        on_han(right, **options)


@pytest.mark.parametrize("name", [*HOMEWORK, 1, 3])
@pytest.mark.parametrize("function", [skips_the_last, unions])
def test_the_pictures_are_fit_to_teach_with(name, function):
    db, min_count = case(name)
    assert_teachable(al.apriori(db, min_count=min_count, candidates=function), most_steps=60)


@pytest.mark.parametrize("function", [skips_the_last, unions])
def test_the_slides_are_fit_for_a_hall(function):
    db, min_count = case("nine_groceries")
    assert_fit_for_a_hall(al.apriori(db, min_count=min_count, candidates=function).slides())


def test_names_stay_text():
    run = al.apriori([AWKWARD[:3]] * 2, min_count=2, candidates=skips_the_last)
    assert "<b>M" not in run._repr_mimebundle_()["text/html"]


def test_a_large_run_shows_its_faults_in_outline():
    rng = random.Random(1)
    baskets = [rng.sample(range(45), 8) for _ in range(200)]
    run = al.apriori(baskets, min_count=6, candidates=skips_the_last)
    assert as_sets(run.itemsets) | as_sets(run.lost) == brute_force(baskets, 6)
    assert not run._board.detailed
    assert "should be joined" in run.figure().svg
    assert "Incomplete" in run._browser()
    why = run.why(next(iter(run.lost)))
    assert "first parts" in why.run.trace[why.step].text

"""Sheets as exam papers, and the marker's key."""

import pickle
import re
from io import BytesIO
from itertools import combinations

import pytest
from pypdfium2 import PdfDocument

import apriori_lab as al
from apriori_lab.practice.exercise import sheet
from apriori_lab.practice.markers_key import key_page, markers_key
from apriori_lab.practice.setting import KINDS
from apriori_lab.render.paper import Box, Line, Listing, Prompt, Ruled
from tests.helpers import letters
from tests.render.test_formats import compile_tex

MONKEY = letters("MONKEY DONKEY MAKE MUCKY COKIE")  # Han, Kamber and Pei, exercise 6.6
MARKUP = ["#x", "$a$", r"\input", "<b>", "José", "牛奶"]


def monkey(kind, **options):
    return al.exercise(kind, transactions=MONKEY, min_support="60%", **options)


def pages(pdf):
    with PdfDocument(BytesIO(pdf)) as document:
        return [" ".join(page.get_textpage().get_text_bounded().split()) for page in document]


def rooms(task):
    return [b for b in sheet("", [task], False).blocks if isinstance(b, Ruled | Box | Line)]


def test_a_sheet_is_an_exam_paper():
    tasks = [monkey(kind, min_confidence="80%", points=10) for kind in ("apriori", "fp_growth")]
    text = pages(sheet("Midterm", tasks, False, "Ada Byron", "007").pdf())
    assert text[0].startswith(
        "Midterm Name: Ada Byron ID: 007 Total: 20 points Question 1. Apriori 10 points "
        "Run Apriori with a minimum support of 60%. TID items 1 E, K, M, N, O, Y"
    )
    for number, page in enumerate(text, 1):
        assert page.endswith(f"ID: 007 page {number} of {len(text)}")
    whole = " ".join(text)
    assert sum(map(float, re.findall(r"\[([\d.]+) points?\]", whole))) == 20
    assert "".join(re.findall(r"\(([a-z])\)", whole)) == "abcdef" + "abcdefghij"
    assert "Write a node" in tasks[1].statement
    assert "Write a node" not in whole


@pytest.mark.parametrize("kind", KINDS)
def test_only_the_key_turns_a_share_into_a_count(kind):
    baskets = [*letters("abc abcd abd bcd ac")] * 6
    task = al.exercise(kind, transactions=baskets, min_support="35%")
    given, key = (repr(sheet("", [task], solved)) for solved in (False, True))
    assert "minimum count" not in given
    if "35%" in task.statement and kind != "candidates":  # which gives no baskets
        assert "35% × 30 = 10.5, rounded up to 11" in key


def test_a_prompt_has_its_room_and_a_statement_its_baskets():
    tasks = [al.exercise(kind, 1) for kind in KINDS]
    tasks.append(
        al.exercise("fp_tree", baskets=30, names=["whole milk", "other vegetables", "tea"])
    )
    deep = [[f"item {n}" for n in range(start % 3, 12)] for start in range(30)]
    tasks.append(al.exercise("fp_tree", transactions=deep, min_count=1))
    text = pages(sheet("", tasks, False).pdf())
    # A table has headings and a box has a hint, so neither kind of prompt may end a page.
    assert not any(re.search(r"\) (List|Give)[^\[]*\[1 point\] ID: _", page) for page in text)
    for number, task in enumerate(tasks, 1):
        (page,) = (page for page in text if f"Question {number}." in page)
        if KINDS[task.kind].shows_baskets:
            after = page.partition(f"Question {number}.")[2]
            assert all(f"{tid} {', '.join(b)}" in after for tid, b in task.transactions.rows())


def test_the_room_suits_the_part():
    box, line, matched = rooms(task := al.exercise("hash_tree"))
    assert (type(box), type(line), matched.columns[0]) == (Box, Line, "candidate")
    (listing,) = (b for b in sheet("", [task], False).blocks if isinstance(b, Listing))
    assert ", ".join(listing.entries) in task.statement
    assert rooms(monkey("apriori"))[0].columns[:2] == ["itemset", "count"]
    measures = al.exercise("measures", transactions=MONKEY, rule="K -> E")
    assert list(rooms(measures)[0].labels) == ["K", "not K", "all"]
    assert [type(room) for room in rooms(al.exercise("lattice"))] == [Line, Line]


def test_room_is_enough_but_does_not_tell_the_length():
    slots = {}
    for two in combinations(["abc", "cd", "abcd", "def", "bcdef", "abde", "acf"], 2):
        task = al.exercise(
            "frequent_itemsets", transactions=[*map(list, [*two, *"abcdef"])], min_count=1
        )
        slots[len(task.answer)] = sum(r.rows * r.columns.count("itemset") for r in rooms(task))
    assert all(length <= room for length, room in slots.items())
    assert len(set(slots.values())) < len(slots) / 2


@pytest.mark.parametrize("solved", [False, True])
def test_users_text_stays_text(solved, tmp_path):
    words = " ".join(MARKUP)
    baskets = [MARKUP, MARKUP[:4], MARKUP[2:]]
    tasks = [al.exercise(k, transactions=baskets, min_count=3) for k in ("hash_tree", "measures")]
    paper = sheet(f"T {words}", tasks, solved, f"N {words}", f"I {words}")
    from_tex = compile_tex(paper.save(tmp_path / "paper.tex")).read_bytes()
    key = markers_key(f"T {words}", [key_page(tasks, f"N {words}", f"I {words}")])
    for pdf in paper.pdf(), from_tex, key:
        first = pages(pdf)[0].replace(" ", "")
        assert all(f"{label}{''.join(MARKUP)}" in first for label in "TNI")
    assert "$a$ \\input <b>" not in paper.save(tmp_path / "paper.html").read_text("utf-8")
    markdown = paper.save(tmp_path / "paper.md").read_text("utf-8")
    assert not re.search(r"(?<!\\)(#x|\$a|<b|\\input)", markdown)


def test_a_rerun_gives_the_same_bytes(monkeypatch):
    monkeypatch.setattr("apriori_lab.render.key_pages.KEY_CHARACTERS_AT_ONCE", 1)

    def made():
        tasks = [al.exercise("lattice"), al.exercise("fp_tree")]
        key = markers_key("", [key_page(tasks, "", student) for student in "123"])
        return sheet("", tasks, False).pdf(), sheet("", tasks, True).pdf(), key

    assert made() == made()
    assert [page.split()[6] for page in pages(made()[2])] == ["1", "2", "3"]


def test_the_markers_key_has_each_parts_letter_points_and_answer():
    tasks = [monkey("apriori", parts={"F2": 3, "F3": 1.5}), monkey("fp_tree")]
    page = pickle.loads(pickle.dumps(key_page(tasks, "Ada", "007")))
    assert pages(markers_key("Midterm", [page])) == [
        "Midterm: marker’s key · 5.5 points 007 Ada Question 1. Apriori 4.5 points "
        "(a) {E, K}:4 {E, O}:3 {K, M}:3 {K, O}:3 {K, Y}:3 3 points (b) {E, K, O}:3 1.5 points "
        "Question 2. FP-tree 1 point "
        "(a) K:5 – E:4 – M:2 – O:1 – Y:1 K:5 – E:4 – O:2 – Y:1 K:5 – M:1 – Y:1 1 point"
    ]


@pytest.mark.parametrize(
    "name", ["long life bakery product, family size, no. {}", "奶" * 40 + "{}"]
)
def test_the_longest_answers_stay_on_one_page(name):
    names = [name.format(n) for n in range(8)]
    tasks = [
        al.exercise(kind, transactions=[names], min_count=1)
        for kind in ("frequent_itemsets", "fp_tree")
    ]
    (text,) = pages(markers_key("", [key_page(tasks, "n" * 120, "i" * 120)]))
    assert text.count("}:1") == 2**8 - 1
    assert text.count(":1") == 2**8 - 1 + 8
    assert "n" * 120 in text
    assert "i" * 120 in text


@pytest.mark.parametrize("kind", KINDS)
def test_every_part_is_on_the_sheet_and_in_the_markers_key(kind):
    task = al.exercise(kind, 2)
    prompts = [b for b in sheet("", [task], False).blocks if isinstance(b, Prompt)]
    assert [prompt.text for prompt in prompts] == [part.prompt for part in task.parts]
    (question,) = key_page([task], "", "").questions
    assert [part[:2] for part in question.parts] == [(p.letter, p.points) for p in prompts]

"""`apriori-lab mark`: what is handed in, good and bad."""

import json
import random
import shutil
from pathlib import Path

import pytest

from .course import IDS, TOTAL, hand_in, mark, rows, write_rows

FULL = ["12", "4", "3", str(TOTAL)]
BLANK = [""] * 4
STORED = Path(__file__).with_name("version_1")


@pytest.fixture
def handed(tmp_path):
    (tmp_path / "in").mkdir()

    def handed(name, content):
        file = tmp_path / "in" / name
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return tmp_path / "in"

    return handed


def test_the_key_gets_full_marks(homework, tmp_path):
    marks, problems = mark(homework, homework / "answers.csv", tmp_path)
    assert rows(tmp_path / "marks.csv")[0] == ["id", "Q1", "Q2", "Q3", "total"]
    assert (marks, problems) == (dict.fromkeys(["007", "'=1+1", "../x", "José"], FULL), [])
    assert len(list((tmp_path / "marks-feedback").iterdir())) == len(IDS)


def test_a_table_that_has_been_through_a_spreadsheet(homework, tmp_path):
    head, *table = rows(homework / "answers.csv")
    table = [
        [{"007": "7", "'=1+1": "=1+1"}.get(i, i), f"Q{q}", f"({p})", a] for i, q, p, a in table
    ]
    random.Random(0).shuffle(table)
    typed = write_rows(tmp_path / "typed.csv", [map(str.title, head), *table], delimiter=";")
    marks, problems = mark(homework, typed, tmp_path)
    assert (list(marks.values()), problems) == ([FULL] * 4, [])


def test_partial_credit_feedback_and_the_hardest_part(homework, tmp_path, capsys):
    table = rows(homework / "answers.csv")
    for row in table:
        if row[1:3] == ["1", "c"] and row[0] != "José":
            row[3] = "EK:4, EO:3, KM:3, KO:3"
        if row[:3] == ["007", "1", "a"]:
            row[3] = ""
    marks, problems = mark(homework, write_rows(tmp_path / "typed.csv", table), tmp_path)
    assert marks["../x"] == ["11.6", "4", "3", "18.6"]  # four pairs of five, for 2 points
    assert (marks["007"][0], problems) == ("9.6", [])
    feedback = (tmp_path / "marks-feedback" / "007.txt").read_text(encoding="utf-8")
    assert "1.6 of 2. {K, Y} is missing. {K, Y} is frequent" in feedback
    assert "0 of 2. There is no answer." in feedback
    assert rows(tmp_path / "marks-parts.csv")[1:3] == [
        ["1(a)", "Apriori: F1", "75%", "4", "1"],
        ["1(c)", "Apriori: F2", "85%", "4", "3"],
    ]
    assert "1(c)" in capsys.readouterr().out


def test_bad_rows_are_listed_and_are_no_zero(homework, tmp_path, capsys):
    table = [row for row in rows(homework / "answers.csv") if row[0] != "José"]
    table = [row for row in table if row[:2] != ["../x", "2"]]
    table[1][3] = "see the back of the page"
    table += [["007", "1", "b", "EK"], ["nobody", "1", "a", "E"], ["007", "9", "a", "E"]]
    marks, problems = mark(homework, write_rows(tmp_path / "typed.csv", table), tmp_path)
    assert marks == {
        "007": ["8", "4", "3", "15"],
        "'=1+1": FULL,
        "../x": ["12", "", "3", "15"],
        "José": BLANK,
    }
    told = [" | ".join(problem) for problem in problems]
    for expected in (
        "007 | 1(a) | Not understood.",
        "007 | 1(b) | It is in rows",
        "../x | 2(a), 2(b) | It has no row",
        "José |  | Nothing was handed in.",
        "'nobody', is not in this homework",
        "There is no question '9'",
    ):
        assert sum(expected in line for line in told) == 1
    assert "6 problems" in capsys.readouterr().out


def test_bad_hand_ins_are_listed_and_stop_no_others(homework, handed, tmp_path):
    first, second, third, fourth = (hand_in(homework, each) for each in IDS)
    handed("by the LMS/any name", first)
    handed("again.json", first)
    handed("a.json", second)
    second["answers"][0][0] = {}
    handed("a (1).json", second)
    handed("last week.json", third | {"paper": "0" * 16})
    handed("cut.json", json.dumps(fourth).encode()[:200])
    handed("stranger.json", fourth | {"id": "=cmd()"})
    handed("future.json", fourth | {"version": 2})
    handed("deep.json", b"[" * 500_000)
    handed("scan.pdf", b"%PDF-1.7\xff")
    marks, problems = mark(homework, handed(".DS_Store", b""), tmp_path)
    assert marks == {"007": FULL, "'=1+1": BLANK, "../x": BLANK, "José": BLANK}
    told = {where: (student, what) for student, where, what in problems}
    assert len(told) == 9
    for where, student, words in (
        ("again.json, by the LMS/any name", "007", "were marked once"),
        ("a (1).json, a.json", "'=1+1", "none was marked"),
        ("last week.json", "../x", "another homework"),
        ("cut.json", "", "damaged"),
        ("deep.json", "", "damaged"),
        ("stranger.json", "", "is not in this homework"),
        ("future.json", "", "later apriori-lab"),
        ("scan.pdf", "", "not a file of answers"),
        ("", "José", "Nothing was handed in"),
    ):
        assert told[where][0] == student
        assert words in told[where][1]


def test_an_altered_answer_never_passes_or_crashes(homework, handed, tmp_path):
    keys = ["", "0", "0,0", "1,0", "99", "-1", ">", "0>", "0>0", "1>0>2", "²", "word", "decimal"]
    values = [None, 1, -1, 1e308, 10**400, float("nan"), True, "∞", "\ud800", [], {"a": 1}]
    rng = random.Random(0)
    for attempt in range(12):
        for student in IDS:
            file = hand_in(homework, student)
            for parts in file["answers"]:
                parts[:] = [{rng.choice(keys): rng.choice(values)} for _ in parts]
            folder = handed(f"{IDS.index(student)}.json", file)
        marks, _ = mark(homework, folder, tmp_path)
        assert all(float(row[-1] or 0) < 4 for row in marks.values()), attempt


def test_an_empty_hand_in_is_listed(homework, handed, tmp_path):
    file = hand_in(homework, "007")
    file["answers"] = [[{} for _ in parts] for parts in file["answers"]]
    marks, problems = mark(homework, handed("a.json", file), tmp_path)
    assert marks["007"] == ["0"] * 4
    assert ["007", "", "Every answer is blank."] in problems


def test_scores_come_from_what_was_stored(homework, tmp_path):
    copy = shutil.copytree(homework, tmp_path / "hw")
    stored = json.loads((copy / "homework.json").read_bytes())
    stored["students"][0]["questions"][0]["parts"][4]["scheme"]["right"] = {"0": 1}
    (copy / "homework.json").write_text(json.dumps(stored))
    assert mark(copy, copy / "answers.csv", tmp_path)[0]["007"][0] == "10"
    (copy / "homework.json").write_text(json.dumps(stored | {"version": 2}))
    with pytest.raises(SystemExit, match="from a later apriori-lab"):
        mark(copy, copy / "answers.csv", tmp_path)


def test_version_1_keeps_its_marks(tmp_path):
    """Every kind, as it was stored. These files never change: a new format gets a new folder."""
    for answers in "answers.csv", "hand-in.json":
        marks, problems = mark(STORED, STORED / answers, tmp_path)
        assert (marks, problems) == ({"007": ["2"] * 13 + ["26"]}, [])


def test_nothing_is_written_over(homework, tmp_path):
    typed = shutil.copy(homework / "answers.csv", tmp_path / "marks.csv")
    with pytest.raises(SystemExit, match="would write over the data"):
        mark(homework, typed, tmp_path, "--force")
    with pytest.raises(SystemExit, match=r"marks\.csv was edited"):
        mark(homework, homework / "answers.csv", tmp_path)
    assert typed.read_bytes() == (homework / "answers.csv").read_bytes()
    with pytest.raises(SystemExit, match="no place for the marks"):
        mark(homework, typed, homework / "students")

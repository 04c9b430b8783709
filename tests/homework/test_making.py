"""`apriori-lab homework`: the plan, the roster and the folder."""

import gzip
import json
import re
from base64 import b64decode

import openpyxl
import pytest
from pypdf import PdfReader

from apriori_lab.homework.plan import read_plan
from apriori_lab.homework.roster import Student, read_roster
from apriori_lab.homework.tables import read_table, to_csv
from apriori_lab.homework.workers import for_each
from apriori_lab.practice.setting import KINDS
from tests.helpers import brute_force

from .course import IDS, PLAN, ROSTER, make, mark, rows


def contents(folder):
    return {str(f.relative_to(folder)): f.read_bytes() for f in folder.rglob("*") if f.is_file()}


def words(file):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(file).pages).split())


def test_students_get_a_paper_and_a_page_and_no_answers(homework):
    names = {file.name for file in homework.iterdir() if not file.name.startswith(".")}
    assert names == {
        "students",
        "keys.pdf",
        "answers.csv",
        "moodle.xml",
        "qti.zip",
        "homework.json",
    }
    files = sorted((homework / "students").iterdir())
    assert sorted(file.suffix for file in files) == [".html"] * 4 + [".pdf"] * 4
    assert {file.name for file in homework.parent.iterdir()} == {
        "hw",
        "hw.toml",
        "class.csv",
        "monkey.txt",
    }
    paper = words(homework / "students" / "007.pdf")
    assert all(word in paper for word in ("Homework 3", "Student 1", "007", "60%", "12 points"))
    assert "count of 3" not in paper
    page = (homework / "students" / "José.html").read_text(encoding="utf-8")
    packed = re.findall(r'<script type="application[^>]*>(.*?)</script>', page)
    assert [json.loads(gzip.decompress(b64decode(each)))["key"] for each in packed] == [None] * 3
    assert "<b>M&M" not in page
    assert len(PdfReader(homework / "keys.pdf").pages) == len(IDS)


def test_the_classic_has_hans_answers(homework):
    table = rows(homework / "answers.csv")
    assert table[0] == ["id", "question", "part", "answer"]
    assert list(dict.fromkeys(row[0] for row in table[1:])) == ["007", "'=1+1", "../x", "José"]
    first = {(part, answer) for _, question, part, answer in table[1:] if question == "1"}
    assert len(first) == 6  # so it is the same for everyone
    assert ("a", "{E}:4, {K}:5, {M}:3, {O}:3, {Y}:3") in first
    assert ("e", "{E, K, O}:3") in first
    assert len(dict(first)["f"].split(";")) == 9
    assert (
        len({answer for _, question, part, answer in table if (question, part) == ("3", "a")}) == 4
    )


def test_a_late_enrolment_changes_nobody_elses_paper(tmp_path):
    folder = make(tmp_path)
    before = contents(folder / "students")
    make(tmp_path, roster=ROSTER.replace("007,", "late,Late\n007,"))
    after = contents(folder / "students")
    assert after.keys() - before.keys() == {"late.pdf", "late.html"}
    assert before.items() <= after.items()


def test_papers_that_may_be_handed_out_and_edited_files_are_kept(tmp_path):
    one = "id\n007\n"
    folder = make(tmp_path, roster=one)
    before, reseeded = contents(folder), PLAN.replace("seed = 7", "seed = 8")
    with pytest.raises(SystemExit, match=r"the paper of 007 .* would change"):
        make(tmp_path, plan=reseeded, roster=one)
    assert contents(folder) == before
    make(tmp_path, plan=PLAN.replace("points = 12", "points = 6"), roster=one)
    (folder / "answers.csv").write_text("typed in")
    with pytest.raises(SystemExit, match=r"answers\.csv was edited"):
        make(tmp_path, roster=one)
    assert (folder / "answers.csv").read_text() == "typed in"
    make(tmp_path, "--force", "--worked", "7", plan=reseeded, roster=one)
    with pytest.raises(SystemExit, match=r"the paper of 007 .* would change or go"):
        make(tmp_path, plan=reseeded, roster="id\nlate\n")
    make(tmp_path, plan=reseeded, roster=one + "late\n")
    assert "Working" in words(folder / "worked" / "007.pdf")


def test_every_kind_is_marked_from_what_was_stored(tmp_path):
    made_up = "".join(f'[[question]]\nkind = "{kind}"\npoints = 2\n' for kind in KINDS)
    own = made_up.replace("points", 'transactions = "all_electronics"\nmin_count = 2\npoints')
    folder = make(tmp_path, plan=made_up + own, roster="id\na\n")
    marks, problems = mark(folder, folder / "answers.csv", tmp_path)
    assert (marks, problems) == ({"a": ["2"] * 2 * len(KINDS) + [str(4 * len(KINDS))]}, [])


def test_papers_are_equally_hard_with_the_instructors_own_options(tmp_path):
    (tmp_path / "hw.toml").write_text(
        '[[question]]\nkind = "apriori"\nbaskets = 12\nmin_support = "25%"\n'
        'names = ["tea", "jam", "milk", "eggs", "rolls", "ham", "soap"]\n'
    )
    plan = read_plan(tmp_path / "hw.toml")
    tasks = [plan.questions(str(student))[0] for student in range(12)]
    sizes = [len(brute_force(task.transactions, 3)) for task in tasks]
    assert max(sizes) <= 1.2 * min(sizes)
    assert len({tuple(task.transactions) for task in tasks}) == 12
    assert (
        len({(len(task.transactions), *task.transactions.items, *task.answer) for task in tasks})
        == 1
    )


@pytest.mark.parametrize(
    ("second", "told"),
    [
        ("points = 3", "It needs a kind"),
        ('kind = "aprori"', "kind must be one of"),
        ('kind = "apriori"\nmin_suport = 0.5', "Did you mean min_support?"),
        ('kind = "apriori"\nmin_support = 60%', "It is not TOML in question 2"),
        ('kind = "apriori"\nmin_support = 60', 'For 60 percent, write 0.6 or "60%"'),
        ('kind = "apriori"\nmin_support = "99%"', "hardly ever"),
        ('kind = "apriori"\ntransactions = "none.csv"', "There is no file"),
        ('kind = "apriori"\ntransactions = "market_basket"', "Give exactly one threshold"),
        ('kind = "apriori"\ntransactions = "titanic"\nmin_count = 2', "up to 30 baskets"),
        ('kind = "apriori"\ntransactions = ["ab", "bc"]', "Basket 1 is the text"),
        ('kind = "apriori"\nparts = ["F9"]', "There is no part 'F9'"),
        ('kind = "apriori"\npoints = 5\nparts = { F1 = 1 }', "add up to 1"),
        ('kind = "apriori"\npoints = "ten"', "points must be a number above 0"),
        ('kind = "apriori"\nseed = 3', "put it above the first"),
        ('kind = "eclat"\nmin_confidence = 0.5', "not an option of"),
        ('kind = "measures"\nmeasures = ["lyft"]', "Did you mean 'lift'?"),
        ('kind = "hash_tree"\nhash_function = "x squared"', "hash_function is like"),
    ],
)
def test_a_mistake_in_the_plan_is_named_with_its_question(second, told, tmp_path):
    with pytest.raises(SystemExit, match="question 2") as refusal:
        make(tmp_path, plan=f'[[question]]\nkind = "eclat"\n[[question]]\n{second}\n')
    assert told in str(refusal.value)
    assert not (tmp_path / "hw").exists()


@pytest.mark.parametrize(
    "saved",
    [
        'id,name\n007,"Bond, J"\nJosé,\n'.encode(),
        '\ufeffID ,Name\r\n 007 ,"Bond, J"\r\n,\r\nJose\u0301\r\n'.encode(),
        "sep=;\nClass list;\n\nName;Student ID\nBond, J;007\n;José\n2;Total\n".encode("cp1252"),
        "id\tname\n007\tBond, J\nJosé\t\n".encode("utf-16"),
    ],
)
def test_a_roster_as_spreadsheets_save_it(saved, tmp_path):
    (tmp_path / "class.csv").write_bytes(saved)
    assert read_roster(tmp_path / "class.csv") == [("007", "Bond, J"), ("José", "")]


def test_a_roster_in_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in ["First name", "Surname", "id"], ["A", "B", "007"], ["C", "D", 20270001]:
        book.active.append(row)
    book.save(tmp_path / "class.xlsx")
    assert read_roster(tmp_path / "class.xlsx") == [("007", "A B"), ("20270001", "C D")]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (
            "login,name\nab,A\n",
            "needs a header with a column id. Its first row has 'login', 'name'",
        ),
        ("", "Its first row has nothing"),
        ("id\n", "has 0 students"),
        ("id\nab\ncd\nAB\n", "rows 2 and 4 have the id AB"),
        ("id,name\n,A\n", "row 2: it has no id"),
        ("name,id\nBond, J,007\n", "row 2: it has more cells than the header"),
        ('id\n"a\nb\nc\n', "quotation mark left open"),
        ("id\n2.027E+11\n", "has lost digits"),
    ],
)
def test_a_bad_roster_is_refused_with_its_cause(text, told, tmp_path):
    (tmp_path / "class.csv").write_text(text)
    with pytest.raises(ValueError, match=re.escape(told)):
        read_roster(tmp_path / "class.csv")


def test_ids_stay_text_and_name_distinct_files(tmp_path):
    ids = [
        *IDS,
        "'=1+1",
        "-3",
        "@x",
        "'a",
        "a/b",
        "a\\b",
        "a-b",
        "..",
        "CON",
        "C:",
        "x" * 100,
        "李",
    ]
    (tmp_path / "ids.csv").write_bytes(to_csv(["id"], [[each] for each in ids]))
    assert [row.cells["id"] for row in read_table(tmp_path / "ids.csv", "id")] == ids
    assert not any(cell.startswith(tuple("=+-@")) for (cell,) in rows(tmp_path / "ids.csv"))
    names = {Student(each, "").file for each in ids}
    assert len(names) == len(ids)
    assert all(re.fullmatch(r"\w[\w~-]{0,40}", name) for name in names)
    assert "CON" not in names


def test_workers_keep_the_order():
    assert for_each(abs, range(0, -50, -1)) == list(range(50))

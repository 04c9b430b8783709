"""The Lab's baskets: typed, ticked and uploaded, and what it keeps of them."""

import random
from io import BytesIO
from pathlib import Path

import pytest
from openpyxl import Workbook

import apriori_lab as al
from apriori_lab.lab import folder
from apriori_lab.lab.bench import Bench
from tests.cases import PRODUCTS
from tests.helpers import letters

from .asking import ask, baskets, choose, executed, form, upload

TILL = b"Order,Item\n1,tea\n1,scone\n2,tea\n2,scone\n3,tea\n"
VISITS = (
    b"Member,Date,Item\n"
    + b"".join(  # regulars, who buy the same few things again
        f"{member},2024-03-0{day},{item}\n".encode()
        for day in range(1, 7)
        for member in (1003, 1001, 1002)
        for item in ["tea", "scone", "jam"][(day + member) % 2 :]
    )
)
PEOPLE = "age,city,plan\n" + "".join(
    f"{20 + 2 * i},{['Oslo', 'Bergen'][i % 2]},{['basic', 'plus', 'pro'][i % 3]}\n"
    for i in range(21)
)


def files():
    return sorted(str(file) for file in Path().rglob("*") if file.is_file())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("abc abd", "abc abd"),
        ("ACD, BCE, ABCE, BE", "ACD BCE ABCE BE"),
        ("T1: MONKEY\nT2: DONKEY\nT3: MAKE\nT4: MUCKY", "MONKEY DONKEY MAKE MUCKY"),
        ("ab\n-\nbc\n", "ab - bc"),
        ("T1 abc\nT2 abd\nT3 bd", "abc abd bd"),
        ("TID\tItems\n10\tACD\n20\tBCE", "ACD BCE"),
    ],
)
def test_a_books_letters_are_understood(text, expected):
    bench = Bench()
    assert "Read as letters" in form(bench, "type", text=text)["about"]
    assert baskets(bench) == [*map(set, letters(expected))]
    assert list(executed(bench.code)["db"]) == list(letters(expected))


def test_the_user_may_say_that_words_are_items():
    bench = Bench()
    form(bench, "type", text="abc abd")
    form(bench, "layout", layout="baskets")
    form(bench, "type", text="abc abd abe")
    assert baskets(bench) == [{"abc", "abd", "abe"}]


@pytest.mark.parametrize("seed", range(120))
def test_baskets_of_equal_length_are_baskets(seed):
    chance, bench = random.Random(seed), Bench()
    names = chance.choice([PRODUCTS.split(", "), list("abcdefg"), list("123456789")])
    names, size = chance.sample(names, chance.randint(5, 7)), chance.randint(2, 4)
    rows = [chance.sample(names, size) for _ in range(chance.randint(2, 25))]
    if seed % 2:
        rows = [*map(sorted, rows)]
    answer = form(bench, "type", text="\n".join(map(", ".join, rows)))
    assert baskets(bench) == [*map(set, rows)]
    assert "One basket a line" in answer["about"]


def test_the_threshold_survives_retyping():
    bench = Bench()
    choose(bench, count=3)
    for lines in range(1, 5):
        form(bench, "type", text="tea, milk\n" * lines)
    assert bench.listing.run.min_count == 3


def test_a_mistake_loses_nothing():
    bench, broken = Bench(), 'tea, "milk\ntea'
    mine = form(bench, "type", text="tea, milk\ntea")["baskets"]["name"]
    run = bench.listing.run
    assert form(bench, "type", text=broken)["baskets"]["problem"]
    assert bench.listing.run is run
    form(bench, "pick", name="market_basket")
    assert len(baskets(bench)) == 5
    form(bench, "type", text="jam")
    assert form(bench, "pick", name=mine)["baskets"]["text"] == broken
    assert sorted(Path(file).read_text() for file in files()) == ["jam", broken]


def test_typed_baskets_are_in_the_next_labs_menu():
    name = form(Bench(), "type", text="牛奶, tea\ntea")["baskets"]["name"]
    later = Bench()
    assert "typed before" in form(later)["about"]
    form(later, "type", text="jam")
    form(later, "pick", name=name)
    assert baskets(later) == [{"牛奶", "tea"}, {"tea"}]


def test_two_labs_do_not_type_into_one_file():
    first, second = Bench(), Bench()
    form(first, "type", text="tea")
    form(second, "type", text="jam")
    assert sorted(Path(file).read_text() for file in files()) == ["jam", "tea"]


def test_baskets_that_cannot_be_kept_still_run():
    folder.TYPED.write_text("a file of the user's")
    bench = Bench()
    assert "cannot be kept" in form(bench, "type", text="tea, jam")["about"]
    assert baskets(bench) == [{"tea", "jam"}]


@pytest.mark.parametrize(
    "names", [["salt, coarse", "7up", "pepper"], ["a;b", "c", "d;e"], ['12" pizza', "{x}", "y"]]
)
def test_the_text_and_the_ticks_keep_each_name_whole(names):
    given = [names, names[:1], names[1:]]
    bench = Bench(al.Transactions(given))
    form(bench, "type", text=form(bench)["baskets"]["text"] + "\n")
    assert baskets(bench) == [*map(set, given)]
    grid = form(bench, "tick", baskets=[names[:2], [], names[2:]])["baskets"]["grid"]
    assert baskets(bench) == [set(names[:2]), set(), set(names[2:])]
    assert [sum(row) for row in grid["rows"]] == [2, 0, 1]


def test_an_upload_gives_rules_and_python_that_runs():
    bench = Bench()
    upload(bench, "till.csv", TILL)
    assert "{scone} → {tea}" in map(str, bench.listing.run)
    assert list(executed(bench.code)["run"]) == list(bench.listing.run)


def test_an_upload_is_kept_over_no_other_file():
    Path("till.csv").write_text("mine")
    bench = Bench()
    for _ in range(2):
        menu = upload(bench, "till.csv", TILL)["form"]["baskets"]["menu"]
        assert 'al.read("till (2).csv")' in bench.code
    assert menu[:2] == ["till (2).csv", "market_basket"]
    assert files() == ["till (2).csv", "till.csv"]
    assert Path("till.csv").read_text() == "mine"


@pytest.mark.parametrize(
    "name", ["../till.csv", "a\\b:c.csv", ".till.csv", "~till.csv", "~", "收银.csv"]
)
def test_any_name_is_kept_in_the_folder(name):
    bench = Bench()
    upload(bench, name, TILL)
    assert [Path(file).read_bytes() for file in files()] == [TILL]
    assert len(executed(bench.code)["db"]) == 3


@pytest.mark.parametrize(("name", "content"), [("broken.xlsx", b"no workbook"), ("empty.csv", b"")])
def test_a_file_that_cannot_be_read_is_explained_and_not_kept(name, content):
    bench = Bench()
    assert upload(bench, name, content)["error"].startswith(name)
    assert (files(), len(baskets(bench))) == ([], 5)


def test_an_upload_past_the_limit_or_with_a_gap_is_refused(monkeypatch):
    monkeypatch.setattr(folder, "LARGEST_UPLOAD", 20)
    bench = Bench()
    assert "up to 100 MB" in upload(bench, "till.csv", TILL)["error"]
    assert "lost" in ask(bench, "part", name="other.csv", start=7, part="")["error"]
    assert files() == []


def test_an_ambiguous_file_asks_and_each_answer_reads():
    bench = Bench()
    offers = upload(bench, "visits.csv", VISITS)["form"]["baskets"]["reading"]["offers"]
    assert bench.listing is None
    assert len({offer["how"] for offer in offers}) == len(offers) > 1
    sizes = set()
    for position, offer in enumerate(offers):
        form(bench, "reading", position=position)
        sizes.add(size := len(executed(bench.code)["db"]))
        assert offer["preview"].startswith(f"{size} baskets")
    assert sizes == {3, 6, 18}


def test_the_columns_of_a_basket_and_of_an_item_can_be_chosen():
    bench = Bench()
    upload(bench, "visits.csv", VISITS)
    form(bench, "reading", position=0)
    columns = form(bench, "pair", basket=[1], item=0)["baskets"]["reading"]["columns"]
    assert [column["role"] for column in columns] == ["item", "basket", None]
    assert baskets(bench) == [{"1001", "1002", "1003"}] * 6


def test_a_file_that_fits_no_layout_can_be_given_one():
    bench, rows = Bench(), ["age,city,plan", *["young,Oslo,pro", "old,Bergen,basic"] * 9, "a,b,c,d"]
    answer = upload(bench, "people.csv", "\n".join(rows).encode())
    assert "Line 20 has 4 cells" in answer["form"]["baskets"]["problem"]
    form(bench, "layout", layout="baskets")
    assert set("abcd") in baskets(bench)


def test_columns_are_dropped_binned_and_brought_back():
    bench = Bench()
    upload(bench, "people.csv", PEOPLE.encode())
    columns = form(bench, "reading", position=0)["baskets"]["reading"]["columns"]
    assert [(c["label"], c["binnable"]) for c in columns] == [
        ("age", True),
        ("city", False),
        ("plan", False),
    ]
    form(bench, "column", position=0, keep=True, ranges="0, 30, 99")
    form(bench, "column", position=1, keep=False, ranges=None)
    assert baskets(bench)[0] == {"age=[0, 30)", "plan=basic"}
    for wrong in "9, 1", "18-30, 31-60", "0", "":
        assert "rising edges" in ask(bench, "column", position=0, keep=True, ranges=wrong)["error"]
    form(bench, "column", position=0, keep=False, ranges=None)
    form(bench, "column", position=1, keep=True, ranges=None)
    assert set(executed(bench.code)["db"].baskets[0]) == {"city=Oslo", "plan=basic"}


def test_two_labs_on_the_same_typed_baskets_keep_both_edits():
    name = form(first := Bench(), "type", text="tea")["baskets"]["name"]
    form(second := Bench(), "pick", name=name)
    form(first, "type", text="tea\njam")
    form(second, "type", text="teas")
    form(second, "type", text="tea, scone")
    assert sorted(Path(file).read_text() for file in files()) == ["tea\njam", "tea, scone"]


def test_repeated_words_are_no_letters():
    form(bench := Bench(), "type", text="tea\ntea\ntea\ncoffee")
    assert baskets(bench) == [{"tea"}, {"tea"}, {"tea"}, {"coffee"}]


def test_ticks_follow_any_layout():
    form(bench := Bench(), "type", text="1, tea\n1, jam\n2, tea\n2, jam\n3, tea")
    form(bench, "layout", layout="long")
    form(bench, "tick", baskets=[["tea"], ["jam", "tea"]])
    assert baskets(bench) == [{"tea"}, {"jam", "tea"}]


def test_a_column_keeps_the_users_thresholds_and_another_file_does_not():
    bench = Bench()
    upload(bench, "people.csv", PEOPLE.encode())
    form(bench, "reading", position=0)
    choose(bench, count=4, confidence=60, length=2)
    form(bench, "column", position=1, keep=False, ranges=None)
    assert bench.code.endswith('(db, min_count=4, max_length=2).rules("60%")')
    upload(bench, "till.csv", TILL)
    assert "max_length" not in bench.code


def test_a_surveys_ticked_boxes_are_items_beside_its_other_answers():
    apps = ["X;Signal", "Signal", "Signal;X;Zoom", "Zoom;X"]
    rows = [
        f"{['young', 'old'][i % 2]},{apps[i % 4]},{['glad', 'sad', 'so-so'][i % 3]}"
        for i in range(24)
    ]
    bench = Bench()
    about = upload(bench, "survey.csv", "\n".join(["Age,Apps,Mood", *rows]).encode())["form"][
        "about"
    ]
    assert "Not taken as items: Age, Mood." in about
    form(bench, "layout", layout="table")
    assert baskets(bench)[:2] == [
        {"Age=young", "Apps=X", "Apps=Signal", "Mood=glad"},
        {"Age=old", "Apps=Signal", "Mood=sad"},
    ]


def test_a_workbooks_sheets_are_named_and_one_stays_chosen():
    book, file = Workbook(), BytesIO()
    book.active.append(["Read", "me"])
    sales = book.create_sheet("Sales")
    for line in TILL.decode().split():
        sales.append(line.split(","))
    book.save(file)
    bench = Bench()
    offers = upload(bench, "two.xlsx", file.getvalue(), 9999)["form"]["baskets"]["reading"][
        "offers"
    ]
    assert offers[-1]["how"].startswith("Sheet “Sales”.")
    form(bench, "reading", position=len(offers) - 1)
    form(bench, "layout", layout="long")
    assert baskets(bench) == [{"tea", "scone"}, {"tea", "scone"}, {"tea"}]
    assert not form(bench)["baskets"]["problem"]

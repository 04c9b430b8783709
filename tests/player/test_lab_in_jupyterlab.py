"""The Lab in real JupyterLab on a laptop's screen, as a student with no Python uses it."""

import csv
import random
from collections import defaultdict
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from tests.helpers import our_faults

from .jupyter import command, jupyter_lab, wait_for_kernel, write_notebook

GOODS = [
    "whole milk",
    "yogurt",
    "rolls",
    "sausage",
    "soda",
    "root vegetables",
    "butter milk",
    "<b>tea</b>",
]
SLOW = 60_000


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    with jupyter_lab(tmp_path_factory.mktemp("home")) as started:
        yield started


@pytest.fixture
def folder(server, request):
    """Each test's notebook has a folder of its own."""
    (folder := server[0] / request.node.name).mkdir()
    return folder


@pytest.fixture
def lab(server, folder, browser):
    write_notebook(folder / "mine.ipynb", "import apriori_lab as al\nal.Lab()", "")
    page = browser.new_page(
        viewport={"width": 1366, "height": 768}, permissions=["clipboard-read", "clipboard-write"]
    )
    errors = []
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.goto(server[1](f"lab/tree/{folder.name}/mine.ipynb"))
    wait_for_kernel(page)
    page.add_style_tag(content=".Toastify { display: none }")  # JupyterLab's offer of news
    command(page, "notebook:run-all-cells")
    lab = page.locator(".al-lab")
    expect(lab.locator(".al-player[data-step]")).to_be_visible(timeout=SLOW)
    yield lab
    page.close()
    assert our_faults(errors) == []


def press(lab, name):
    lab.get_by_role("button", name=name, exact=True).click()


def send(lab, file):
    with lab.page.expect_file_chooser() as chooser:
        press(lab, "Upload a file")
    chooser.value.set_files(file)


def settle(lab):
    expect(lab).to_have_attribute("aria-busy", "false", timeout=SLOW)


def write_shop(path):
    """A row for each thing that a member bought on a day. Return each visit's basket."""
    chance, visits = random.Random(16), defaultdict(set)
    rows = [
        (member, f"2024-03-{day:02}", item)
        for member in range(1000, 1100)
        for day in chance.sample(range(1, 29), 4)
        for item in chance.sample(GOODS[:4], 2) + chance.sample(GOODS[4:], chance.randint(0, 2))
    ]
    chance.shuffle(rows)
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([("Member", "Date", "Item"), *rows])
    for member, day, item in rows:
        visits[member, day].add(item)
    return list(visits.values())


def test_from_a_shops_file_to_an_answer(lab, folder, tmp_path):
    page, baskets = lab.page, write_shop(tmp_path / "shop.csv")
    send(lab, tmp_path / "shop.csv")
    lab.get_by_role("button", name="a basket for each Member and Date").click(timeout=SLOW)
    names = lab.locator(".al-rows td:first-child")
    expect(names.first).to_contain_text("→")
    assert 20 <= names.count() < 100

    press(lab, "Sort by lift")
    lab.get_by_label("Search").fill("whole milk")
    lab.get_by_label("Side of the rule").select_option("on the right")
    shown = names.all_text_contents()
    rules = [[set(side[1:-1].split(", ")) for side in name.split(" → ")] for name in shown]

    def count(items):
        return sum(items <= basket for basket in baskets)

    lifts = [Fraction(count(x | y), count(x) * count(y)) for x, y in rules]
    assert len(rules) > 2
    assert all("whole milk" in y for _, y in rules)
    assert lifts == sorted(lifts, reverse=True)

    x, y = rules[0]
    press(lab, f"Contingency table of {shown[0]}")
    expect(lab.locator(".al-right")).to_contain_text(
        f"400·{count(x | y)} / ({count(x)}·{count(y)})"
    )
    press(lab, "Derivation")
    sentence = lab.locator(".al-player:visible .al-words")
    expect(sentence).to_contain_text(f"{shown[0]} has confidence {count(x | y)}/{count(x)}")
    lab.evaluate("(lab) => lab.scrollIntoView()")
    expect(lab).to_be_in_viewport(ratio=1)
    press(lab, "Plots")
    expect(lab.get_by_alt_text("A point for each")).to_be_visible(timeout=SLOW)

    with page.expect_download() as download:
        press(lab, "Download the table")
    table = download.value.path().read_bytes()
    rows = list(csv.reader(table.decode("utf-8-sig").splitlines()))[1:]
    assert [" → ".join(row[:2]) for row in rows] == shown

    press(lab, "Python")
    press(lab, "Copy the Python")
    code = page.evaluate("navigator.clipboard.readText()") + "\nrules.to_csv('again.csv')"
    notebook = page.evaluate_handle("jupyterapp.shell.currentWidget.content")
    notebook.evaluate("(it, code) => it.model.cells.get(1).sharedModel.setSource(code)", code)
    notebook.evaluate("(it) => it.activeCellIndex = 1")
    command(page, "notebook:run-cell")
    assert (folder / "again.csv").read_bytes() == table


def test_a_large_file_loads_and_so_does_the_same_one_again(lab, folder, tmp_path):
    (file := tmp_path / "large.csv").write_text(f"{'tea' * 200},{'jam' * 200}\nmilk\n" * 9_500)
    assert file.stat().st_size > 10 * 2**20
    for _ in range(2):
        lab.get_by_label("Baskets", exact=True).select_option("hdtv")
        expect(lab).to_contain_text("300 baskets")
        send(lab, file)
        expect(lab).to_contain_text("19,000 baskets, 3 items", timeout=SLOW)
    assert [kept.name for kept in folder.glob("*.csv")] == ["large.csv"]
    with file.open("r+b") as grown:
        grown.truncate(120_000_000)
    send(lab, file)
    expect(lab).to_contain_text("large.csv has 120 MB. The Lab takes files of up to 100 MB.")


def test_a_drag_through_an_explosion_ends_on_the_last_value(lab):
    press(lab, "Type your own")
    every = ", ".join(f"item {i}" for i in range(30))
    lab.get_by_label("Baskets, one a line").fill(f"{every}\n" * 3 + "item 1, item 2\n" * 5)
    expect(lab).to_contain_text("Raise the minimum count, or set a low maximum length.")
    box, mouse = lab.get_by_role("slider", name="Minimum count").bounding_box(), lab.page.mouse
    y = box["y"] + box["height"] / 2
    mouse.move(box["x"] + box["width"] / 2, y)
    mouse.down()
    for share in 0, 1, 0, 1:
        mouse.move(box["x"] + share * box["width"], y, steps=8)
    mouse.up()
    expect(lab.locator(".al-player")).to_contain_text("8 baskets · count ≥ 8")
    number = lab.get_by_label("Minimum count, as a number")
    expect(number).to_have_value("8")
    number.fill("5")
    number.press("Enter")
    expect(lab.locator(".al-player")).to_contain_text("count ≥ 5")


def test_typed_baskets_outlive_the_kernel(lab):
    page = lab.page
    expect(page.get_by_text("To start it, run this cell")).to_be_hidden()
    press(lab, "Type your own")
    lab.get_by_label("Baskets, one a line").press("Control+a")
    page.keyboard.type("amy amz am")  # each of these letters is a command of JupyterLab's
    expect(lab.locator(".al-player")).to_contain_text("3 frequent itemsets")
    for key in "Control+a", "Delete", "Control+z":
        page.keyboard.press(key)
        settle(lab)
    expect(lab.get_by_label("Baskets, one a line")).to_have_value("amy amz am")
    page.keyboard.press("End")
    page.keyboard.press("Enter")
    expect(lab.get_by_label("Baskets, one a line")).to_have_value("amy amz am\n")
    press(lab, "Tick")
    lab.get_by_label("m in basket 1").uncheck()
    lab.get_by_label("m in basket 2").uncheck()
    expect(lab).to_contain_text("Gone: {m}, {a, m}.")
    settle(lab)
    command(page, "docmanager:save")
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.session.kernel.restart()")
    lab.get_by_label("m in basket 1").check()
    expect(lab).to_contain_text("Python has stopped")

    page.reload()
    wait_for_kernel(page)
    expect(page.get_by_text("To start it, run this cell")).to_be_visible()
    expect(page.get_by_text("model not found")).to_have_count(1, timeout=SLOW)
    expect(page.get_by_text("model not found")).to_be_hidden()
    expect(page.locator(".al-lab-note")).to_contain_text("{a, y}\n{a, z}\n{a, m}")
    command(page, "notebook:run-all-cells")
    lab.get_by_label("Baskets", exact=True).select_option("market_basket, edited", timeout=SLOW)
    expect(lab).to_contain_text("3 baskets, 4 items")

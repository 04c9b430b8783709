"""The site, built by its command and served under a path, for a student with only a browser."""

import shutil

import pytest
from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL
from openpyxl import Workbook
from playwright.sync_api import expect

from apriori_lab.cli import main
from apriori_lab.cli.lessons import lessons
from tests.helpers import need

from .answering import enter_list, press
from .jupyter import write_notebook
from .serving import serving

SLOW = 180_000
MINE = """import apriori_lab as al
db = al.read("canteen.csv")
al.exercise("frequent_itemsets", transactions=db, min_count=2)"""


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    need(shutil.which("npm"), "a site needs Node.js, and there is no npm on PATH")
    own, host = tmp_path_factory.mktemp("own"), tmp_path_factory.mktemp("host")
    (own / "canteen.csv").write_text("soup,roll\nsoup,roll,tea\nsoup\n")
    write_notebook(own / "week 5.ipynb", MINE, "al.eclat(db, min_count=2)", "al.Lab(db)")
    main(["site", str(own), "-o", str(host / "course")])
    with serving(host) as server:
        yield server


@pytest.fixture
def visit(server, page):
    """Open a page of the site. It may ask nothing of any other address."""
    site, strays = f"{server.address}course/", []

    def stop(route):
        strays.append(route.request.url)
        route.abort()

    page.context.route(lambda url: not url.startswith(server.address), stop)
    page.set_viewport_size({"width": 1366, "height": 768})
    yield lambda name: page.goto(site + name)
    assert strays == []


def test_the_front_page_plays_and_leads_to_a_lesson_that_steps(visit, page):
    visit("")
    player = page.locator(".al-player[data-step]")
    expect(player).not_to_have_attribute("data-step", player.get_attribute("data-step"))
    page.get_by_role("link", name="Start the course").click()
    player.first.press("End")
    expect(player.first.locator("[aria-live]")).to_contain_text("8 frequent itemsets")


def test_every_lesson_starts_on_a_phone_and_its_links_lead_somewhere(visit, page):
    page.set_viewport_size({"width": 390, "height": 800})
    links = set()
    for lesson in (file for file in lessons() if file.suffix == ".ipynb"):
        visit(f"{lesson.stem}.html")
        expect(page.locator(".al-still, .al-unstarted, script[type*=gzip]")).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth") == 390, lesson.name
        links |= set(page.evaluate("[...document.links].map((link) => link.href)"))
    assert len(links) > 28
    host = page.url.partition("/course/")[0]
    assert [link for link in links if link.startswith(host) and not page.request.get(link).ok] == []


def test_an_instructors_exercise_is_marked(visit, page):
    visit("")
    page.get_by_role("link", name="week 5").click()
    form = page.locator(".apriori-lab-exercise")
    enter_list(form, [["soup"], ["roll"]])
    press(form, "Check")
    expect(form).to_contain_text("{roll, soup} is missing")


def test_the_lab_starts_by_itself_and_keeps_typed_baskets(visit, page, server, tmp_path):
    before = server.sent
    visit("lab.html")
    expect(page.get_by_role("progressbar")).to_be_visible()
    player = page.locator(".al-player[data-step]")
    expect(player).to_contain_text("17 frequent itemsets", timeout=SLOW)
    assert server.sent - before < 20_000_000
    page.get_by_role("button", name="Type your own").click()
    page.get_by_label("Baskets, one a line").fill("tea, 牛奶\ntea, 牛奶\ntea")
    expect(player).to_contain_text("3 frequent itemsets", timeout=SLOW)

    page.get_by_role("link", name="canteen.csv").click()
    expect(page.locator(".al-lab")).to_contain_text("Read from canteen.csv", timeout=SLOW)
    book = Workbook()
    for basket in ["jam", "scone"], ["jam", "scone", "tea"], ["tea"]:
        book.active.append(basket)
    book.save(tmp_path / "cafe.xlsx")
    page.locator("[type=file]").set_input_files(tmp_path / "cafe.xlsx")
    expect(page.locator(".al-rows")).to_contain_text("{jam} → {scone}", timeout=SLOW)

    page.reload()
    page.get_by_label("Baskets", exact=True).select_option("market_basket, edited", timeout=SLOW)
    expect(page.locator(".al-rows")).to_contain_text("{tea, 牛奶}", timeout=SLOW)


def test_what_the_site_lacks_is_asked_of_pyodide_alone(server, page):
    lock = page.request.get(f"{server.address}course/python/pyodide-lock.json").json()["packages"]
    ours = {name: lock[name]["file_name"] for name in lock["apriori-lab"]["on_demand"]}
    far = {name for name, file in ours.items() if file.startswith(PYODIDE_CDN_URL)}
    assert {"matplotlib", "kiwisolver", "pandas", "pillow", "lxml"} <= far
    assert far.isdisjoint(["numpy", "typst", "anywidget", "python-calamine"])
    assert "scipy" not in ours
    for name in ours.keys() - far:
        assert page.request.head(f"{server.address}course/python/{ours[name]}").ok


def test_a_lesson_runs_in_the_editor(visit, page):
    page.context.route("**/favicon.ico", lambda route: route.fulfill(body=""))
    page.set_viewport_size({"width": 1366, "height": 2200})
    visit("week 5.html")
    page.get_by_role("link", name="Edit this lesson").click()
    expect(page.get_by_text("Python (Pyodide) | Idle")).to_be_visible(timeout=SLOW)
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.get_by_text("Run All Cells", exact=True).click()
    expect(page.locator(".al-lab .al-rows")).to_contain_text("{roll, soup}", timeout=SLOW)
    expect(page.locator(".al-player[data-step]").first).to_contain_text("ECLAT")

"""A short visit to each thing that we show, in Firefox and in WebKit."""

import json
import re
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from threading import Thread

import pytest
from PIL import Image
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

import apriori_lab as al
from apriori_lab.lab.bench import Bench
from apriori_lab.player.assets import LAB, script, style_sheet
from apriori_lab.player.page import whole_page
from tests.helpers import brute_force

from .engines import firefox, webkit

BASKETS = [["tea", "milk"], ["tea", "milk", "jam"], ["tea", "scone"], ["tea", "jam"], ["milk"]]
# The paper, a frequent itemset's fill, and its outline
LIGHT = (255, 255, 255), (214, 233, 248), (0, 105, 168)
DARK = (22, 25, 29), (23, 54, 80), (98, 182, 238)


class Tab:
    """A browser, and the folder that it is served."""

    def __init__(self, driver, folder, address):
        self.driver, self.folder, self.address = driver, folder, address

    def open(self, path):
        self.driver.get(f"{self.address}/{path.name}")

    def open_html(self, name, html):
        path = self.folder / name
        path.write_text(whole_page(name, html), "utf-8")
        self.open(path)

    def until(self, condition):
        return WebDriverWait(self.driver, 20, 0.05).until(lambda _: condition())

    def find(self, selector):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector))

    def press(self, label):
        self.find(f'button[aria-label="{label}"]').click()

    def settle(self):
        """Wait until what has changed is drawn."""
        for _ in range(3):
            self.driver.execute_async_script("requestAnimationFrame(arguments[0])")

    def texts(self, selector):
        code = "return [...document.querySelectorAll(arguments[0])].map((node) => node.textContent)"
        return self.driver.execute_script(code, selector)


@pytest.fixture(scope="module", params=[firefox, webkit])
def tab(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with request.param() as driver, ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        driver.set_window_size(1366, 900)
        yield Tab(driver, folder, f"http://127.0.0.1:{server.server_port}")
        server.shutdown()


@pytest.fixture(scope="module")
def run():
    return al.apriori(BASKETS, min_count=2)


def test_a_player_steps_by_key_and_by_button(tab, run):
    tab.open(run.save(tab.folder / "steps.html", by="comparison"))
    tab.find('[data-step="0"]')
    ActionChains(tab.driver).send_keys(Keys.ARROW_RIGHT).perform()
    tab.find('[data-step="1"]')
    tab.press("Previous step")
    tab.find('[data-step="0"]')
    ActionChains(tab.driver).send_keys(Keys.END).perform()
    tab.find(f'[data-step="{len(run.trace) - 1}"]')
    assert run.figure().caption in tab.find("[aria-live]").text


@pytest.mark.parametrize(("theme", "colours"), [(None, DARK), ("light", LIGHT), ("dark", DARK)])
def test_a_player_has_its_themes_colours_or_else_the_systems(tab, run, theme, colours):
    options = {"theme": theme} if theme else {}
    tab.open(run.save(tab.folder / f"{theme}.html", **options))
    tab.find("[data-step]").send_keys(Keys.END)
    tab.find(".al-viewport .al-s-frequent")
    tab.settle()
    picture = Image.open(BytesIO(tab.find(".al-viewport").screenshot_as_png)).convert("RGB")
    seen = [colour for _, colour in sorted(picture.getcolors(10**6), reverse=True)]
    assert seen[0] == colours[0]
    assert set(colours) <= set(seen)


def test_a_drag_selects_a_sentence_but_nothing_from_the_picture(tab, run):
    def selected_by_a_drag(start, end):
        drag = ActionChains(tab.driver, duration=50).click_and_hold(tab.find(start))
        drag.move_by_offset(20, 5).move_to_element(tab.find(end)).release().perform()
        return tab.driver.execute_script("return String(getSelection())")

    tab.open(run.save(tab.folder / "drag.html"))
    tab.find("[data-step]")
    tab.driver.execute_script("document.activeElement.blur()")
    for end in ".al-words", ".al-where":
        assert selected_by_a_drag(".al-viewport", end) == ""
    ActionChains(tab.driver).send_keys(Keys.END).perform()  # the drag gave it the focus
    tab.find(f'[data-step="{len(run.trace) - 1}"]')
    assert selected_by_a_drag(".al-words", ".al-crumbs") != ""


def test_a_form_is_answered_and_marked(tab):
    task = al.exercise("frequent_itemsets", transactions=BASKETS, min_count=2)
    tab.open(task.save(tab.folder / "form.html", practice=True))
    *others, last = brute_force(BASKETS, 2)

    def check(itemsets):
        for itemset in itemsets:
            for label in *itemset, "Add":
                tab.press(label)
        tab.press("Check")
        return tab.find(".al-actions [role=status]").text

    assert re.fullmatch(r"\d\d% right\.", check(others))
    assert "is missing" in tab.find(".al-feedback").text
    tab.find(".al-replay [data-step]")
    assert check([last]) == "✓ All right."


def test_a_table_is_searched_and_sorted(tab, run):
    tab.open_html("table.html", run.rules(0.1).sort_by("lift")._repr_html_())
    tab.find("[type=search]").send_keys("jam")
    tab.until(lambda: len(tab.texts("tbody tr")) == 2)
    by_confidence = ["{jam} → {tea}", "{tea} → {jam}"]  # 2 of 2, and 2 of 4
    for expected in by_confidence, by_confidence[::-1]:
        tab.press("Sort by confidence")
        assert tab.texts("tbody td:first-child") == expected


# In place of a widget's model: the test takes the requests to Python, and brings the answers.
MODEL = """
window.requests = [];
const model = { send: (request) => requests.push(request), on: (_, hear) => (window.hear = hear) };
const lab = await import("./lab.js");
lab.default.render({ model, el: document.querySelector("main") });
"""


def open_lab(tab):
    """Give a function that answers the Lab's requests until something is so."""
    bench = Bench(al.Transactions(BASKETS))
    (tab.folder / "lab.js").write_text(script(*LAB), "utf-8")
    styles = "".join(map(style_sheet, ["player", "browser", "lab"]))
    tab.open_html("lab.html", f'<style>{styles}</style><script type="module">{MODEL}</script>')

    def answered(condition):
        if request := tab.driver.execute_script("return requests.shift()"):
            answer = json.dumps({"to": request["id"], **bench.answer(request)})
            tab.driver.execute_script("hear(JSON.parse(arguments[0]))", answer)
        return condition()

    return lambda condition: tab.until(lambda: answered(condition))


def test_the_lab_mines_what_is_ticked(tab, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    answer_until = open_lab(tab)
    answer_until(lambda: tab.texts(".al-lab [data-step]"))
    itemsets = ".al-results tbody td:first-child"
    assert len(tab.texts(itemsets)) == len(brute_force(BASKETS, 2))
    tab.press("Tick")
    tab.find('[aria-label="scone in basket 5"]').click()
    answer_until(lambda: "{scone}" in tab.texts(itemsets))

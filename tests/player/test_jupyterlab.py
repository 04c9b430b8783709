"""The player in real JupyterLab."""

import pytest
from playwright.sync_api import expect

import apriori_lab as al
from tests.helpers import AWKWARD

from .answering import enter_list, press
from .jupyter import command, jupyter_lab, wait_for_kernel, write_notebook
from .pages import assert_whole_function_shows, code_button, more, seek

SETUP = "import apriori_lab as al\nrun = al.apriori(al.datasets.market_basket(), min_support=0.6)\n"
RUN = al.apriori(al.datasets.market_basket(), min_support=0.6)


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    with jupyter_lab(tmp_path_factory.mktemp("home")) as started:
        yield started


@pytest.fixture
def notebook(lab, page, request):
    """Open a notebook of these cells, run it, and return its players."""
    folder, address = lab

    def notebook(*sources):
        name = f"{request.node.name}.ipynb"
        write_notebook(folder / name, *sources)
        page.set_viewport_size({"width": 1300, "height": 1900})
        page.goto(address(f"lab/tree/{name}"))
        wait_for_kernel(page)
        command(page, "notebook:run-all-cells")
        return page.locator(".al-player[data-step]")

    return notebook


def test_the_command_opens_the_first_lesson_with_its_pictures(lab, page):
    page.set_viewport_size({"width": 1300, "height": 1900})
    page.goto(lab[1](""))
    wait_for_kernel(page)
    expect(page.get_by_role("heading", name="A five-minute tour").first).to_be_visible()
    expect(page.locator(".jp-OutputArea img").first).to_be_visible()


def test_players_disturb_neither_each_other_nor_jupyter(notebook, page):
    players = notebook(SETUP + "run", "run", "1 + 1")
    expect(players).to_have_count(2)
    first, second = players.all()
    active = "jupyterapp.shell.currentWidget.content.activeCellIndex"
    first.locator("[aria-live]").click()
    for key in "End", "Home", "ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown":
        page.keyboard.press(key)
    story = [i for i, step in enumerate(RUN.trace) if step.in_story]
    expect(first).to_have_attribute("data-step", str(story[2]))
    expect(second).to_have_attribute("data-step", "0")
    assert page.evaluate(active) == 0
    page.keyboard.press("Shift+Enter")
    page.wait_for_function(f"{active} === 1")
    expect(first).to_have_attribute("data-step", "0")


def test_an_exercise_is_marked_and_its_answers_are_there_after_a_reopen(notebook, page):
    baskets = 'al.Transactions.from_letters("mb mb mc")'
    player = notebook(
        SETUP + f'al.exercise("frequent_itemsets", transactions={baskets}, min_count=2)', ""
    )
    form = page.locator(".apriori-lab-exercise")
    enter_list(form, ["m", "b", "c"])
    press(form, "Check")
    expect(form).to_contain_text("{c} does not belong")
    expect(player.locator("[aria-live]")).to_contain_text("{c} is infrequent")
    press(form, "Remove {c}")
    enter_list(form, ["bm"])
    for key in "mbadd":
        page.keyboard.press(key)
    cells = "jupyterapp.shell.currentWidget.content.widgets.map((cell) => cell.model.type)"
    assert page.evaluate(cells) == ["code", "code"]
    press(form, "Check")
    expect(form.get_by_role("status")).to_have_text("✓ All right.")
    expect(player).to_have_count(0)

    command(page, "docmanager:save")
    page.reload()
    wait_for_kernel(page)
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    expect(form.get_by_role("status")).to_have_text("✓ All right.")
    press(form, "Remove {b, m}")
    expect(form.get_by_role("status")).to_be_empty()
    press(form, "Check")
    expect(form).to_contain_text("{b, m} is missing")


def test_a_reopened_notebook_plays_with_no_kernel(notebook, page):
    player = notebook(SETUP + "run")
    expect(player).to_be_visible()
    command(page, "docmanager:save")
    page.reload()
    wait_for_kernel(page)
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    more(player).get_by_label("Last step").click()
    expect(player.locator("[aria-live]")).to_contain_text("8 frequent itemsets")


def test_the_widgets_step_links_both_ways(notebook, page):
    player = notebook(
        SETUP + "import ipywidgets as w\nplayer, box = run.widget(), w.IntText()\n"
        "w.link((player, 'step'), (box, 'value'))\nw.VBox([box, player])"
    )
    box = page.locator(".widget-text input")
    player.get_by_role("button", name="Open the first scan").click()
    expect(box).to_have_value("1")
    box.fill("9")
    box.press("Enter")
    expect(player).to_have_attribute("data-step", "9")
    expect(player.locator("[aria-live]")).to_contain_text("{Cola} is infrequent")


@pytest.mark.parametrize("shown", ["run", "run.widget()"])
def test_the_python_fits_a_laptop_and_its_key_is_no_notebook_command(notebook, page, shown):
    player = notebook(SETUP + shown, "", "")
    page.set_viewport_size({"width": 1366, "height": 768})
    player.locator("[aria-live]").click()
    page.keyboard.press("c")
    page.keyboard.press("P")
    expect(code_button(player)).to_have_attribute("aria-pressed", "true")
    assert page.evaluate("jupyterapp.shell.currentWidget.content.widgets.length") == 3
    player.evaluate("node => node.scrollIntoView()")
    for step in {told.python.listing: i for i, told in enumerate(RUN.trace)}.values():
        seek(player, step)
        assert_whole_function_shows(player, RUN.trace[step].python)
        expect(player.locator(".al-python")).to_be_in_viewport(ratio=0.99)
        expect(code_button(player)).to_be_in_viewport(ratio=0.99)


def test_names_show_as_typed_in_the_dark_theme(notebook, page):
    player = notebook(SETUP + f"db = al.Transactions([{AWKWARD!r}])\ndb", "al.apriori(db, 1.0)")
    seek(player, 1)
    command(page, "apputils:change-theme", {"theme": "JupyterLab Dark"})
    expect(player).to_have_css("background-color", "rgb(22, 25, 29)")
    for name in AWKWARD:
        expect(player.locator("[aria-live]")).to_contain_text(name)
        expect(page.locator(".jp-OutputArea table").first).to_contain_text(name)


def test_the_workbench_shows_what_an_operation_moves(notebook, page):
    notebook("import apriori_lab as al\nal.Workbench(measures=['lift', 'cosine'])")
    page.get_by_role("button", name="Add 1,000 nulls").click()
    output = page.locator(".jp-OutputArea")
    expect(output).to_contain_text("cosine0.64550.6455unchanged")
    expect(output).to_contain_text("lift4.1678.333moved")
    expect(page.get_by_label("f₀₀")).to_have_value("1780")

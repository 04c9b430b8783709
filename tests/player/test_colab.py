"""Colab's versions, in the classic notebook that it has. Colab's own page cannot be run here."""

import json
import os
import socket
import subprocess
import time
from importlib import metadata
from pathlib import Path

import pytest
from packaging.utils import canonicalize_name
from playwright.sync_api import expect

from tests.helpers import need

from .answering import enter_list, press
from .jupyter import write_notebook

PROJECT = Path(__file__).parents[2]
SETUP = "import apriori_lab as al\nrun = al.apriori(al.datasets.market_basket(), min_support=0.6)\n"
SLOW = 60_000


@pytest.fixture(scope="module")
def colab():
    reason = "APRIORI_LAB_COLAB does not name an environment that .ci/make_colab made"
    return Path(need(os.environ.get("APRIORI_LAB_COLAB"), reason)).resolve()


@pytest.fixture(scope="module")
def server(colab, browser, tmp_path_factory):
    """The notebooks' folder, and the server's details. Its kernels import the source as it is."""
    home = tmp_path_factory.mktemp("home")
    env = {"HOME": home, "JUPYTER_RUNTIME_DIR": home / "runtime", "PYTHONPATH": PROJECT}
    env |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": home / "cache"}  # compile once
    with socket.create_server(("127.0.0.1", 0)) as free:  # this server cannot choose a port
        port = free.getsockname()[1]
    options = "--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}"
    with (home / "log").open("w") as log:
        command = [colab / "bin" / "python", "-m", "notebook", *options]
        server = subprocess.Popen(command, env=os.environ | env, cwd=home, stdout=log, stderr=log)
    try:
        while not list(home.glob("runtime/nbserver-*-open.html")):
            assert server.poll() is None, (home / "log").read_text()
            time.sleep(0.1)
        yield home, json.loads(next(home.glob("runtime/nbserver-*.json")).read_text())
    finally:
        server.terminate()
        server.wait()


@pytest.fixture
def notebook(server, browser, request):
    """Run a notebook of these cells, and return their outputs. No key may act on the cells."""
    (folder, info), errors, written = server, [], []
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.on("pageerror", lambda error: errors.append(str(error)))

    def notebook(*sources):
        name = f"{request.node.name}.ipynb"
        written.extend(["code", source] for source in (*sources, ""))
        write_notebook(folder / name, *sources, "")
        page.goto(f"{info['url']}notebooks/{name}?token={info['token']}")
        page.wait_for_function(
            "window.Jupyter?.notebook?.kernel?.info_reply.status && "
            "Jupyter.notebook.kernel.widget_manager"
        )
        page.evaluate("Jupyter.notebook.execute_all_cells()")
        expect(page.locator(".cell.running")).to_have_count(0, timeout=SLOW)
        assert page.locator(".output_error, .output_stderr").all_text_contents() == []
        return page.locator(".output").all()[:-1]

    yield notebook
    cells = page.evaluate("Jupyter.notebook.get_cells().map((c) => [c.cell_type, c.get_text()])")
    page.close()
    assert (cells, errors) == (written, [])


def test_installing_changes_none_of_colabs_packages(colab):
    lines = (PROJECT / ".ci" / "colab.txt").read_text().splitlines()
    before = dict(line.split("==") for line in lines if not line.startswith("#"))
    found = metadata.distributions(path=list(map(str, colab.glob("lib/*/site-packages"))))
    after = {canonicalize_name(each.name): each.version for each in found}
    assert {name: after[canonicalize_name(name)] for name in before} == before
    assert {"apriori-lab", "typst"} <= after.keys()


def test_players_step_with_and_without_a_widget(notebook):
    plain, alone, linked = notebook(
        SETUP + "run",
        "run.widget()",
        "import ipywidgets as w\nplayer, box = run.widget(), w.IntText()\n"
        "w.link((player, 'step'), (box, 'value'))\nw.VBox([box, player])",
    )
    for output in plain, alone:
        output.locator("[aria-live]").click()
        for key in "m", "x", "End":
            output.page.keyboard.press(key)
        expect(output.locator("[aria-live]")).to_contain_text("8 frequent itemsets")
    box = linked.locator(".widget-text input")
    linked.get_by_role("button", name="Open the first scan").click()
    expect(box).to_have_value("1")
    box.fill("9")
    box.press("Enter")
    expect(linked.locator("[aria-live]")).to_contain_text("{Cola} is infrequent")


def test_forms_mark_themselves(notebook):
    baskets = "[['milk', 'bread'], ['milk', 'bread'], ['milk', 'jam']]"
    exercise, quiz = notebook(
        SETUP + f"al.exercise('frequent_itemsets', transactions={baskets}, min_count=2)",
        "al.quiz(('How many pairs do 4 items make?', 6))",
    )
    enter_list(exercise, [["milk"], ["bread"], ["jam"]])
    press(exercise, "Check")
    expect(exercise.locator(".al-player [aria-live]")).to_contain_text("{jam} is infrequent")
    press(exercise, "Remove {jam}")
    enter_list(exercise, [["bread", "milk"]])
    press(exercise, "Check")
    expect(exercise.get_by_role("status")).to_have_text("✓ All right.")
    quiz.get_by_role("spinbutton").press_sequentially("6")  # which would make a heading of the cell
    press(quiz, "Check")
    expect(quiz.get_by_role("status")).to_have_text("✓ All right.")


def test_the_workbench_shows_what_an_operation_moves(notebook):
    (workbench,) = notebook(SETUP + "al.Workbench(measures=['lift', 'cosine'])")
    press(workbench, "Add 1,000 nulls")
    expect(workbench).to_contain_text("cosine0.64550.6455unchanged")
    expect(workbench).to_contain_text("lift4.1678.333moved")
    expect(workbench.get_by_label("f₀₀")).to_have_value("1780")


def test_the_lab_takes_typed_baskets_and_a_file(notebook, tmp_path):
    (output,) = notebook(SETUP + "al.Lab()")
    lab = output.locator(".al-lab")
    expect(lab.locator(".al-player[data-step]")).to_be_visible(timeout=SLOW)
    press(lab, "Type your own")
    lab.get_by_label("Baskets, one a line").press("Control+a")
    lab.page.keyboard.type("amy amz am")  # each of these letters is a command of the notebook's
    expect(lab.locator(".al-player")).to_contain_text("3 frequent itemsets")
    expect(output.get_by_text("To start it, run this cell")).to_be_hidden()

    (tmp_path / "shop.csv").write_text("tea,jam\n" * 30 + "tea,whole milk\n" * 10)
    with lab.page.expect_file_chooser() as chooser:
        press(lab, "Upload a file")
    chooser.value.set_files(tmp_path / "shop.csv")
    expect(lab).to_contain_text("40 baskets, 3 items", timeout=SLOW)
    press(lab, "Results")
    press(lab, "Contingency table of {jam} → {tea}")
    expect(lab).to_contain_text("40·30 / (30·40)")
    press(lab, "Plots")
    expect(lab.get_by_alt_text("A point for each")).to_be_visible(timeout=SLOW)

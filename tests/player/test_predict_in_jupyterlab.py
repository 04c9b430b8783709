"""Predict in real JupyterLab, where any key that gets through is a command."""

from playwright.sync_api import expect

from .answering import press
from .jupyter import command, jupyter_lab, wait_for_kernel, write_notebook

RUN = """import apriori_lab as al
al.apriori(al.Transactions.from_letters("ab ab ac"), min_count=2, counting="bitmaps")"""
CELLS = """jupyterapp.shell.currentWidget.content.widgets.map(
    (cell) => [cell.model.type, cell.model.sharedModel.getSource()])"""
ACTIVE = "jupyterapp.shell.currentWidget.content.activeCellIndex"
DIRTY = "jupyterapp.shell.currentWidget.context.model.dirty"


def test_no_key_is_a_command_and_the_answers_outlast_the_tab(page, tmp_path):
    def type_commands():
        page.keyboard.type("mabddxyz1")
        for key in "Shift+M", "Shift+ArrowDown", "Escape", "Alt+Enter", "m":
            page.keyboard.press(key)
        assert page.evaluate(CELLS) == [["code", RUN], ["code", "1 + 1"]]
        assert player.evaluate("root => root.contains(document.activeElement)")

    with jupyter_lab(tmp_path) as (folder, address):
        write_notebook(folder / "predict.ipynb", RUN, "1 + 1")
        page.set_viewport_size({"width": 1300, "height": 1200})
        page.goto(address("lab/tree/predict.ipynb"))
        wait_for_kernel(page)
        command(page, "notebook:run-all-cells")
        player = page.locator(".al-player[data-step]")
        score, number = player.locator(".al-score"), player.get_by_role("spinbutton")
        press(player, "Predict")
        type_commands()
        while not player.get_by_role("button", name="yes").count():
            page.keyboard.press("ArrowRight")
        type_commands()  # on a button of a question
        page.keyboard.press("Enter")
        expect(score).to_have_text("1 of 1 right")
        type_commands()  # after that button has gone
        while not number.count():
            if player.get_by_role("button", name="Show me").count():
                press(player, "Show me")
            page.keyboard.press("ArrowRight")
        page.keyboard.type("madd2")
        assert page.evaluate(CELLS) == [["code", RUN], ["code", "1 + 1"]]
        page.keyboard.press("Enter")
        expect(score).to_have_text("2 of 5 right")

        assert page.evaluate(DIRTY)
        page.keyboard.press("ControlOrMeta+s")
        page.wait_for_function(f"!{DIRTY}")
        page.goto("about:blank")
        page.goto(address("lab/tree/predict.ipynb"))
        wait_for_kernel(page)
        expect(score).to_have_text("2 of 5 right")
        player.get_by_text("Resume").click()
        expect(player.get_by_role("alert")).to_have_text("✓ Right: 2.")
        assert page.evaluate(ACTIVE) == 0
        page.keyboard.press("Shift+Enter")
        page.wait_for_function(f"{ACTIVE} === 1")
        page.goto("about:blank")

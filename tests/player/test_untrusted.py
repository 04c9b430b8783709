"""A saved notebook that JupyterLab does not trust: it keeps the HTML, and drops the scripts."""

import nbformat
from nbclient import NotebookClient
from playwright.sync_api import expect

from .jupyter import command, jupyter_lab, wait_for_kernel, write_notebook

CELLS = {  # and what each still has to say
    "import apriori_lab as al\ndb = al.datasets.market_basket()\nrun = al.apriori(db, 0.6)\nrun": (
        "{Diapers, Milk}"
    ),
    "run.why('Cola')": "{Cola} is",
    "al.exercise('frequent_itemsets', transactions=db, min_count=3).check('Cola')": "% right",
    "db.table('Milk', 'Beer').replay()": "f11=2",
    "al.eclat(al.datasets.synthetic(), 0.01)": "To search and sort, run the cells again",
}


def test_an_untrusted_notebook_shows_pictures_and_results_and_then_plays(page, tmp_path):
    with jupyter_lab(tmp_path) as (folder, address):
        path = folder / "saved.ipynb"
        write_notebook(path, *CELLS)
        nbformat.write(NotebookClient(nbformat.read(path, as_version=4)).execute(), path)
        page.set_viewport_size({"width": 1366, "height": 6000})
        page.goto(address("lab/tree/saved.ipynb"))
        wait_for_kernel(page)
        outputs, players = page.locator(".jp-OutputArea-output"), page.locator("[data-step]")
        expect(outputs).to_have_count(len(CELLS))
        for output, words in zip(outputs.all(), CELLS.values(), strict=True):
            expect(output).to_contain_text(words)
            expect(output).to_contain_text("To play it, run the cells again, or choose Trust")
            expect(output.locator("img").first).to_be_visible()
            expect(output.locator("img").last).not_to_have_js_property("naturalWidth", 0)
        expect(players).to_have_count(0)

        command(page, "notebook:run-cell")
        expect(outputs.first.get_by_label("Next step")).to_be_visible(timeout=60_000)
        expect(outputs.first).not_to_contain_text("still picture")
        page.goto("about:blank")

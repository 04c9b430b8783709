import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.helpers import need, our_faults


@pytest.fixture(scope="package")
def browser():
    found = (shutil.which(name) for name in ("chromium", "chromium-browser", "google-chrome"))
    program = need(next(filter(None, found), None), "there is no Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def page(browser):
    """A page with room for a player of 960 px. It fails its test if the console shows an error."""
    errors = []
    page = browser.new_page(viewport={"width": 976, "height": 768})
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("console", lambda line: line.type == "error" and errors.append(line.text))
    yield page
    page.close()
    assert our_faults(errors) == []


@pytest.fixture
def show(page, tmp_path):
    """Open a run as a saved page, offline, and give its player the focus."""

    def show(run, step=None):
        page.context.set_offline(True)
        address = run.save(tmp_path / "run.html").as_uri()
        page.goto(address if step is None else f"{address}#step={step}")
        player = page.locator(".al-player[data-step]")
        player.focus()
        return player

    return show

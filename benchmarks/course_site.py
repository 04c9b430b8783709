"""Build the site, serve it on the loopback address, and time a first visit to each kind of page.

Usage: python -m benchmarks.course_site. It needs Chromium and Node.js on PATH.
"""

import shutil
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from apriori_lab.cli import main as command
from tests.player.serving import serving


def main(folder: Path) -> None:
    start = time.perf_counter()
    command(["site", "-o", str(folder)])
    print(f"| the build | {time.perf_counter() - start:.0f} s | |")
    with serving(folder) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for file in sorted(folder.glob("*.html")):
            if file.stem != "lab" and 'class="al-player"' not in file.read_text("utf-8"):
                continue
            page = browser.new_page(viewport={"width": 1366, "height": 768})
            start, sent = time.perf_counter(), server.sent
            page.goto(server.address + file.name)
            page.wait_for_function("document.querySelector('.al-player[data-step]')")
            seconds, size = time.perf_counter() - start, (server.sent - sent) / 1e6
            print(f"| {file.name} | {seconds:.2f} s | {size:.1f} MB |", flush=True)
            page.close()


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))

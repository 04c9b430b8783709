"""Time the Lab in JupyterLab: from an action to the paint of its table, and of its replay.

Usage: python -m benchmarks.lab FOLDER. It needs Chromium on PATH; FOLDER has groceries.csv.
"""

import shutil
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Locator, sync_playwright

from tests.player.jupyter import command, jupyter_lab, wait_for_kernel, write_notebook

CHANGE = """async (lab, count) => {
  const painted = async (selector) => {
    const before = lab.querySelector(selector);
    do await new Promise(requestAnimationFrame);
    while ([before, null].includes(lab.querySelector(selector)));
    await new Promise(requestAnimationFrame);
    return (performance.now() - start) / 1000;
  };
  const times = Promise.all([painted(".al-rows tbody tr"), painted(".al-player")]);
  const box = lab.querySelector("[type=number]"), start = performance.now();
  box.value = count;
  box.dispatchEvent(new Event("change"));
  return times;
}"""


def settle(lab: Locator) -> None:
    lab.and_(lab.page.locator("[aria-busy=false]")).wait_for(timeout=300_000)


def thresholds(lab: Locator, data: str, counts: list[int]) -> None:
    for algorithm in "Rules", "Apriori", "ECLAT", "FP-Growth":
        lab.get_by_label("Algorithm").select_option(algorithm)
        settle(lab)
        table, replay = zip(*(lab.evaluate(CHANGE, count) for count in counts), strict=True)
        cells = (f"{median(times):.2f} s, at most {max(times):.2f}" for times in (table, replay))
        print(f"| {algorithm}, {data} | {' | '.join(cells)} |", flush=True)


def upload(lab: Locator, file: Path) -> None:
    start = time.perf_counter()
    lab.locator("[type=file]").set_input_files(file)
    lab.locator(".al-about").filter(has_text=file.name).wait_for(timeout=300_000)
    settle(lab)
    size = file.stat().st_size / 1e6
    print(
        f"| upload {file.name}, {size:.1f} MB | | {time.perf_counter() - start:.1f} s |", flush=True
    )


def main(data: Path, scratch: Path) -> None:
    large = scratch / "groceries-100-times.csv"
    large.write_bytes((data / "groceries.csv").read_bytes() * 100)
    with jupyter_lab(scratch) as (folder, address), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        write_notebook(folder / "lab.ipynb", "import apriori_lab as al\nal.Lab()")
        page.goto(address("lab/tree/lab.ipynb"))
        wait_for_kernel(page)
        command(page, "notebook:run-all-cells")
        lab = page.locator(".al-lab")
        lab.get_by_label("Baskets", exact=True).select_option("nine_groceries")
        thresholds(lab, "nine baskets", [3, 2, 4, 2, 3])
        upload(lab, data / "groceries.csv")
        thresholds(lab, "groceries, 1.5% to 0.3%", [150, 100, 70, 50, 30])
        thresholds(lab, "groceries, 0.1%", [11, 10])
        lab.get_by_label("Algorithm").select_option("Rules")
        upload(lab, data / "retail.dat")
        upload(lab, large)


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        main(Path(sys.argv[1]), Path(home))

"""Time the player: from a call to its output, and from a key press or a seek to the paint.

Usage: python -m benchmarks.player [FOLDER]. It needs Chromium on PATH; FOLDER has groceries.csv.
"""

import shutil
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

import apriori_lab as al
from apriori_lab.runs.run import Run
from tests.cases import case

D = al.datasets


def homework(miner: Callable[..., Run], name: str | int) -> Callable[[], Run]:
    db, count = case(name)
    return lambda: miner(db, min_count=count)


RUNS: dict[str, Callable[[], Run]] = {
    **{
        f"{miner.__name__}, homework {name}": homework(miner, name)
        for miner in (al.apriori, al.fp_growth, al.eclat)
        for name in ("nine_groceries", "weather", "dense_letters", 0)
    },
    "Hash tree": lambda: al.hash_tree(*D.hash_tree_example()),
    "FP-Growth, ten baskets": lambda: al.fp_growth(D.fp_tree_example(), min_count=2),
    "ECLAT": lambda: al.eclat(D.zaki_meira(), min_count=3),
    "Rules": lambda: al.eclat(D.zaki_meira(), min_count=3).rules(0.8),
    "Closed itemsets": lambda: al.eclat(D.closed_example(), min_count=2).closed(),
    "Recovery": lambda: al.eclat(D.closed_example(), min_count=2).closed().recover(),
    "MSApriori": lambda: al.ms_apriori(D.liu_seven(), {"Bread": 0.7, "Milk": 0.5}, default=0.25),
    "Contingency table": lambda: D.market_basket().table("Milk", "Beer").replay(),
    "FP-Growth, Titanic": lambda: al.fp_growth(D.titanic(), 0.1),
}

# The action runs at the start of a frame; a message posted then arrives after that frame's paint.
# A key is pressed after a seek, so that it starts a motion, as a held key does not.
PAINT = """async (seek) => {
  const root = document.querySelector(".al-player");
  const range = root.querySelector("[type=range]");
  const press = (key) => root.dispatchEvent(new KeyboardEvent("keydown", {key}));
  const jump = (i) => {
    range.value = (i * 7919) % range.max;
    range.dispatchEvent(new Event("input"));
  };
  const times = [];
  for (let i = 1; i <= 60; i++) {
    if (!seek) jump(i);
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    if (seek) jump(i);
    else press("ArrowRight");
    const channel = new MessageChannel();
    await new Promise((done) => { channel.port1.onmessage = done; channel.port2.postMessage(0); });
    times.push(performance.now() - start);
  }
  return times;
}"""

# Sort by each column of a table of results, and then search it.
BROWSE = """() => {
  const timed = (action) => {
    const start = performance.now();
    action();
    document.body.getBoundingClientRect();
    return performance.now() - start;
  };
  const sorts = [...document.querySelectorAll("th button")].map((b) => timed(() => b.click()));
  const search = document.querySelector("input");
  search.value = "milk";
  return [Math.max(...sorts), timed(() => search.dispatchEvent(new Event("input")))];
}"""


def milliseconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - start)


def opened(page: Page, file: Path) -> None:
    page.goto(file.as_uri())
    page.wait_for_selector("[data-step]")


def tables(page: Page, groceries: Path) -> None:
    run = al.eclat(al.read(groceries), 0.001)
    print("| rules | HTML | output | page load | slowest sort | first search |")
    for rules in run.rules(0.2)[:], run.rules(0)[:100_000], run.rules(0)[:]:
        output, html = milliseconds(rules._repr_html_), rules._repr_html_()
        load = milliseconds(lambda h=html: (page.set_content(h), page.wait_for_selector("input")))
        times = " | ".join(f"{t:.0f} ms" for t in (output, load, *page.evaluate(BROWSE)))
        print(f"| {len(rules):,} | {len(html) / 1000:,.0f} kB | {times} |")


def main(folder: str | None) -> None:
    if folder:
        path = Path(folder) / "groceries.csv"
        RUNS["Apriori, groceries at 0.1%, with reading"] = lambda: al.apriori(al.read(path), 0.001)
    first = milliseconds(lambda: al.apriori(D.market_basket(), 0.6)._repr_mimebundle_())
    print(f"The first output after import takes {first:.0f} ms.")
    columns = (
        "run | steps | HTML | output | widget | page load | key | slowest key | seek | slowest seek"
    )
    print(f"| {columns} | key, with Python | slowest seek, with Python |")
    with sync_playwright() as playwright, TemporaryDirectory() as scratch:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, make in RUNS.items():
            output = median(milliseconds(lambda m=make: m()._repr_mimebundle_()) for _ in range(3))
            widget = median(milliseconds(lambda m=make: m().widget()) for _ in range(3))
            run = make()
            file = run.save(Path(scratch) / "run.html")
            load = milliseconds(lambda f=file: opened(page, f))
            keys, seeks = page.evaluate(PAINT, False), page.evaluate(PAINT, True)
            times = [output, widget, load, median(keys), max(keys), median(seeks), max(seeks)]
            page.keyboard.press("p")
            times += [median(page.evaluate(PAINT, False)), max(page.evaluate(PAINT, True))]
            cells = [f"{len(run.trace):,}", f"{file.stat().st_size / 1000:,.0f} kB"]
            print(f"| {name} |", " | ".join([*cells, *(f"{t:.0f} ms" for t in times)]), "|")
        if folder:
            tables(page, Path(folder) / "groceries.csv")


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else None)

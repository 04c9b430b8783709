"""Time each feature through the interfaces that users call, on a small input and a large one.

Usage: python benchmarks/interfaces.py FOLDER, where FOLDER has groceries.csv and retail.dat.
"""

import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import apriori_lab as al

type Tasks = dict[str, Callable[[], object]]


def python(*words: object) -> None:
    subprocess.run([sys.executable, *map(str, words)], check=True, capture_output=True)


def command(*words: object) -> None:
    python("-m", "apriori_lab", *words)


def shown(thing: object) -> object:
    return thing._repr_mimebundle_() if hasattr(thing, "_repr_mimebundle_") else thing._repr_html_()


def on_data(file: Path, count: int, out: Path) -> Tasks:
    """The features whose time depends on the baskets. Each makes its own run."""
    db, threshold = al.read(file), f"--min-count={count}"
    rules = al.eclat(db, min_count=count).rules(0.1)
    items = sorted(db.items, key=db.count)[-4:]

    def run(miner: Callable[..., object] = al.eclat, **options: object) -> object:
        return miner(db, min_count=count, **options)

    tasks: Tasks = {
        "read a file": lambda: al.read(file),
        "`max_length=2`, Apriori": lambda: run(al.apriori, max_length=2),
        "`max_length=2`, ECLAT": lambda: run(max_length=2),
        "`max_length=2`, FP-Growth": lambda: run(al.fp_growth, max_length=2),
        "the top 1,000 of two items or more": lambda: al.top_k(db, 1_000, 2),
        "rules at 10%": lambda: run().rules(0.1),
        "the same, with `min_lift=3`": lambda: run().rules(0.1, min_lift=3),
        "the same, with one consequent": lambda: run().rules(0.1, consequents=items[-1:]),
        "`where`, on those rules": lambda: rules.where(lambda rule: rule.lift > 3),
        "`recommend`, from those rules": lambda: rules.recommend(db.longest()),
        "rules at 50%, shown": lambda: shown(run().rules(0.5)),
        "`focus`, shown": lambda: shown(run().focus(items)),
        "`why`, shown": lambda: shown(run().why(items)),
        "`al.Lab(db)`": lambda: al.Lab(db),
        "a worked solution as PDF": lambda: run(al.apriori).worked().save(out / "x.pdf"),
        "a lecture as PPTX": lambda: al.lecture(run(al.apriori)).save(out / "x.pptx"),
    }
    for kind in "svg", "pdf", "png":
        tasks[f"a figure as {kind.upper()}"] = lambda k=kind: (
            run(al.apriori).figure().save(out / f"x.{k}")
        )
    for kind in "tex", "pdf", "pptx", "gif":
        tasks[f"30 slides as .{kind}"] = lambda k=kind: run().save(
            out / f"x.{k}", stop=29, by="comparison"
        )
    return tasks | {
        "the command `mine`, to rules": lambda: command(
            "mine", file, threshold, "--min-confidence=0.5", "-o", out / "x.csv"
        ),
        "the command `trace`, to a PDF": lambda: command(
            "trace", file, threshold, "-o", out / "x.pdf"
        ),
    }


def on_homework(out: Path) -> Tasks:
    """The features that have no large case."""
    return {
        "`import apriori_lab`, with Python's start": lambda: python("-c", "import apriori_lab"),
        "an exercise, shown": lambda: shown(al.exercise("lattice", 1)),
        "a wrong answer, marked and shown": lambda: shown(al.exercise("fp_tree", 1).check("a:1")),
        "`check` a function, shown": lambda: shown(al.check("closed", list)),
        "the command `exercise`: 30 sheets of three, with keys": lambda: command(
            "exercise", "lattice", "fp_tree", "rules", "--variants=30", "-o", out / "sheets"
        ),
    }


def timed(task: Callable[[], object]) -> str:
    start = time.perf_counter()
    task()
    seconds = time.perf_counter() - start
    return "< 0.01 s" if seconds < 0.01 else f"{seconds:.2f} s"


def main(folder: Path, out: Path) -> None:
    nine = out / "nine.csv"
    nine.write_text("\n".join(map(",".join, al.datasets.nine_groceries())), "utf-8")
    inputs = (nine, 2), (folder / "groceries.csv", 10), (folder / "retail.dat", 89)
    columns = [on_data(file, count, out) for file, count in inputs]
    for name, smallest in columns[0].items():
        smallest()  # so that no time includes an import
        print(f"| {name} | {' | '.join(timed(tasks[name]) for tasks in columns)} |", flush=True)
    for name, task in on_homework(out).items():
        print(f"| {name} | {timed(task)} |", flush=True)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(scratch))

"""Time figures, decks, reading and the command line: python benchmarks/interfaces.py FOLDER."""

import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import apriori_lab as al


def command(*words: object) -> None:
    subprocess.run([sys.executable, *map(str, words)], check=True, capture_output=True)


def main(folder: Path, out: Path) -> None:
    ten, groceries = al.datasets.lattice_exercise(), folder / "groceries.csv"
    large = al.eclat(al.read(groceries), 0.001)
    retail, rules = al.eclat(al.read(folder / "retail.dat"), 0.001), large.rules(0)
    nine = al.datasets.nine_groceries()
    real = {"groceries": large.db, "retail": al.read(folder / "retail.dat")}
    pages = {"stop": 99, "by": "comparison"}
    tasks: dict[str, Callable[[], object]] = {
        **{
            f"a run and one figure, .{kind}": lambda k=kind: (
                al.apriori(ten, 0.3).figure(level=2).save(out / f"x.{k}")
            )
            for kind in ("svg", "png", "pdf", "tex", "dot")
        },
        **{
            f"a run and 100 slides, .{kind}": lambda k=kind: al.apriori(ten, 0.3).save(
                out / f"x.{k}", **pages
            )
            for kind in ("pdf", "tex", "pptx", "gif")
        },
        **{
            f"a lecture of three miners, .{kind}": lambda k=kind: al.lecture(
                *(miner(nine, min_count=2) for miner in (al.apriori, al.eclat, al.fp_growth))
            ).save(out / f"x.{k}")
            for kind in ("pdf", "tex", "pptx")
        },
        "a lecture on groceries, .pptx": lambda: al.lecture(large).save(out / "x.pptx"),
        "a worked solution, .pdf": lambda: al.apriori(ten, 0.3).worked().save(out / "x.pdf"),
        "read groceries": lambda: al.read(groceries),
        "read retail": lambda: al.read(folder / "retail.dat"),
        **{
            f"{miner.__name__}, {name} at 0.1%, max_length=2": lambda m=miner, d=db: m(
                d, 0.001, max_length=2
            )
            for name, db in real.items()
            for miner in (al.apriori, al.eclat, al.fp_growth)
        },
        "ms_apriori, groceries, max_length=2": lambda: al.ms_apriori(
            large.db, lambda support: max(support / 10, 0.001), max_length=2
        ),
        **{
            f"top {k:,} of {name}, min_length={n}": lambda d=db, k=k, n=n: al.top_k(d, k, n)
            for name, db in real.items()
            for k, n in ((10, 1), (1_000, 2), (100, 4))
        },
        "focus on four groceries, shown": lambda: large.focus(
            ["yogurt", "butter", "curd", "beef"]
        )._repr_mimebundle_(),
        "the rules of groceries, shown": lambda: large.rules(0.5)._repr_mimebundle_(),
        **{
            f"{name}, {options or 'all rules'}": lambda r=run, o=options: r.rules(0.1, **o)
            for name, run, item in (("groceries", large, "yogurt"), ("retail", retail, "41"))
            for options in ({}, {"min_lift": 3}, {"consequents": [item]})
        },
        f"where, on {len(rules):,} rules": lambda: rules.where(lambda rule: rule.lift > 3),
        f"recommend, from {len(rules):,} rules": lambda: rules.recommend(large.db.longest()),
        "why, on groceries": lambda: large.why(["yogurt", "butter", "curd", "beef"]),
        "why, on groceries, shown": lambda: large.why(["yogurt", "soda"])._repr_mimebundle_(),
        "an exercise, shown": lambda: al.exercise("lattice", 1)._repr_mimebundle_(),
        "a wrong answer, marked and shown": lambda: (
            al.exercise("fp_tree", 1).check("a:1")._repr_html_()
        ),
        "check a function": lambda: al.check("closed", list)._repr_html_(),
        "exercise, 30 variants of three kinds": lambda: command(
            *["-m", "apriori_lab", "exercise", "lattice", "fp_tree", "rules"],
            *["--variants=30", "-o", out / "sheets"],
        ),
        "python -c pass": lambda: command("-c", "pass"),
        "python -c 'import apriori_lab'": lambda: command("-c", "import apriori_lab"),
        "trace, a deck of ten baskets": lambda: command(
            "-m", "apriori_lab", "trace", "lattice_exercise", "--min-count=3", "-o", out / "x.pdf"
        ),
        "mine, the rules of groceries": lambda: command(
            "-m",
            "apriori_lab",
            "mine",
            groceries,
            "--min-count=10",
            "--min-confidence=0.5",
            "-o",
            out / "x.csv",
        ),
    }
    for name, task in tasks.items():
        start = time.perf_counter()
        task()
        print(f"| {name} | {time.perf_counter() - start:.2f} s |", flush=True)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(scratch))

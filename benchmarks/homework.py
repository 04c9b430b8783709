"""Time a homework of five questions for 200 students, through the command line.

python benchmarks/homework.py
"""

import csv
import random
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

PLAN = """
[[question]]
kind = "apriori"
min_confidence = "80%"
[[question]]
kind = "fp_growth"
names = ["tea", "jam", "whole milk", "eggs", "rolls"]
[[question]]
kind = "hash_tree"
[[question]]
kind = "closed_maximal"
[[question]]
kind = "measures"
"""
STUDENTS = 200


def timed(name: str, folder: Path, command: str) -> None:
    start = time.perf_counter()
    words = [sys.executable, "-m", "apriori_lab", *command.split()]
    subprocess.run(words, cwd=folder, check=True, capture_output=True)
    print(f"| {name} | {time.perf_counter() - start:.1f} s |", flush=True)


def with_mistakes(key: Path, typed: Path) -> None:
    """A third of the answers are those of another student."""
    with key.open(encoding="utf-8-sig", newline="") as text:
        head, *rows = csv.reader(text)
    rng, each = random.Random(0), len(rows) // STUDENTS
    mixed = [
        [*row[:3], rows[number - each][3]] if rng.random() < 1 / 3 else row
        for number, row in enumerate(rows)
    ]
    with typed.open("w", encoding="utf-8", newline="") as text:
        csv.writer(text).writerows([head, *mixed])


def main(folder: Path) -> None:
    (folder / "hw.toml").write_text(PLAN)
    (folder / "class.csv").write_text("\n".join(["id", *map(str, range(STUDENTS))]))
    timed("make the papers and keys", folder, "homework hw.toml --roster class.csv -o hw")
    timed("mark typed answers, all right", folder, "mark hw hw/answers.csv -o marks.csv")
    with_mistakes(folder / "hw" / "answers.csv", folder / "typed.csv")
    timed("mark typed answers, a third wrong", folder, "mark hw typed.csv -o marks.csv")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))

"""Time the miners beside other libraries, from a list of baskets to every itemset and count.

Usage: python benchmarks/mining.py FOLDER [--ours], where FOLDER has the files that
docs/development.md lists. Each measurement has a process to itself.
"""

import resource
import sys
import time
from collections.abc import Callable
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import geometric_mean
from typing import Any

from miners import LIBRARIES, Baskets, mlxtend_frame

import apriori_lab as al

CASES = [
    ("groceries.csv", "1%"),
    ("groceries.csv", "0.1%"),
    ("mushroom.dat", "20%"),
    ("mushroom.dat", "10%"),
    ("chess.dat", "70%"),
    ("chess.dat", "60%"),
    ("retail.dat", "0.1%"),
    ("generated", "0.2%"),
]
RULE_CASES = [
    ("groceries.csv", "0.1%", 0.5),
    ("mushroom.dat", "30%", 0.8),
    ("chess.dat", "80%", 0.9),
    ("generated", "0.2%", 0.5),
]
OURS = ["ours eclat", "ours apriori", "ours fp_growth"]
APRIORIS = ["efficient-apriori ", "mlxtend apriori", "PAMI Aprioribitset"]
PYTHON_PEERS = [*APRIORIS, "mlxtend fpgrowth", "PAMI FPGrowth", "PAMI ECLATbitset"]
PATIENCE = 12  # seconds; a slower library is counted as taking this long


def best_time(action: Callable[[], Any]) -> tuple[float, Any]:
    """The best of up to five runs, and what the last returned."""
    times, result = [], None
    while len(times) < 5 and sum(times) < 1.5:
        del result
        start = time.perf_counter()
        result = action()
        times.append(time.perf_counter() - start)
    return min(times), result


def measure(name: str, baskets: Baskets, count: int) -> tuple[float, int, Any]:
    """Seconds, peak megabytes, and a checksum of the answer."""
    library, _, function = name.partition(" ")
    mine = LIBRARIES[library](function)
    list(mine([["warm", "up"], ["up"]] * 50, 1))
    seconds, _ = best_time(lambda: sum(1 for _ in mine(baskets, count)))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    # pyfim leaves out the itemsets that are in every basket.
    found = [(itemset, n) for itemset, n in mine(baskets, count) if n < len(baskets)]
    return seconds, peak, (len(found), sum(hash((frozenset(c), n)) for c, n in found))


def to_rules(library: str, baskets: Baskets, count: int, confidence: float) -> tuple[float, int]:
    """Seconds from baskets to every rule, and their number."""
    from mlxtend.frequent_patterns import association_rules

    def theirs() -> int:
        found = mlxtend_frame("fpgrowth", baskets, count)
        return len(association_rules(found, min_threshold=confidence - 1e-9))

    def ours() -> int:
        return sum(1 for _ in al.eclat(baskets, min_count=count).rules(confidence))

    return best_time(ours if library == "ours" else theirs)


def to_condensed(name: str, baskets: Baskets, count: int) -> float:
    """The time for the closed or the maximal itemsets, whichever is longer, over the mining's.

    Each is timed until all of its itemsets have been iterated, and from a run that is fresh.
    """
    mine = partial(getattr(al, name.removeprefix("ours ")), baskets, min_count=count)

    def seconds(action: Callable[[], Any]) -> float:
        start = time.perf_counter()
        sum(1 for _ in action().itemsets.items())
        return time.perf_counter() - start

    mining = min(seconds(mine) for _ in range(3))
    closed = min(seconds(mine().closed) for _ in range(3))
    maximal = min(seconds(mine().maximal) for _ in range(3))
    return max(closed, maximal) / mining


def load(folder: Path, file: str, support: str) -> tuple[Baskets, int]:
    generated = file == "generated"
    db = al.datasets.synthetic(50_000, 500, 9, seed=2027) if generated else al.read(folder / file)
    return [list(basket) for basket in db], al.eclat([[]] * len(db), support).min_count


def apart(job: Callable[..., Any], *arguments: Any, patience: float = 2.5 * PATIENCE) -> Any:
    """A job's result from a fresh process, or None if it is too slow."""
    with get_context("forkserver").Pool(1) as pool:
        running = pool.apply_async(job, arguments)
        running.wait(patience)
        return running.get() if running.ready() else None


def main(folder: Path, only_ours: bool) -> None:
    ratios: list[list[float]] = []
    print("data | itemsets | ECLAT | Apriori | FP-Growth | MB | best peer ÷ ECLAT | ECLAT ÷ pyfim")
    print("  | best Apriori ÷ ours | mlxtend ÷ FP-Growth | PAMI ÷ FP-Growth")
    print("  | closed or maximal ÷ mining, at worst")
    for file, support in CASES:
        baskets, count = load(folder, file, support)
        names = OURS if only_ours else [*OURS, *PYTHON_PEERS, "pyfim eclat"]
        results = {name: apart(measure, name, baskets, count) for name in names}
        answers = {result[2] for result in results.values() if result}
        if len(answers) != 1:
            sys.exit(f"The answers differ on {file}: {results}")
        t = {name: result[0] if result else PATIENCE for name, result in results.items()}
        eclat, apriori, fp_growth = (t[name] for name in OURS)
        row = [f"{file} {support}", f"{answers.pop()[0]:,}", *(f"{t[name]:.3f} s" for name in OURS)]
        row.append("/".join(str(results[name][1]) for name in OURS if results[name]))
        closed = max(apart(to_condensed, name, baskets, count, patience=120) for name in OURS)
        if not only_ours:
            ratios.append(
                [
                    min(t[name] for name in PYTHON_PEERS) / eclat,
                    eclat / t["pyfim eclat"],
                    min(t[name] for name in APRIORIS) / apriori,
                    t["mlxtend fpgrowth"] / fp_growth,
                    t["PAMI FPGrowth"] / fp_growth,
                    closed,
                ]
            )
        print(
            " | ".join([*row, *(f"{ratio:.1f}" for ratio in (ratios[-1] if ratios else [closed]))]),
            flush=True,
        )
    means = (f"{geometric_mean(column):.1f}" for column in zip(*ratios, strict=True))
    print("geometric means |", " | ".join(means))
    for file, support, confidence in RULE_CASES:
        case = *load(folder, file, support), confidence
        we, they = (
            apart(to_rules, library, *case, patience=300) for library in ("ours", "mlxtend")
        )
        ratio = f"mlxtend ÷ ours {they[0] / we[0]:.1f}"
        if we[1] != they[1]:
            sys.exit(f"The rules differ on {file}: {we[1]} and {they[1]}.")
        print(file, support, confidence, f"{we[1]:,} rules", f"{we[0]:.2f} s", ratio, sep=" | ")


if __name__ == "__main__":
    main(Path(sys.argv[1]), "--ours" in sys.argv)

"""Time the miners beside other libraries, from a list of baskets to every itemset and count.

Usage: python benchmarks/mining.py FOLDER, where FOLDER has the files in docs/development.md.
"""

import random
import sys
import time
from collections.abc import Callable, Iterable
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import apriori_lab as al

Baskets = list[list[str]]
Found = Iterable[tuple[Iterable[str], int]]

CASES = [
    ("groceries.csv", 0.01),
    ("groceries.csv", 0.001),
    ("store_data.csv", 0.001),
    ("mushroom.dat", 0.2),
    ("chess.dat", 0.7),
    ("retail.dat", 0.001),
    ("generated", 0.003),
]
PATIENCE = 40  # seconds


def ours(name: str) -> Callable[[Baskets, int], Found]:
    return lambda baskets, count: getattr(al, name)(baskets, min_count=count).itemsets.items()


def efficient_apriori() -> Callable[[Baskets, int], Found]:
    from efficient_apriori import itemsets_from_transactions

    def mine(baskets: Baskets, count: int) -> Found:
        levels, _ = itemsets_from_transactions(baskets, (count - 0.5) / len(baskets), 99)
        return (pair for level in levels.values() for pair in level.items())

    return mine


def mlxtend() -> Callable[[Baskets, int], Found]:
    import pandas
    from mlxtend.frequent_patterns import fpgrowth
    from mlxtend.preprocessing import TransactionEncoder

    def mine(baskets: Baskets, count: int) -> Found:
        encoder, n = TransactionEncoder(), len(baskets)
        table = pandas.DataFrame(encoder.fit_transform(baskets), columns=encoder.columns_)
        found = fpgrowth(table, (count - 0.5) / n, use_colnames=True)
        return zip(found.itemsets, (round(s * n) for s in found.support), strict=True)

    return mine


MINERS: dict[str, Callable[[], Callable[[Baskets, int], Found]]] = {
    "apriori": lambda: ours("apriori"),
    "efficient-apriori": efficient_apriori,
    "fp_growth": lambda: ours("fp_growth"),
    "mlxtend fpgrowth": mlxtend,
}


def generated() -> Baskets:
    """Baskets that mix a few planted patterns with items of skewed popularity."""
    rng = random.Random(2027)
    items = [f"item {n}" for n in range(400)]
    weights = [1 / (n + 5) for n in range(400)]
    patterns = [rng.sample(items, rng.randint(2, 6)) for _ in range(60)]
    noise = (rng.choices(items, weights, k=rng.randint(1, 10)) for _ in range(30_000))
    return [sorted({*basket, *rng.choice(patterns)}) for basket in noise]


def measure(name: str, baskets: Baskets, count: int) -> tuple[float, Any]:
    """The best time of up to three, and the answer."""
    mine = MINERS[name]()
    mine([["warm", "up"]], 1)
    times: list[float] = []
    while len(times) < 3 and sum(times) < 3:
        start = time.perf_counter()
        found = list(mine(baskets, count))
        times.append(time.perf_counter() - start)
    return min(times), {frozenset(itemset): n for itemset, n in found}


def main(folder: Path) -> None:
    print("| data | minsup | itemsets |", " | ".join(MINERS), "|")
    for file, support in CASES:
        baskets = generated() if file == "generated" else [list(b) for b in al.read(folder / file)]
        count = al.fp_growth([[]] * len(baskets), support).min_count
        cells, answers, base = [], [], 0.0
        for name in MINERS:
            with get_context("spawn").Pool(1) as pool:
                job = pool.apply_async(measure, (name, baskets, count))
                job.wait(PATIENCE)
                if not job.ready():
                    cells.append(f"over {PATIENCE} s")
                    continue
                seconds, answer = job.get()
            answers.append(answer)
            base = seconds if hasattr(al, name) else base
            cells.append(f"{seconds:.2f} s" if hasattr(al, name) else f"{seconds / base:.1f}×")
        if any(answer != answers[0] for answer in answers):
            sys.exit(f"The answers differ on {file}.")
        print(
            f"| {file} | {support:.1%} | {len(answers[0]):,} |", " | ".join(cells), "|", flush=True
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))

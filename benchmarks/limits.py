"""Time refusals, and how cost grows with the baskets: python benchmarks/limits.py FOLDER."""

import resource
import sys
import time
from pathlib import Path

from mining import apart

import apriori_lab as al

MINERS = "eclat", "apriori", "fp_growth"


def cost(miner: str, data: str | int, support: float, confidence: float | None) -> str:
    """Seconds and peak memory, and whether the run was refused."""
    if data == "T10I4":
        baskets = list(al.datasets.synthetic(100_000, 870, 10, seed=4))
    elif isinstance(data, int):
        baskets = list(al.datasets.synthetic(10_000, 300, 8, seed=7)) * (data // 10_000)
    else:
        baskets = [range(40)] if data == "one basket of 40" else al.read(data)
    start, outcome = time.perf_counter(), "done"
    try:
        run = getattr(al, miner)(baskets, support)
        if confidence:
            run.rules(confidence)
    except al.TooLargeError:
        outcome = "refused"
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    return f"{outcome} in {time.perf_counter() - start:.2f} s, {megabytes:,} MB"


def main(folder: Path) -> None:
    chess, mushroom = str(folder / "chess.dat"), str(folder / "mushroom.dat")
    cases = [("one basket of 40", 1), (chess, 0.3), (chess, 0.38), (mushroom, 0.01)]
    cases += [(str(folder / "groceries.csv"), 0.0001), (str(folder / "retail.dat"), 0.00003)]
    cases += [("T10I4", 0.00025)]
    for data, support in [*cases, (10_000, 0.003), (100_000, 0.003), (1_000_000, 0.003)]:
        costs = (apart(cost, miner, data, support, None, patience=90) for miner in MINERS)
        print(Path(str(data)).name, support, *costs, sep=" | ", flush=True)
    for data, support in (chess, 0.7), (mushroom, 0.1):
        print(
            Path(data).name, support, "rules", apart(cost, "eclat", data, support, 0.8), sep=" | "
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))

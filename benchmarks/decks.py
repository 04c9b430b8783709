"""Time long decks, and weigh them: python benchmarks/decks.py."""

import resource
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from mining import apart

import apriori_lab as al

DENSE = "adef abdfg adefh abcdefgh abcdfh cdh cdgh abdef abcefgh adefg"


def cost(extension: str) -> str:
    """Seconds and peak memory for every comparison of Apriori on dense baskets."""
    run, start = al.apriori(al.Transactions.from_letters(DENSE), min_count=2), time.perf_counter()
    with TemporaryDirectory() as scratch:
        run.save(Path(scratch) / f"deck.{extension}", by="comparison")
    seconds = time.perf_counter() - start
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    return f"{len(run.trace):,} steps | {seconds:.0f} s | {megabytes:,} MB"


if __name__ == "__main__":
    for extension in "pdf", "pptx", "tex", "gif":
        print(extension, apart(cost, extension, patience=300), sep=" | ", flush=True)

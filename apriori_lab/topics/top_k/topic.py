"""What the top k offers. The command line has it as --top-k, in place of a threshold."""

from collections.abc import Iterator

from ..calls import DB, Code, call
from ..menu import LENGTH, Control, MenuEntry, Setup
from ..miner.run import MiningRun
from ..topic import Topic
from .run import TopRun, top_k

K = Control("k", "k", 10, least=1, most=10_000, slider="logarithmic", relief="lower k")
SHORTEST = Control("shortest", "Minimum length", 1, least=1, relief="lower the minimum length")


def code(setup: Setup, k: int, shortest: int, length: int | None) -> Code:
    return call(top_k, DB, k, min_length=shortest, max_length=length, limit=setup.limit)


def samples(found: MiningRun, seed: int) -> Iterator[TopRun]:
    longest = max(1, len(found.db.longest()))
    yield top_k(found.db, 1 + seed % 7, min(1 + seed % 3, longest))


TOPIC = Topic(menu={"Top k": MenuEntry(code, [K, SHORTEST, LENGTH])}, samples=samples)

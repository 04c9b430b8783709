"""What the top k offers. The command line has it as --top-k, in place of a threshold."""

from collections.abc import Iterator

from ..miner.run import MiningRun
from ..topic import Topic
from .run import TopRun, top_k


def samples(found: MiningRun, seed: int) -> Iterator[TopRun]:
    longest = max(1, len(found.db.longest()))
    yield top_k(found.db, 1 + seed % 7, min(1 + seed % 3, longest))


TOPIC = Topic(samples=samples)

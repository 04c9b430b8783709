"""The working of the exercise on the hash tree, for the parts that are asked."""

from collections.abc import Collection

from ...engine.naming import Naming
from ...engine.worked import Heading
from ...marking.working import written_up
from ...render.document import DocumentPart
from .run import HashTreeRun


def hash_tree_working(run: HashTreeRun, asked: Collection[str]) -> list[DocumentPart]:
    """The tree; and the probe, unless only the leaves are asked for."""
    blocks = written_up(run)
    if set(asked) == {"leaves"}:
        return blocks[: blocks.index(Heading("Probe it"))]
    if "compared" in asked:
        sizes = [len(leaf) for leaf in run.visited]
        total = f"{' + '.join(map(str, sizes))} = {sum(sizes)}" if len(sizes) > 1 else sum(sizes)
        blocks.append(f"It is compared once with each candidate in the leaves it reaches: {total}.")
    if "matched" in asked:
        held = ", ".join(map(Naming(run.db).basket, run.matched)) or "none"
        blocks.append(f"Of the candidates that it reaches, the basket holds {held}.")
    return blocks

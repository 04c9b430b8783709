"""The working of the exercise on MSApriori, for the parts that are asked."""

from collections.abc import Collection, Mapping
from fractions import Fraction

from ...data.items import Item
from ...engine.naming import Naming
from ...engine.worked import Heading, whole_table
from ...marking.reasons import every_step
from ...marking.working import share_as_count, written_up
from ...render.document import DocumentPart
from .events import ItemsSorted, SeedsChosen, SeedTested
from .run import MsAprioriRun


def ms_apriori_working(
    run: MsAprioriRun, shares: Mapping[Item, Fraction], asked: Collection[str]
) -> list[DocumentPart]:
    """The seeds, and then any levels. `shares` has the minimums, unless those are counts."""
    blocks: list[DocumentPart] = [run.trace[0].text]
    if shares:
        name, baskets = Naming(run.db).name, len(run.db)
        rows = [[name(item), share_as_count(shares[item], baskets)] for item in run.db.items]
        blocks.append(whole_table(["item", "minimum count"], rows))
    seeding = ItemsSorted, SeedTested, SeedsChosen
    blocks.append(Heading("The seeds"))
    blocks += [step.text for step in every_step(run) if isinstance(step.event, seeding)]
    if "frequent" in asked:
        blocks += written_up(run, lambda step: not isinstance(step.event, seeding))
        blocks.append(run.trace[-1].text)
    return blocks

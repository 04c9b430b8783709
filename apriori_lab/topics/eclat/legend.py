"""What the nodes and the dots of ECLAT's outline mean."""

from ...engine.scene import Entry
from .rows import UNMADE

NODES = Entry("frequent", "frequent"), Entry("infrequent", "infrequent"), Entry(UNMADE, "to make")
SCANNED = Entry("dot dot-lit", "basket that holds the item")
IN_TID_LISTS = (
    Entry("dot dot-good", "basket of a frequent itemset"),
    Entry("dot dot-bad", "basket of an infrequent one"),
    Entry("dot dot-faded", "basket of one parent only"),
)
IN_DIFFSETS = (
    Entry("dot hollow dot-good", "basket a frequent itemset loses"),
    Entry("dot hollow dot-bad", "basket an infrequent one loses"),
    Entry("dot hollow dot-faded", "subtracted"),
)


def legend(diffsets: bool) -> tuple[Entry, ...]:
    """For lists of either kind."""
    return NODES + (IN_DIFFSETS if diffsets else IN_TID_LISTS)

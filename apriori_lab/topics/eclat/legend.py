"""What the nodes and the dots of ECLAT's outline mean."""

from ...engine.scene import HALL, Entry, Room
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
BRIEFLY_IN_TID_LISTS = "basket", "basket of an infrequent one", "one parent only"
BRIEFLY_IN_DIFFSETS = "basket lost", "lost by an infrequent one", "subtracted"


def legend(diffsets: bool, room: Room) -> tuple[Entry, ...]:
    """For lists of either kind. A slide has one line for it."""
    dots = IN_DIFFSETS if diffsets else IN_TID_LISTS
    if room != HALL:
        return NODES + dots
    labels = BRIEFLY_IN_DIFFSETS if diffsets else BRIEFLY_IN_TID_LISTS
    return *NODES, *(Entry(dot.style, label) for dot, label in zip(dots, labels, strict=True))

"""The ways in which a function's candidates differ from apriori-gen's, and what each costs."""

from ....data.items import Itemset
from ....engine.events import Decision, Phase


class Missed(Decision):
    """`a` and `b` should have been joined into a candidate. If that is frequent, it is `lost`."""

    candidate: Itemset
    a: Itemset
    b: Itemset
    count: int
    lost: bool


class Unpruned(Decision):
    """A candidate was given, though its subset `missing` is not in the level before.

    It is `wasted` if that subset is infrequent. Or else the subset was lost.
    """

    candidate: Itemset
    missing: Itemset
    missing_count: int
    wasted: bool


class Repeated(Decision):
    """A candidate was given more than once."""

    candidate: Itemset
    times: int


class LostInTurn(Decision):
    """A frequent itemset cannot be a candidate, because its subset `missing` was lost."""

    candidate: Itemset
    missing: Itemset
    count: int


type Fault = Missed | Unpruned | Repeated | LostInTurn


class LevelCompared(Phase):
    """A level's candidates were set against apriori-gen's. These many had each kind of fault."""

    k: int
    lost: int
    lucky: int
    unpruned: int
    wasted: int
    repeated: int
    lost_in_turn: int

    @property
    def agrees(self) -> bool:
        """Did the function give just what apriori-gen gives for the same input?"""
        return not (self.lost or self.lucky or self.unpruned or self.repeated)

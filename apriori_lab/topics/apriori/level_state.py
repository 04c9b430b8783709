"""One level of Apriori as it stands at a step, for a picture to draw."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from ...data.items import Item, Itemset
from ...engine.scene import Scene


@dataclass
class Candidate:
    """What is known of a candidate so far. Its style is also its state."""

    parents: tuple[Itemset, ...] = ()
    style: str = "candidate"
    count: int | None = None
    status: str = ""
    kept: bool = False  # by the prune

    @property
    def counted(self) -> str:
        """Its count as it is written, if it has one."""
        return "" if self.count is None else f"{self.count:,}"

    @property
    def ink(self) -> str:
        """The style of its status."""
        return {"candidate": "caption", "frequent": "good"}.get(self.style, "bad")


class SubsetCheck(NamedTuple):
    """A subset of the current candidate, with what is known of it."""

    subset: Itemset
    passed: bool
    words: str


@dataclass
class LevelState:
    """Fₖ₋₁ with its counts, and the candidates so far. `needs` are MSApriori's thresholds."""

    k: int
    previous: Mapping[Itemset, int]
    needs: Mapping[Item, int]
    candidates: dict[Itemset, Candidate] = field(default_factory=dict)
    complete: bool = False  # have all the candidates been generated?


class Spotlight(NamedTuple):
    """What a step is about: a style to add for some itemsets, and one candidate's working."""

    marks: Mapping[Itemset, str]
    candidate: Itemset = ()
    checks: Sequence[SubsetCheck] = ()


class LevelPicture(Protocol):
    """A way to draw one level."""

    scene: Scene
    key: str

    @property
    def folds(self) -> bool:
        """Were some candidates out of view when it was last drawn?"""

    def draw(self, level: LevelState, spotlight: Spotlight) -> None:
        """The picture from this step on."""

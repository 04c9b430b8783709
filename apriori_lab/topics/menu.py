"""What a topic offers the Lab: algorithms, and the controls of each."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ..data.thresholds import Threshold, percent
from .calls import DB, Code, call


class Control(NamedTuple):
    """A menu of `choices` by their labels, or else a box for a number, with or without a slider.

    A box that starts empty may be left so.
    """

    name: str
    label: str
    start: float | str | None = None
    choices: Mapping[str, str | None] | None = None
    least: int = 0
    most: int = 100
    slider: str = ""  # "even" or "logarithmic"
    whole: bool = True
    unit: str = ""
    relief: str = ""  # what to do with it, if a run is too large
    cures: str = ""  # the fix of the only TooLargeError that it relieves, if there is just one


COUNT = Control(
    "count", "Minimum count", 1, least=1, slider="logarithmic", relief="raise the minimum count"
)
LENGTH = Control("length", "Max. length", least=1, relief="set a low maximum length")


class Setup(NamedTuple):
    """What every entry of the Lab's menu is given."""

    threshold: Threshold
    miner: Callable[..., object]
    limit: int

    def mined(
        self,
        miner: Callable[..., object] | None = None,
        length: int | None = None,
        **options: object,
    ) -> Code:
        """A miner's call on the Lab's baskets."""
        support = self.threshold.support
        least = (
            {"min_support": percent(support)} if support else {"min_count": self.threshold.count}
        )
        return call(
            miner or self.miner, DB, **least, max_length=length, **options, limit=self.limit
        )


class MenuEntry(NamedTuple):
    """An algorithm in the Lab. `code` takes a Setup, and the other controls' values as keywords."""

    code: Callable[..., Code]
    controls: Sequence[Control] = COUNT, LENGTH

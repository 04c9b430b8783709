"""Runs that hold itemsets, and what can be derived from them."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from functools import cached_property, partial
from typing import Self, cast

from ...data.items import Item, Itemset
from ...data.thresholds import Threshold
from ...data.transactions import Transactions
from ...data.words import many
from ...engine.lengths import ANY_LENGTH
from ...engine.naming import Naming
from ...limits import MOST_FOCUSED
from ...runs.focus import chosen_items, closest_look
from ...runs.why import Why
from ..candidates.algorithm import join, prune
from ..condensed.run import CondensedRun
from ..rules.run import RuleSource
from .fates import Fates, deciding, story


class Focusable(RuleSource):
    """A run that mines the baskets."""

    _focus_of: "Focusable | None" = None

    def focus(self, items: Iterable[Item]) -> Self:
        """This run in full detail for up to seven items, with the whole run's counts.

        A sentence that the other items would change starts "With only these items". Its `why`,
        and its closed and maximal itemsets, are those of the whole run.
        """
        whole = self._whole
        run = whole._on(whole.db.only(chosen_items(whole.db, items)))
        run._focused, run._focus_of = True, whole
        return cast(Self, run)

    def why(self, itemset: Iterable[Item]) -> Why:
        """What became of an itemset, and why. `str` of the result is the explanation."""
        items = self._whole.db.known(itemset)
        if not items:
            raise ValueError("Name at least one item.")
        return self._why(items, {})

    def _why(self, items: Itemset, names: Mapping[str, str]) -> Why:
        fates = self._capped_fates()
        fates.naming = Naming(fates.db._called(names))
        chain = fates.chain(items)
        decided = deciding(chain)
        shown = items if len(items) <= MOST_FOCUSED else decided.itemset
        moment = partial(closest_look, self, shown, partial(fates.moment, decided))
        stage, called = partial(fates.stage, chain), partial(self._why, items)
        first = chain[0]
        return Why(first.fate, story(chain), first.cause, stage, moment, called, fates.brief(chain))

    def _capped_fates(self) -> Fates:
        fates = self._whole._fates()
        fates.max_length = self._max_length
        return fates

    @property
    def _whole(self) -> Self:
        return cast(Self, self._focus_of or self)

    @abstractmethod
    def _fates(self) -> Fates:
        """What this run does with any itemset."""

    @abstractmethod
    def _on(self, db: Transactions) -> "Focusable":
        """The same algorithm and options, on some of the items."""


class MiningRun(Focusable):
    """A run that finds all the itemsets that reach one threshold."""

    threshold: Threshold

    @property
    def min_count(self) -> int:
        """The count that the threshold came to."""
        return self.threshold.count

    @property
    def settings(self) -> str:
        return f"{many(len(self.db), 'basket')} · {self.threshold}{self._cap_setting}"

    def closed(self, *, shortcuts: bool | None = None) -> "CondensedRun":
        """The frequent itemsets that have no superset with the same count.

        shortcuts: test only those that are not already known to have one. By default that is done
            for more than 4,095 frequent itemsets. A focus tests all of its own.
        """
        return CondensedRun(self, "closed", shortcuts)

    def maximal(self, *, shortcuts: bool | None = None) -> "CondensedRun":
        """The frequent itemsets that have no frequent superset. `shortcuts` is as for `closed`."""
        return CondensedRun(self, "maximal", shortcuts)

    def _need_supersets(self, kind: str) -> None:
        """Refuse closed or maximal itemsets, if a frequent superset is missing from this run."""
        if self._cut_off:
            raise ValueError(
                f"Whether an itemset is {kind} depends on its supersets, but max_length="
                f"{self._max_length} cut off frequent ones, such as "
                f"{Naming(self.db).basket(self._cut_off)}. Raise max_length, or leave it out."
            )

    @cached_property
    def _cut_off(self) -> Itemset:
        """A frequent itemset that is one item too long for this run, if there is any."""
        if self._max_length == ANY_LENGTH:
            return ()
        longest = [c for c in self.itemsets if len(c) == self._max_length]
        longest.sort(key=self.db.sort_key)
        candidates = prune(join(longest), set(longest))
        return next((c for c in candidates if self.db.count(c) >= self.min_count), ())

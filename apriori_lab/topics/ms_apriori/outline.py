"""A large run of MSApriori: Apriori's outline, and why L is not F₁."""

from collections.abc import Iterator

from ...data.items import Item
from ...engine.narrator import in_baskets
from ...shapes.examples import Example
from ..apriori.outline import AprioriOutline
from .events import SeedsChosen


class MsOutline(AprioriOutline):
    """The seed list has an example of each fate too."""

    def on_seeds_chosen(self, e: SeedsChosen) -> None:
        if e.seeds:
            self.pane.show("For example, in choosing L", list(self._seed_examples(e.seeds)))

    def _seed_examples(self, seeds: tuple[Item, ...]) -> Iterator[Example]:
        counts, needs, first = self.board.db.counts, self.pick.needs, seeds[0]
        name = self.board.naming.name(first)
        reason = (
            f"It is {in_baskets(counts[first])}, and needs {needs[first]:,}. "
            "It is the first item to reach its own minimum."
        )
        yield Example("the first seed", "frequent", (first,), reason)
        if short := [item for item in seeds if counts[item] < needs[item]]:
            item = short[0]
            reason = (
                f"It is {in_baskets(counts[item])}. That misses its own {needs[item]:,}, "
                f"but reaches the {needs[first]:,} of {name}."
            )
            yield Example(f"in L, but not in F₁: {len(short):,}", "candidate", (item,), reason)
        chosen = set(seeds)
        if others := [item for item in self.board.db.items if item not in chosen]:
            item = max(others, key=counts.__getitem__)
            need = min(needs[item], needs[first])
            reason = f"It is {in_baskets(counts[item], few=True)}, and would need {need:,}."
            yield Example(f"not in L: {len(others):,}", "infrequent", (item,), reason)

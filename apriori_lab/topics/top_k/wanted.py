"""What a user asks of `top_k`."""

from typing import NamedTuple

from ...engine.lengths import ANY_LENGTH, of_up_to


class Wanted(NamedTuple):
    """The `k` commonest of the itemsets with `min_length` to `max_length` items."""

    k: int
    min_length: int
    max_length: int

    @property
    def lengths(self) -> str:
        """What follows "itemsets", to say which lengths are meant.

        >>> Wanted(5, 2, 3).lengths, Wanted(5, 2, ANY_LENGTH).lengths
        (' of 2 to 3 items', ' of 2 or more items')
        """
        if self.min_length == 1:
            return of_up_to(self.max_length)
        if self.max_length == ANY_LENGTH:
            return f" of {self.min_length} or more items"
        if self.max_length == self.min_length:
            return f" of {self.min_length} items"
        return f" of {self.min_length} to {self.max_length} items"

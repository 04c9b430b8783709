"""The four counts of a contingency table, and the operations on them."""

from fractions import Fraction
from typing import Any, NamedTuple


class Cells(NamedTuple):
    """Baskets with both A and B, with A alone, with B alone, and with neither."""

    f11: int
    f10: int
    f01: int
    f00: int

    @classmethod
    def of(cls, both: int, a: int, b: int, n: int) -> "Cells":
        """From the counts of A ∪ B, of A, of B, and of all the baskets."""
        return cls(both, a - both, b - both, n - a - b + both)

    def symbols(self) -> dict[str, Any]:
        """What a formula can name: the cells, the margins and N. `f1_` is f₁₊, the count of A."""
        f11, f10, f01, f00 = self
        margins = {"f1_": f11 + f10, "f0_": f01 + f00, "f_1": f11 + f01, "f_0": f10 + f00}
        return {**self._asdict(), **margins, "N": f11 + f10 + f01 + f00}

    def expected(self) -> tuple[Fraction, ...]:
        """The four counts if A and B were independent, with the same margins."""
        s = self.symbols()
        products = (s[row] * s[column] for row in ("f1_", "f0_") for column in ("f_1", "f_0"))
        return tuple(Fraction(product, s["N"] or 1) for product in products)

    def rates(self) -> list[Fraction | None]:
        """The share of B among the baskets with A, and among the rest; None if there are none."""
        rows = (self.f11, self.f10), (self.f01, self.f00)
        return [Fraction(hit, hit + miss) if hit + miss else None for hit, miss in rows]

    def inverted(self) -> "Cells":
        """Presence and absence change places."""
        return Cells(self.f00, self.f01, self.f10, self.f11)

    def transposed(self) -> "Cells":
        """A and B change places."""
        return Cells(self.f11, self.f01, self.f10, self.f00)

    def with_nulls(self, baskets: int) -> "Cells":
        """More baskets that hold neither."""
        return self._replace(f00=self.f00 + baskets)

    def scaled(self, rows: tuple[int, int], columns: tuple[int, int]) -> "Cells":
        """Each row and each column multiplied by its own factor."""
        factors = (row * column for row in rows for column in columns)
        return Cells(*(count * factor for count, factor in zip(self, factors, strict=True)))

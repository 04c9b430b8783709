"""The measures of a rule A → B, each one formula over its contingency table.

The attributions follow Hahsler, A Probabilistic Comparison of Commonly Used Interest Measures
for Association Rules (2015).
"""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from difflib import get_close_matches
from fractions import Fraction
from functools import cache
from types import SimpleNamespace
from typing import Any

import numpy as np

from ..data.digits import fixed, places_apart
from .cells import Cells
from .formula import Formula


@dataclass(frozen=True)
class Measure:
    """A named formula, or a user's function of a table."""

    name: str
    rule: Formula | Callable[[Any], float]
    source: str

    def of_all(self, tables: Sequence[Cells]) -> list[float]:
        """The value on each table: infinite for x/0, and NaN where it is undefined."""
        if not isinstance(self.rule, Formula):
            return [_call(self.rule, Cells(*map(int, cells))) for cells in tables]
        columns = Cells(*np.array(tables, dtype=float).reshape(-1, 4).T)
        floats = self.rule(columns.symbols())
        values: list[float] = floats.tolist()
        again = cache(self.precisely)
        for i in np.flatnonzero(_doubtful(floats, columns)).tolist():
            values[i] = float(again(Cells(*map(int, tables[i]))))
        return values

    def of(self, cells: Cells) -> float:
        """The value on one table."""
        return self.of_all([cells])[0]

    def precisely(self, cells: Cells) -> Decimal:
        """The value to show or to compare. Of a Python function, only 11 digits are trusted."""
        if isinstance(self.rule, Formula):
            return self.rule.precisely(cells.symbols())
        return Decimal(str(_denoised(self.of(cells))))

    def working(self, cells: Cells | None = None) -> str:
        """The formula: in symbols, or with a table's numbers put in."""
        if not isinstance(self.rule, Formula):
            return "a Python function"
        return self.rule.show(cells.symbols()) if cells else self.rule.show()


def shown(value: float | Decimal, *beside: float | Decimal, digits: int = 4) -> str:
    """A measure's value, with more `digits` if that tells it from 0, 1, −1 and those beside it.

    >>> [shown(value) for value in (0.93751, -0.0625, 7004.164, math.inf, math.nan)]
    ['0.9375', '−0.0625', '7004', '+∞', 'undefined']
    >>> shown(1.0002499), shown(0.999996), shown(0.250012, 0.25), shown(1.25e-7)
    ('1.0002', '0.999996', '0.25001', '1.25e−07')
    """
    if not math.isfinite(value):
        return "undefined" if math.isnan(value) else "+∞" if value > 0 else "−∞"
    number = Decimal(str(value))  # 0.1 as it is written, not as a float stores it
    exact, exponent = Fraction(number), number.adjusted()
    others = [Fraction(str(other)) for other in beside if math.isfinite(other)]
    places = places_apart(exact, [0, 1, -1, *others], max(0, digits - 1 - exponent))
    if exact and exponent < -4:
        return f"{_trimmed(exact * 10**-exponent, places + exponent)}e−{-exponent:02}"
    return _trimmed(exact, places)


def _trimmed(value: Fraction, places: int) -> str:
    text = fixed(value, places).replace(",", "")
    return text.rstrip("0").removesuffix(".") if places else text


def differ(a: Decimal, b: Decimal) -> bool:
    """Are these two values of a measure different? Undefined ones are not."""
    return a != b and not (a.is_nan() and b.is_nan())


def comparable(value: float) -> float:
    """A value without the noise of floating point, so that equal ones tie. NaN is lowest."""
    return -math.inf if math.isnan(value) else _denoised(value)


def _doubtful(values: Any, tables: Cells) -> Any:
    """Where the noise of floats may decide: next to 0, 1 or −1, and next to independence."""
    gap = np.minimum(abs(values), abs(abs(values) - 1))
    cross = abs(tables.f11 * tables.f00 - tables.f10 * tables.f01)
    return ((gap > 0) & (gap < 1e-12)) | ((cross > 0) & (cross < 1e-7 * sum(tables) ** 2))


def _denoised(value: float) -> float:
    return float(f"{round(value, 14):.11g}")


def _call(function: Callable[[Any], float], cells: Cells) -> float:
    try:
        return float(function(SimpleNamespace(**cells.symbols())))
    except (ZeroDivisionError, ValueError):  # as from math.log(0)
        return math.nan


def _information(cell: str, row: str, column: str) -> str:
    return f"{cell} * log2(N * {cell} / ({row} * {column}))"


def _entropy(first: str, second: str) -> str:
    return f"{first} * log2(N / {first}) + {second} * log2(N / {second})"


_CROSS = "(f11 * f00 - f10 * f01)"
_CHANCE = "(f1_ * f_1 + f0_ * f_0)"
_ROW_1 = f"{_information('f11', 'f1_', 'f_1')} + {_information('f10', 'f1_', 'f_0')}"
_ROW_0 = f"{_information('f01', 'f0_', 'f_1')} + {_information('f00', 'f0_', 'f_0')}"
_AGRAWAL, _BRIN = "Agrawal, Imielinski and Swami (1993)", "Brin, Motwani, Ullman and Tsur (1997)"
_TAN, _WU = "Tan, Kumar and Srivastava (2004)", "Wu, Chen and Han (2010)"

_BUILT_IN = [
    ("support", "f11 / N", _AGRAWAL),
    ("confidence", "f11 / f1_", _AGRAWAL),
    ("lift", "N * f11 / (f1_ * f_1)", _BRIN),
    ("leverage", "(N * f11 - f1_ * f_1) / N**2", "Piatetsky-Shapiro (1991)"),
    ("conviction", "f1_ * f_0 / (N * f10)", _BRIN),
    ("phi", f"{_CROSS} / sqrt(f1_ * f_1 * f0_ * f_0)", _TAN),
    ("odds_ratio", "f11 * f00 / (f10 * f01)", _TAN),
    ("yules_q", f"{_CROSS} / (f11 * f00 + f10 * f01)", _TAN),
    ("yules_y", "(sqrt(f11*f00) - sqrt(f10*f01)) / (sqrt(f11*f00) + sqrt(f10*f01))", _TAN),
    ("kappa", f"(N * (f11 + f00) - {_CHANCE}) / (N**2 - {_CHANCE})", _TAN),
    ("cosine", "f11 / sqrt(f1_ * f_1)", _TAN),
    ("jaccard", "f11 / (f1_ + f_1 - f11)", _TAN),
    ("all_confidence", "f11 / max(f1_, f_1)", "Omiecinski (2003)"),
    ("max_confidence", "f11 / min(f1_, f_1)", _TAN),
    ("kulczynski", "(f11 / f1_ + f11 / f_1) / 2", _WU),
    ("imbalance_ratio", "abs(f1_ - f_1) / (f1_ + f_1 - f11)", _WU),
    (
        "collective_strength",
        f"(f11 + f00) * (N**2 - {_CHANCE}) / ({_CHANCE} * (f10 + f01))",
        "Aggarwal and Yu (1998)",
    ),
    (
        "chi_square",
        f"N * {_CROSS}**2 / (f1_ * f_1 * f0_ * f_0)",
        "Brin, Motwani and Silverstein (1997)",
    ),
    ("certainty_factor", "(N * f11 - f1_ * f_1) / (f1_ * f_0)", _TAN),
    ("added_value", "f11 / f1_ - f_1 / N", _TAN),
    ("laplace", "(f11 + 1) / (f1_ + 2)", _TAN),
    (
        "gini",
        "((f11**2 + f10**2) / f1_ + (f01**2 + f00**2) / f0_ - (f_1**2 + f_0**2) / N) / N",
        _TAN,
    ),
    ("j_measure", f"({_ROW_1}) / N", "Smyth and Goodman (1991)"),
    (
        "mutual_information",
        f"({_ROW_1} + {_ROW_0}) / min({_entropy('f1_', 'f0_')}, {_entropy('f_1', 'f_0')})",
        _TAN,
    ),
    (
        "goodman_kruskal",
        "(max(f11, f10) + max(f01, f00) - max(f_1, f_0)) / (N - max(f_1, f_0))",
        _TAN,
    ),
    ("klosgen", "sqrt(f11 / N) * (f11 / f1_ - f_1 / N)", _TAN),
    ("zhang", "(N * f11 - f1_ * f_1) / max(f11 * f0_, f1_ * f01)", "Zhang (2000)"),
]
MEASURES = {name: Measure(name, Formula(text), source) for name, text, source in _BUILT_IN}
_ALIASES = {"interest": "lift"}
_RESERVED = {*MEASURES, *_ALIASES}


def measure(name: str) -> Measure:
    """The measure that has this name."""
    key = str(name).strip().lower().replace(" ", "_").replace("-", "_")
    if found := MEASURES.get(name) or MEASURES.get(_ALIASES.get(key, key)):
        return found
    near = get_close_matches(key, MEASURES, n=1)
    advice = f"Did you mean {near[0]!r}?" if near else f"They are {', '.join(MEASURES)}."
    raise ValueError(f"There is no measure {name!r}. {advice}")


def several(names: Iterable[str | Iterable[str]]) -> list[Measure]:
    """The measures named, singly or in lists; or all of them, if none is."""
    flat = [name for given in names for name in ([given] if isinstance(given, str) else given)]
    return [measure(name) for name in flat or MEASURES]


def add_measure(name: str, formula: str | Callable[[Any], float], source: str = "yours") -> None:
    """Define a measure of your own, for use wherever a measure is named.

    formula: text such as "2 * f11 / (f1_ + f_1)", over the cells f11, f10, f01 and f00, the row
        totals f1_ and f0_, the column totals f_1 and f_0, and N. Or a function of one object
        with those attributes; that cannot be shown with a table's numbers put in.
    """
    if name in _RESERVED:
        raise ValueError(f"{name!r} is a built-in measure. Choose another name.")
    if not isinstance(name, str) or not (isinstance(formula, str) or callable(formula)):
        raise TypeError('Give a name and a formula, as in add_measure("dice", "2*f11/(f1_+f_1)").')
    MEASURES[name] = Measure(
        name, Formula(formula) if isinstance(formula, str) else formula, source
    )

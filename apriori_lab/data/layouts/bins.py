"""A column of numbers as a few ranges."""

import math
import re
from bisect import bisect_right
from collections.abc import Iterable
from itertools import pairwise
from numbers import Integral, Real
from typing import Any

from ...limits import MOST_BINS
from .column import Column
from .values import is_missing, number


def binned(column: Column, bins: int | Iterable[float]) -> dict[Any, str]:
    """The range of each cell's number. A range has its lower edge, and the last its upper too.

    Numbers outside the edges get ranges of their own, so that none is lost.
    """
    values = _numbers(column)
    if not values:
        return {}
    if isinstance(bins, Integral) and not isinstance(bins, bool) and 1 <= int(bins) <= MOST_BINS:
        edges = _equal_widths(min(values.values()), max(values.values()), int(bins))
    else:
        edges = _given(column, bins)
    shown = [f"{edge:.15g}".replace("-", "−") for edge in edges]
    ranges = [f"(−∞, {shown[0]})", *(f"[{a}, {b})" for a, b in pairwise(shown))]
    if len(edges) == 1:
        ranges.append(f"[{shown[0]}, ∞)")
    else:
        ranges[-1] = f"[{shown[-2]}, {shown[-1]}]"
        ranges.append(f"({shown[-1]}, ∞)")
        edges[-1] = math.nextafter(edges[-1], math.inf)
    return {cell: ranges[bisect_right(edges, value)] for cell, value in values.items()}


def _numbers(column: Column) -> dict[Any, float]:
    values = {}
    for cell in column.counts:
        if (value := number(cell)) is not None and math.isfinite(value):
            values[cell] = value
        elif not is_missing(cell):
            raise ValueError(f"bins= needs numbers, but column {column} has {cell!r}.")
    commas = [str(cell) for cell in values if "," in str(cell)]
    thousands = [text for text in commas if re.fullmatch(r"\D*[1-9]\d{0,2},\d{3}\D*", text)]
    if thousands and all(re.search(r",\d{3}(?!\d)", text) for text in commas):
        raise ValueError(
            f"Column {column} has {thousands[0]!r}, whose comma could mark thousands or decimals. "
            "Save the numbers without it, or with a decimal point."
        )
    return values


def _equal_widths(low: float, high: float, count: int) -> list[float]:
    """Inner edges are rounded to three digits of the width, so a range is just what it says."""
    if low == high:
        return [low, high]
    width = (high - low) / count
    digits = 2 - math.floor(math.log10(width))
    return [low, *(round(low + i * width, digits) for i in range(1, count)), high]


def _given(column: Column, bins: object) -> list[float]:
    edges = list(bins) if isinstance(bins, Iterable) else []
    if not (
        edges
        and all(isinstance(edge, Real) and edge == edge for edge in edges)
        and all(a < b for a, b in pairwise(edges))
    ):
        raise ValueError(
            f"bins for {column} must be a number of ranges, from 1 to {MOST_BINS:,}, or their "
            f"rising edges, such as [0, 18, 65]; not {bins!r}."
        )
    return [float(edge) for edge in edges]

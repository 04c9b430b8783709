"""What the usual headings and ids of a file of baskets look like."""

import re
from collections.abc import Sequence
from itertools import pairwise

ID = r"[^\W\d]*[ _#-]?\d+(?:[-_/]\d+)*"

_OWNER = "(t|tx|txn|trans|transaction|basket|order|receipt|invoice|bill|ticket|cart)"
_NUMBER = r"(id|no\.?|nr|num|number|#)"
BASKET_ID = re.compile(rf"{_OWNER}[ _-]?{_NUMBER}|transaction|basket|order|receipt|invoice", re.I)
ANY_ID = re.compile(
    rf"{BASKET_ID.pattern}|(\w+[ _-])?{_NUMBER}|\w+(?-i:ID|Id|No)|index|unnamed: 0|timestamp"
    "|customer|member|client|user|shopper|",
    re.I,
)
ITEMS = re.compile(
    r"(list of )?(line ?)?(item|product|article|good|sku|purchase)s?(\(s\))?[ _-]?"
    r"(bought|description|names?|id|code)?"
    r"|description",
    re.I,
)
SERIES = re.compile(r"(item|product|article|col|column)s?[ _]?\(?\d+\)?", re.I)
QUANTITY = re.compile(r"qty|quantity|count|units", re.I)
TOTAL = re.compile(r"(grand |row |sub)?(totals?|sum):?", re.I)
MONEY = re.compile(r".*(price|amount|cost|total)", re.I)


def is_basket_heading(cells: Sequence[str]) -> bool:
    """Is this a header such as `TID, Items` or `Item 1, Item 2`?"""
    named = [cell for cell in cells[1:] if cell]
    listing = [bool(ITEMS.fullmatch(cell) or SERIES.fullmatch(cell)) for cell in (cells[0], *named)]
    lone = not named and bool(re.fullmatch("(transaction|basket)s?|tid", cells[0], re.I))
    return lone or (all(listing[1:]) and (listing[0] or bool(named and ANY_ID.fullmatch(cells[0]))))


def shape(name: str) -> str:
    """A name with its numbers blanked: T100 and T7 have the same."""
    return re.sub(r"\d+", "0", name)


def counts_up(names: Sequence[str]) -> bool:
    """Do the numbers in these names rise by equal steps?"""
    numbers = [int(re.sub(r"\D", "", name)[-18:] or -1) for name in names]
    steps = {b - a for a, b in pairwise(numbers)}
    return len(steps) == 1 and min(steps) > 0 and len(set(map(shape, names))) == 1

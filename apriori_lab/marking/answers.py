"""Answers as people type them, or as Python values."""

import math
import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from numbers import Real
from typing import Any

from ..data.items import Item, Itemset
from ..data.transactions import Transactions
from ..engine.naming import Naming

_NOTHING = "", "none", "nothing", "-", "∅", "{}", "[]"
_GROUP = r"[{(\[⟨<][^{}()\[\]⟨⟩]*[})\]⟩>]"
_ARROWS = re.compile(r"[>→].*[>→]")
_COUNT = r"(?:\s*[:=]\s*(\d+)|\s*\((\d+)\))?"


class UnreadableError(ValueError):
    """An answer that cannot be made out. The message says how to write it."""


class AnswerReader:
    """Reads answers about one data set's items."""

    def __init__(self, db: Transactions) -> None:
        self.db = db
        self.letters = all(len(name) == 1 for name in db.names.values())
        folded = {name.casefold(): item for item, name in db.names.items()}
        naming = Naming(db)
        shown = {naming.name(item): item for item in db.items}  # a long name is clipped
        self._items = folded | shown | {name: item for item, name in db.names.items()}

    def items(self, given: Any) -> Itemset:
        """Items in the order given: `ab`, `{a, b}`, `a/b`, or any iterable."""
        if isinstance(given, str):
            text = given.strip()
            text = text[1:-1] if re.fullmatch(_GROUP, text) else text
            if self._known(text) or text.casefold() in _NOTHING:
                given = [text] if self._known(text) else []
            elif self.letters:
                given = re.sub(r"""[\s,/;'"]|->|→""", "", text)
            else:
                parts = [part.strip() for part in re.split(r",|->|→", text) if part.strip()]
                given = [name for part in parts for name in self._names_in(part)]
        return tuple(map(self._item, given if isinstance(given, Iterable) else [given]))

    def itemset(self, given: Any) -> Itemset:
        """The same, in item order."""
        return self.db.itemset(self.items(given))

    def entries(
        self, given: Any, ordered: bool = False, adding: bool = False
    ) -> dict[Itemset, int | None]:
        """Itemsets or paths, each perhaps with a count: `ab:3, ac:2`, or one a line.

        The empty set is passed over. If `adding`, the counts of a repeated path are added up.
        """
        pairs: Iterable[tuple[Any, Any]]
        if isinstance(given, str):
            pairs = [(m[0], m[1] or m[2] or None) for m in self._split(given)]
        else:
            pairs = (
                given.items() if isinstance(given, Mapping) else ((g, None) for g in _many(given))
            )
        read = self.items if ordered else self.itemset
        found: dict[Itemset, int | None] = {}
        for key, count in ((read(key), count) for key, count in pairs):
            if key in found and count is not None and not adding:
                raise UnreadableError(f"{Naming(self.db).names(key)} is listed twice.")
            found[key] = None if count is None else self.whole(count) + (found.get(key) or 0)
        return {key: count for key, count in found.items() if key}

    def rules(self, given: Any) -> set[tuple[Itemset, Itemset]]:
        """Rules: `ab -> c, a -> bc`, pairs, or rule objects."""
        if isinstance(given, str):
            if given.strip().casefold() in _NOTHING:
                return set()
            if not self.letters and "{" not in given:
                lines = re.split(r"[;\n]", given)  # with several rules on a line, commas part them
                given = ";".join(x.replace(",", ";") if _ARROWS.search(x) else x for x in lines)
            side = rf"{_GROUP}|[^\s,;>=→-]+" if self.letters else rf"{_GROUP}|[^;\n>→]+?"
            rule = rf"({side})\s*(?:-+>|=>|→)\s*({side})" + (
                "" if self.letters else r"\s*(?=[;\n]|$|,\s*\{)"
            )
            if re.sub(rule, "", given).strip(" \n,;"):
                raise UnreadableError("Write each rule as ab -> c, or {a, b} -> {c}.")
            given = re.findall(rule, given)
        sides = (
            (rule.antecedent, rule.consequent)
            if hasattr(rule, "antecedent")
            else tuple(_many(rule))
            for rule in _many(given)
        )
        return {
            (self.itemset(pair[0]), self.itemset(pair[1] if len(pair) > 1 else ()))
            for pair in sides
        }

    def groups(self, given: Any) -> set[frozenset[Itemset]]:
        """Groups of itemsets: one a line, or with `|` or `;` between them."""
        parts = re.split(r"[|;\n]", given) if isinstance(given, str) else _many(given)
        return {group for part in parts if (group := frozenset(self.entries(part)))}

    def tids(self, given: Any) -> set[str]:
        """Basket ids: `1, 3, 4`, or `134` where every id is one digit."""
        if not isinstance(given, str):
            return set(map(str, _many(given)))
        if all(isinstance(tid, int) for tid in self.db.tids):
            given = re.sub(r"[Tt](?=\d)", "", given)
        short = all(len(str(tid)) == 1 for tid in self.db.tids)
        found = re.findall(r"\w" if short else r"[^\s,;{}\[\]()]+", given)
        return set() if given.strip().casefold() in _NOTHING else set(found)

    def whole(self, given: Any) -> int:
        """A whole number."""
        if not re.fullmatch(r"\d+(\.0)?", str(given).strip()):
            raise UnreadableError(f"{given!r} is not a whole number.")
        return int(float(given))

    def _split(self, text: str) -> list[tuple[str, str, str]]:
        text = text.strip()
        if text.casefold() in _NOTHING:
            return []
        if re.fullmatch(r"[{\[]\s*(?:" + _GROUP + r"|\w+\s*:).*[}\]]", text, re.S):
            text = text[1:-1]  # brackets around the whole list
        if self.letters:
            plain = r"[^\s,;:=(){}]+"
            text = re.sub(_GROUP, _unwrapped, text)
        elif re.search(r"[;\n]", text) and "{" not in text:
            plain = r"[^\s;:{}(),][^;\n:{}()]*"  # an itemset a line
        else:
            plain = r"[^\s;:{}(),][^;\n:{}(),]*"
        entry = rf"({_GROUP}|{plain}){_COUNT}"
        if re.sub(entry, "", text).strip(" \t\r\n,;"):
            raise UnreadableError("Write itemsets as ab, ac or {a, b}, {a, c}; and counts as ab:3.")
        return re.findall(entry, text)

    def _names_in(self, part: str) -> list[str]:
        """One name, or several with spaces or slashes between them. A misspelt name stays whole."""
        words = re.split(r"[\s/]+", part)
        return words if not self._known(part) and any(map(self._known, words)) else [part]

    def _known(self, name: str) -> bool:
        return name in self._items or name.casefold() in self._items

    def _item(self, given: Any) -> Item:
        name = str(given).strip("'\" ")
        if not self._known(name):
            raise UnreadableError(f"There is no item {name!r}.")
        return self._items.get(name, self._items.get(name.casefold()))


def is_number(given: Any, value: float) -> bool:
    """Is an answer this value? A decimal is, if it is the value rounded to two places or more.

    >>> [is_number(given, 2 / 3) for given in ("2/3", "0.67", "67%", "0,667", 0.67, "0.7", "66%")]
    [True, True, True, True, True, False, False]
    """
    text = str(given).strip().lower().replace("−", "-").replace(",", ".").replace(" ", "")
    text = "0" if text in ("none", "zero") else text
    if text.lstrip("+") in ("inf", "infinite", "infinity", "∞", "nan", "undefined"):
        return math.isnan(value) if text in ("nan", "undefined") else value == math.inf
    if not isinstance(given, Real | str):
        raise UnreadableError(f"{given!r} is not a number.")
    try:
        number = Fraction(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except (ValueError, ZeroDivisionError):
        raise UnreadableError(f"{given!r} is not a number. Write it as 2/3, 0.67 or 67%.") from None
    places = len(text.removesuffix("%").partition(".")[2]) + (2 if text.endswith("%") else 0)
    slack = 0.5 * 10.0 ** -max(2, places) if "/" not in text else 0
    return abs(number - value) <= slack + 1e-9


def _unwrapped(group: re.Match[str]) -> str:
    """Where items are letters, {ab, ac} is a list of itemsets, and {a, b} is one."""
    words = re.findall(r"\w+", group[0])
    return ", ".join(words) if len(words) > 1 and max(map(len, words)) > 1 else group[0]


def _many(given: Any) -> Iterable[Any]:
    if not isinstance(given, Iterable):
        raise UnreadableError(f"Expected several things, not {given!r}.")
    return given

"""The ways in which a student may type the name of an item or of a basket."""

import re
import unicodedata
from collections.abc import Hashable, Iterator, Mapping

from ..engine.clipping import clipped


def spellings(names: Mapping[Hashable, str]) -> dict[str, Hashable]:
    """What each spelling stands for. A thing's own name comes before any other's variant.

    >>> list(spellings({1: "Milk, whole"}))[:3]
    ['Milk, whole', '“Milk, whole”', '"Milk, whole"']
    """
    short = clipped(names.values())
    found = {name: thing for thing, name in names.items()}
    for thing, name in names.items():
        for variant in (*_variants(name), *_variants(short[name])):
            found.setdefault(variant, thing)
    folded = {name.strip().casefold() for name in names.values()}
    return {
        spelling: thing
        for spelling, thing in found.items()
        if spelling and spelling == spelling.strip() and not _passes_for_two(spelling, folded)
    }


def tid_spellings(names: Mapping[Hashable, str]) -> dict[str, Hashable]:
    """The same for baskets, where T1 and 1 are one."""
    found = spellings(names)
    for tid, name in names.items():
        if number := re.fullmatch(r"[Tt]?(\d+)", name):
            found.setdefault(number[1], tid)
            found.setdefault(f"T{number[1]}", tid)
    return found


def _variants(name: str) -> Iterator[str]:
    yield from (name.strip(), f"“{name}”", f'"{name}"', f"'{name}'", repr(name))
    yield from (unicodedata.normalize("NFC", name), unicodedata.normalize("NFD", name))
    yield from (name.replace("…", "..."), name.replace("'", "’"), name.replace(", ", ","))


def _passes_for_two(spelling: str, names: set[str]) -> bool:
    """Could its comma stand between two names? It then needs the quotation marks that we print."""
    before, comma, after = spelling.casefold().partition(",")
    following = after.partition(",")[0].strip()
    return (
        bool(comma)
        and before.strip() in {"", *names}
        and any(name.startswith(following) for name in names)
    )

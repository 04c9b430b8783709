"""Names that differ only in how they were typed."""

import unicodedata
from collections import Counter, defaultdict
from itertools import chain

from .sheet import Parsed
from .words import listed


def merge_spellings(parsed: Parsed) -> Parsed:
    """Spell each item its commonest way, whatever its case, spacing, Unicode form or full stop."""
    spellings = defaultdict(list)
    for item, _ in Counter(chain.from_iterable(parsed.baskets)).most_common():
        if isinstance(item, str):
            spellings[_plain(item)].append(item)
    usual: dict[object, str] = {
        other: first for first, *others in spellings.values() for other in others
    }
    if not usual:
        return parsed
    merged = listed([f"“{other}” as “{first}”" for other, first in usual.items()], most=4)
    baskets = [[usual.get(item, item) for item in basket] for basket in parsed.baskets]
    note = f"Read {merged}; exact=True keeps spellings apart."
    return parsed._replace(baskets=baskets, notes=[*parsed.notes, note])


def _plain(name: str) -> str:
    words = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    return words.removesuffix(".") if words[-2:-1].isalpha() else words

"""Small pieces of English that messages and narration share."""

from collections.abc import Sequence


def many(count: int, noun: str, plural: str | None = None) -> str:
    """A count with its noun.

    >>> many(1, "leaf", "leaves"), many(9835, "basket")
    ('1 leaf', '9,835 baskets')
    """
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def agree(count: int, singular: str, plural: str) -> str:
    """The form of a word that goes with a count."""
    return singular if count == 1 else plural


def listed(words: Sequence[str], most: int = 12) -> str:
    """Words with commas between them, cut short when there are too many to read.

    >>> listed("abcde", most=3)
    'a, b, c, … 2 more'
    """
    if len(words) <= most + 1:
        return ", ".join(words)
    return f"{', '.join(words[:most])}, … {len(words) - most:,} more"


def set_apart(name: str) -> str:
    """A name, in quotation marks if a comma in it could pass for two items."""
    return f"“{name}”" if "," in name else name

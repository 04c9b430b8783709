"""The refusal of an answer that cannot be made out."""

from ..limits import LONGEST_QUOTED


class UnreadableError(ValueError):
    """An answer that cannot be made out. The message names the piece, and says how to write it."""


def quoted(given: object) -> str:
    """A piece of an answer, short enough for a message.

    >>> print(quoted(" a, b "), quoted(7))
    'a, b' 7
    """
    text = given.strip() if isinstance(given, str) else repr(given)
    if len(text) > LONGEST_QUOTED:
        text = text[:LONGEST_QUOTED] + "…"
    return repr(text) if isinstance(given, str) else text


def ambiguous(text: str) -> UnreadableError:
    """For a piece that has two readings."""
    return UnreadableError(f"{quoted(text)} can be read in more than one way.")


def out_of_place(text: str) -> UnreadableError:
    """For a piece that has none where it stands."""
    return UnreadableError(f"{quoted(text)} is out of place.")


def not_from_a_page(given: object) -> UnreadableError:
    """For a piece of a handed-in file that has been altered."""
    return UnreadableError(f"{quoted(given)} is nothing that the page could have saved.")

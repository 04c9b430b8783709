"""Checking the options that users pass."""

import re


def one_of[S: str](name: str, value: object, choices: tuple[S, ...]) -> S:
    """The choice that a value names, whatever its case and punctuation.

    >>> one_of("candidates", "Fk-1 × F1", ("F(k-1)xF1", "brute_force"))
    'F(k-1)xF1'
    """

    def bare(text: object) -> str:
        return re.sub("[^a-z0-9]", "", str(text).lower().replace("×", "x"))

    for choice in choices:
        if bare(choice) == bare(value):
            return choice
    raise ValueError(f"{name} must be one of {', '.join(map(repr, choices))}, not {value!r}.")


def flag(name: str, value: object) -> bool:
    """An option that is True or False."""
    if value not in (True, False):
        raise TypeError(f"{name} must be True or False, not {value!r}.")
    return bool(value)

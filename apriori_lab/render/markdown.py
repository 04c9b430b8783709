"""Text and tables in Markdown."""

import re
from collections.abc import Iterable, Sequence

BLANK = "&nbsp;"  # keeps an empty row or paragraph from collapsing


def escape(words: str) -> str:
    """Text as Markdown that prints it."""
    return re.sub(r"[\\`*_\[\]<>|#$&~]|^[-+]", r"\\\g<0>", words)


def table(columns: Sequence[str], rows: Iterable[Sequence[str]], empty: str = "") -> str:
    """`empty` is what a cell with no text holds."""
    head, *body = (
        f"| {' | '.join(escape(cell) or empty for cell in row)} |" for row in (columns, *rows)
    )
    return "\n".join([head, "|---" * len(columns) + "|", *body])

"""A table of results to search and sort, in the browser."""

from collections.abc import Iterable, Sequence
from itertools import islice

from ..data.items import Item, Itemset
from ..trace.naming import Naming
from .assets import script, style_sheet
from .payload import Numbering, to_json

MOST_BROWSED = 20_000
MOST_BYTES = 700_000

Row = tuple[Sequence[Itemset], Sequence[float], Sequence[int]]  # sides, numbers, a rule's table


def browser(
    naming: Naming, columns: Sequence[str], rows: Iterable[Row], total: int, order: str, plain: str
) -> str:
    """HTML for the first rows, which are the `order` ones. `plain` shows where no script runs."""
    first = list(islice(rows, MOST_BROWSED))
    while True:
        items: Numbering[Item] = Numbering()
        coded = [
            [
                [[items[i] for i in side] for side in sides],
                [float(f"{n:.6g}") if isinstance(n, float) else n for n in numbers],
                *table,
            ]
            for sides, numbers, table in first
        ]
        cut = f"This holds the {len(first):,} {order} of {total:,}." * (len(first) < total)
        names = [naming.name(item) for item in items]
        data = to_json({"columns": columns, "rows": coded, "names": names, "notice": cut})
        if len(data.encode()) <= MOST_BYTES:
            break
        first = first[: len(first) * 3 // 4]
    return (
        f"<style>{style_sheet('browser')}</style>\n"
        f'<div class="al-browser">{plain}<script type="application/json">{data}</script></div>\n'
        f'<script type="module">{script("dom", "browser")}</script>'
    )

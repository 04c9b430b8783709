"""Results as CSV that a spreadsheet opens safely."""

import csv
from collections.abc import Callable, Iterable
from io import StringIO
from pathlib import Path

from ..data.items import Itemset
from ..data.transactions import Transactions
from ..data.words import set_apart
from ..render import files


def braced(db: Transactions, itemset: Itemset) -> str:
    """An itemset in braces. They also keep an item such as =1+1 from being run as a formula."""
    return f"{{{', '.join([set_apart(db.names[item]) for item in itemset])}}}"


def save_csv(path: files.Destination, db: Transactions, content: Callable[[], bytes]) -> Path:
    """Write what was found in `db`."""
    return files.save(path, {".csv": lambda _: content()}, db.file)


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """As UTF-8, with the byte-order mark that Excel needs."""
    text = StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode("utf-8-sig")

"""JSON: lists of items, an object of them by id, or a list of records."""

import json
import re
from collections import Counter
from typing import Any

from ..options import ReadOptions
from ..sheet import Sheet

_START = re.compile(r'\s*(\{\s*"[^"]*"\s*:|\[\s*[\[{"])')


def json_sheet(text: str, options: ReadOptions) -> Sheet | None:
    """The cells, if the text is JSON or JSON Lines."""
    if not _START.match(text):
        return None
    try:
        values = _values(text)
    except RecursionError:
        raise ValueError("Its JSON is nested too deeply to be baskets.") from None
    except json.JSONDecodeError as error:
        if re.search(r'"\s*:|^\s*\[\s*$', text, re.MULTILINE):
            raise ValueError(f"Line {error.lineno} is not valid JSON: {error.msg}.") from None
        return None  # Python's lists, perhaps, with their single quotes
    data = values[0] if len(values) == 1 and _nested(values[0]) else values
    while isinstance(data, dict) and len(inner := [*filter(_nested, data.values())]) == 1:
        data = inner[0]  # as in {"shop": "North", "baskets": [...]}
    return _sheet(data)


def _values(text: str) -> list[Any]:
    """The values that follow one another. Numbers stay text, as in any other file."""
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, object_pairs_hook=_object)
    space = re.compile(r"\s*+")
    values, end = [], 0
    while (gap := space.match(text, end)) and gap.end() < len(text):
        value, end = decoder.raw_decode(text, gap.end())
        values.append(value)
    return values


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(dict(pairs)) < len(pairs):
        twice = Counter(name for name, _ in pairs).most_common(1)[0][0]
        raise ValueError(f"Its JSON has the key {twice!r} twice in one object.")
    return dict(pairs)


def _nested(value: Any) -> bool:
    """Is this an object, or a list of lists or objects?"""
    if isinstance(value, list):
        return any(isinstance(part, list | dict) for part in value)
    return isinstance(value, dict)


def _sheet(data: Any) -> Sheet:
    ids = list(data) if isinstance(data, dict) else None
    parts = list(data.values()) if isinstance(data, dict) else data
    if ids is None and all(isinstance(part, dict) for part in parts):
        headings = list(dict.fromkeys(name for record in parts for name in record))
        rows = [headings, *([_cell(record.get(name)) for name in headings] for record in parts)]
        return Sheet(rows, range(len(rows)), "record", ["JSON records."], header=True)
    if not all(isinstance(part, list) and not _nested(part) for part in parts):
        raise ValueError(
            'Its JSON is none of: a list of baskets, [["a", "b"]]; baskets by their ids, '
            '{"T1": ["a", "b"]}; and records, [{"order": 1, "item": "a"}].'
        )
    rows = [list(_cell(part)) for part in parts]
    repeating = any(4 * len(set(row)) <= 3 * len(row) > 6 for row in rows)
    if ids and repeating and len(set(map(len, rows))) == 1:  # columns, not baskets
        rows = [ids, *map(list, zip(*rows, strict=True))]
        return Sheet(rows, range(len(rows)), "record", ["JSON columns."], header=True)
    numbers = range(1, len(rows) + 1)
    ticks = {cell for row in rows for cell in row} <= {"0", "1", "true", "false"}
    layout = None if ticks else "baskets"
    return Sheet(
        rows, numbers, "list", ["JSON."], header=False, ids=False, layout=layout, index=ids
    )


def _cell(value: Any) -> Any:
    if _nested(value):
        raise ValueError(f"Its JSON has {json.dumps(value)[:60]} where an item or a list belongs.")
    if isinstance(value, list):
        return tuple(map(_cell, value))
    if isinstance(value, bool):
        return json.dumps(value)
    return value.strip() if isinstance(value, str) else ""  # null and NaN are padding

"""Weka's ARFF. The one library that reads its sparse rows, liac-arff, has no wheel."""

import re
from typing import NamedTuple

from ..options import ReadOptions
from ..sheet import Sheet

_QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
_TOKEN = re.compile(rf"{_QUOTED}|%.*|[{{}}]|[^\s,{{}}%]+")
_FIELD = re.compile(rf"{_QUOTED}|%.*|[{{}}]|[^\s,{{}}%][^,{{}}%]*")


class _Attribute(NamedTuple):
    name: str
    values: list[str]  # of a nominal one
    omitted: str  # what a sparse row means by leaving it out


def sheet(text: str, options: ReadOptions) -> Sheet | None:
    """The attributes and instances, if the text is ARFF."""
    if not re.match(r"(\s*+%.*+)*+\s*+@relation\s", text, re.IGNORECASE):
        return None
    options.refuse("ARFF", "separator", "header")
    attributes: list[_Attribute] = []
    rows, numbers, in_data = [], [], False
    for number, line in enumerate(text.split("\n"), 1):
        tokens = _tokens(_TOKEN, line)
        try:
            if tokens and in_data:
                rows.append(_instance(line, tokens, attributes))
                numbers.append(number)
            elif tokens and tokens[0].lower() == "@attribute":
                attributes.append(_attribute(line, tokens))
            elif tokens:
                in_data = tokens[0].lower() == "@data"
        except ValueError as error:
            raise ValueError(f"Line {number} {error}.") from None
    return Sheet(
        [[attribute.name for attribute in attributes], *rows],
        [0, *numbers],
        notes=["ARFF."],
        header=True,
        layout="table",
        flags=frozenset(a.name for a in attributes if len(a.values) == 1),
        categories=frozenset(a.name for a in attributes if a.values),
    )


def _tokens(pattern: re.Pattern[str], line: str) -> list[str]:
    return [token.strip() for token in pattern.findall(line) if not token.startswith("%")]


def _unquoted(token: str) -> str:
    if token == "?":
        return ""
    return re.sub(r"\\(.)", r"\1", token[1:-1]) if re.fullmatch(_QUOTED, token) else token


def _attribute(line: str, tokens: list[str]) -> _Attribute:
    if len(tokens) < 3 or tokens[2].lower() == "relational":
        raise ValueError("needs an attribute's name, and a type other than relational")
    name, kind = _unquoted(tokens[1]), tokens[2].lower()
    if kind != "{":
        return _Attribute(name, [], "0" if kind in ("numeric", "real", "integer") else "")
    fields = _tokens(_FIELD if "," in line else _TOKEN, line.rpartition("{")[2])
    values = [_unquoted(field) for field in fields if field != "}"]
    # An attribute with one value, such as {t}, is an item: a row that omits it lacks it.
    return _Attribute(name, values, values[0] if len(values) > 1 else "")


def _instance(line: str, tokens: list[str], attributes: list[_Attribute]) -> list[str]:
    if "{" in tokens[1:]:
        raise ValueError("gives its row a weight, but every basket counts once")
    if tokens[0] == "{":
        return _sparse(tokens[1:], attributes)
    if len(tokens) != len(attributes):
        tokens = _tokens(_FIELD, line)  # values with spaces, and no quotation marks
    if len(tokens) != len(attributes):
        raise ValueError(f"has {len(tokens)} values, not {len(attributes)}")
    return [_unquoted(token) for token in tokens]


def _sparse(tokens: list[str], attributes: list[_Attribute]) -> list[str]:
    if tokens[-1:] != ["}"] or len(tokens) % 2 == 0:
        raise ValueError("is not a sparse row such as {0 yes, 3 no}")
    row = [attribute.omitted for attribute in attributes]
    for position, value in zip(tokens[:-1:2], tokens[1::2], strict=True):
        if not position.isdecimal() or int(position) >= len(row):
            raise ValueError(f"names attribute {position}, but they are 0 to {len(row) - 1}")
        row[int(position)] = _unquoted(value)
    return row

"""Python that is built once, and then both printed and run, so that the two cannot differ.

>>> from fractions import Fraction
>>> code = call(Fraction, call(len, DB), 8).then("limit_denominator", 2)
>>> code.text, code.imports
('Fraction(len(db), 8).limit_denominator(2)', ('from fractions import Fraction',))
>>> code.value({"db": "abc"})
Fraction(1, 2)
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Any

type Variables = Mapping[str, Any]

IMPORT_PACKAGE = "import apriori_lab as al"
SIGNS: dict[str, Callable[[Any, Any], Any]] = {
    "+": lambda a, b: a + b,
    "&": lambda a, b: a & b,
    "in": lambda a, b: a in b,
}


@dataclass(frozen=True)
class Code:
    """An expression: its text, its value for some variables, and the imports that it needs."""

    text: str
    value: Callable[[Variables], Any]
    imports: tuple[str, ...] = ()

    def dot(self, name: str) -> "Code":
        """One of its attributes."""
        text = f"{self.text}.{name}"
        return Code(text, lambda variables: getattr(self.value(variables), name), self.imports)

    def then(self, method: str, *arguments: object, **keywords: object) -> "Code":
        """A call of one of its methods."""
        return call(self.dot(method), *arguments, **keywords)

    def percent(self, share: int) -> "Code":
        """A percentage of it."""
        text = f"{self.text} * {share} / 100"
        return Code(text, lambda variables: self.value(variables) * share / 100, self.imports)


def variable(name: str) -> Code:
    return Code(name, lambda variables: variables[name])


DB = variable("db")


def call(function: object, *arguments: object, **keywords: object) -> Code:
    """A call. Each part is Code, a function, or a plain value such as a number or a string.

    A keyword that is None is left out. A `limit` is not printed, since it changes no result.
    """
    callee = as_code(function)
    placed = [as_code(argument) for argument in arguments]
    named = {name: as_code(argument) for name, argument in keywords.items() if argument is not None}

    def value(variables: Variables) -> Any:
        return callee.value(variables)(
            *(part.value(variables) for part in placed),
            **{name: part.value(variables) for name, part in named.items()},
        )

    texts = [part.text for part in placed]
    texts += [f"{name}={part.text}" for name, part in named.items() if name != "limit"]
    imports = tuple(line for part in (callee, *placed, *named.values()) for line in part.imports)
    return Code(f"{callee.text}({', '.join(texts)})", value, imports)


def operation(left: object, sign: str, right: object) -> Code:
    """Two parts with one of the `SIGNS` between them. No brackets are added."""
    a, b = as_code(left), as_code(right)

    def value(variables: Variables) -> Any:
        return SIGNS[sign](a.value(variables), b.value(variables))

    return Code(f"{a.text} {sign} {b.text}", value, a.imports + b.imports)


def function_of(parameter: Code, body: Code) -> Code:
    """A lambda, whose parameter is a `variable`."""

    def value(variables: Variables) -> Callable[[Any], Any]:
        return lambda argument: body.value({**variables, parameter.text: argument})

    return Code(f"lambda {parameter.text}: {body.text}", value, body.imports)


def _literal(thing: object) -> str:
    """As a student would write it: in double quotes, and a set in a fixed order."""
    match thing:
        case str():
            return json.dumps(thing, ensure_ascii=False)
        case list():
            return f"[{', '.join(map(_literal, thing))}]"
        case set() if thing:
            return f"{{{', '.join(sorted(map(_literal, thing)))}}}"
        case dict():
            return f"{{{', '.join(f'{_literal(k)}: {_literal(v)}' for k, v in thing.items())}}}"
    return repr(thing)


def as_code(thing: Any) -> Code:
    """A function or a class by its name, or a plain value."""
    if isinstance(thing, Code):
        return thing
    if not callable(thing):
        return Code(_literal(thing), lambda _: thing)
    name, module = thing.__name__, thing.__module__
    if module == "builtins":
        return Code(name, lambda _: thing)
    if getattr(import_module("apriori_lab"), name, None) is thing:
        return Code(f"al.{name}", lambda _: thing, (IMPORT_PACKAGE,))
    return Code(name, lambda _: thing, (f"from {module} import {name}",))

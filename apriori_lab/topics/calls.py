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


@dataclass(frozen=True)
class Code:
    """An expression: its text, its value for some variables, and the imports that it needs."""

    text: str
    value: Callable[[Variables], Any]
    imports: tuple[str, ...] = ()

    def then(self, method: str, *arguments: object) -> "Code":
        """A call of one of its methods."""
        text = f"{self.text}.{method}"
        bound = Code(text, lambda variables: getattr(self.value(variables), method), self.imports)
        return call(bound, *arguments)

    def percent(self, share: int) -> "Code":
        """A percentage of it."""
        text = f"{self.text} * {share} / 100"
        return Code(text, lambda variables: self.value(variables) * share / 100, self.imports)


def variable(name: str) -> Code:
    return Code(name, lambda variables: variables[name])


DB = variable("db")


def call(function: object, *arguments: object, **keywords: object) -> Code:
    """A call. Each part is Code, a function, or a plain value such as a number or a string."""
    callee = _code(function)
    placed = [_code(argument) for argument in arguments]
    named = {name: _code(argument) for name, argument in keywords.items()}

    def value(variables: Variables) -> Any:
        return callee.value(variables)(
            *(part.value(variables) for part in placed),
            **{name: part.value(variables) for name, part in named.items()},
        )

    texts = [part.text for part in placed] + [f"{name}={part.text}" for name, part in named.items()]
    imports = tuple(line for part in (callee, *placed, *named.values()) for line in part.imports)
    return Code(f"{callee.text}({', '.join(texts)})", value, imports)


def function_of(parameter: Code, body: Code) -> Code:
    """A lambda, whose parameter is a `variable`."""

    def value(variables: Variables) -> Callable[[Any], Any]:
        return lambda argument: body.value({**variables, parameter.text: argument})

    return Code(f"lambda {parameter.text}: {body.text}", value, body.imports)


def _code(thing: Any) -> Code:
    if isinstance(thing, Code):
        return thing
    if not callable(thing):
        text = json.dumps(thing, ensure_ascii=False) if isinstance(thing, str) else repr(thing)
        return Code(text, lambda _: thing)
    name, module = thing.__name__, thing.__module__
    if module == "builtins":
        return Code(name, lambda _: thing)
    if getattr(import_module("apriori_lab"), name, None) is thing:
        return Code(f"al.{name}", lambda _: thing, (IMPORT_PACKAGE,))
    return Code(name, lambda _: thing, (f"from {module} import {name}",))

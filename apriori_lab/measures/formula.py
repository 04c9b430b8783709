"""A formula over a contingency table, written once: it is both computed and shown."""

import ast
import operator
from collections.abc import Callable, Mapping
from decimal import Context, Decimal, localcontext
from typing import Any

import numpy as np

SYMBOLS = {
    "f11": "f₁₁",
    "f10": "f₁₀",
    "f01": "f₀₁",
    "f00": "f₀₀",
    "f1_": "f₁₊",
    "f0_": "f₀₊",
    "f_1": "f₊₁",
    "f_0": "f₊₀",
    "N": "N",
}
_FUNCTIONS = {"sqrt": 1, "log2": 1, "abs": 1, "min": 2, "max": 2}  # and their numbers of arguments
_OPERATORS: dict[type, tuple[str, int]] = {  # sign and precedence
    ast.Add: (" + ", 1),
    ast.Sub: (" − ", 1),
    ast.Mult: ("·", 2),
    ast.Div: (" / ", 2),
    ast.Pow: ("^", 4),
}

# Of 150 digits, rounding spoils only the last few, and those are not among the places kept.
_PRECISE, _PLACES = Context(prec=150, traps=[]), 100
_LN_2 = _PRECISE.ln(2)

Arithmetic = Mapping[object, Callable[..., Any]]
_FLOATS: Arithmetic = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
    "number": lambda number: np.asarray(number, dtype=float),
    "times a logarithm": lambda x, logarithm: np.where(x == 0, 0.0, x * logarithm),
    "sqrt": np.sqrt,
    "log2": np.log2,
    "abs": abs,
    "min": np.minimum,
    "max": np.maximum,
}
_DECIMALS: Arithmetic = {
    **_FLOATS,
    ast.Pow: lambda x, power: x**power if power else Decimal(1),
    "number": lambda number: Decimal(str(number + 0)),
    "times a logarithm": lambda x, logarithm: x * logarithm if x else x,
    "sqrt": Decimal.sqrt,
    "log2": lambda x: x.ln() / _LN_2,
    "min": lambda x, y: x if x.is_nan() or x < y else y,
    "max": lambda x, y: x if x.is_nan() or x > y else y,
}


class Formula:
    """Arithmetic on the SYMBOLS. x/0 is infinite, 0/0 is NaN, and 0·log2(x) is 0.

    >>> Formula("N * f11 / (f1_ * f_1)").show()
    'N·f₁₁ / (f₁₊·f₊₁)'
    """

    def __init__(self, source: str) -> None:
        try:
            self._tree = ast.parse(source.strip().replace("^", "**"), mode="eval").body
            self.show()
        except (SyntaxError, KeyError) as error:
            raise ValueError(
                f"Cannot read the formula {source!r}, at {error.args[0]!r}. It may use "
                f"{', '.join(SYMBOLS)}, numbers, + - * / **, and {', '.join(_FUNCTIONS)}."
            ) from None

    def show(self, symbols: Mapping[str, object] = SYMBOLS) -> str:
        """The formula as text, with symbols or with a table's numbers."""
        return _show(self._tree, symbols)[0]

    def __call__(self, symbols: Mapping[str, Any]) -> Any:
        """The values for arrays of tables' symbols, in floating point."""
        with np.errstate(all="ignore"):
            return _value(self._tree, symbols, _FLOATS) + np.zeros_like(symbols["N"])

    def precisely(self, symbols: Mapping[str, int]) -> Decimal:
        """The value for one table, to 100 places: equal values are equal, and 0 is 0."""
        with localcontext(_PRECISE):
            value: Decimal = _value(self._tree, symbols, _DECIMALS)
            return round(value, _PLACES) + 0 if abs(value) < 10**40 else value


def _value(node: Any, symbols: Mapping[str, Any], arithmetic: Arithmetic) -> Any:
    def of(child: ast.expr) -> Any:
        return _value(child, symbols, arithmetic)

    match node:
        case ast.Name(name):
            return arithmetic["number"](symbols[name])
        case ast.Constant(number):
            return arithmetic["number"](number)
        case ast.UnaryOp(_, child):
            return 0 - of(child)
        case ast.Call(ast.Name(name), args):
            return arithmetic[name](*map(of, args))
        case ast.BinOp(left, ast.Mult(), right) if _is_logarithm(right):
            return arithmetic["times a logarithm"](of(left), of(right))
    return arithmetic[type(node.op)](of(node.left), of(node.right))


def _is_logarithm(node: ast.expr) -> bool:
    return isinstance(node, ast.Call) and ast.unparse(node.func) == "log2"


def _show(node: ast.expr, symbols: Mapping[str, object]) -> tuple[str, int]:
    """A node's text and its precedence. KeyError names what a formula may not have."""

    def operand(child: ast.expr, least: int) -> str:
        text, precedence = _show(child, symbols)
        return text if precedence >= least else f"({text})"

    match node:
        case ast.Name(name):
            return str(symbols[name]), 5
        case ast.Constant(int() | float() as number):
            return str(number), 5
        case ast.UnaryOp(ast.USub(), child):
            return f"−{operand(child, 2)}", 1
        case ast.BinOp(left, ast.Pow(), ast.Constant(2)):
            return f"{operand(left, 5)}²", 4
        case ast.BinOp(left, ast.Mult(), right) if isinstance(getattr(left, "op", 0), ast.Div):
            return f"{operand(left, 3)}·{operand(right, 3)}", 2
        case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
            sign, rank = _OPERATORS[type(op)]
            return f"{operand(left, rank + (rank == 4))}{sign}{operand(right, rank + 1)}", rank
        case ast.Call(ast.Name(name), args, []) if _FUNCTIONS.get(name) == len(args):
            inside = ", ".join(operand(arg, 0) for arg in args)
            shape = {"sqrt": "√({})", "abs": "|{}|", "log2": "log₂({})"}.get(name, name + "({})")
            return shape.format(inside), 5
    raise KeyError(ast.unparse(node))

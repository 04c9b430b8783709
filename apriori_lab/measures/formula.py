"""A formula over a contingency table, written once: it is both computed and shown."""

import ast
from collections.abc import Mapping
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
_OPERATORS: dict[type, tuple[str, int, str]] = {  # sign, precedence, NumPy's name
    ast.Add: (" + ", 1, "add"),
    ast.Sub: (" − ", 1, "subtract"),
    ast.Mult: ("·", 2, "multiply"),
    ast.Div: (" / ", 2, "divide"),
    ast.Pow: ("^", 4, "power"),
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
        """The value for one table's symbols, or an array of values for arrays of them."""
        values = {name: np.asarray(value, dtype=float) for name, value in symbols.items()}
        names = {"min": "minimum", "max": "maximum"}

        def value(node: Any) -> Any:
            if isinstance(node, ast.Name | ast.Constant):
                return values[node.id] if isinstance(node, ast.Name) else np.float64(node.value)  # type: ignore[arg-type]
            if isinstance(node, ast.UnaryOp):
                return 0 - value(node.operand)
            if isinstance(node, ast.Call):
                name = ast.unparse(node.func)
                return getattr(np, names.get(name, name))(*map(value, node.args))
            left = value(node.left)
            result = getattr(np, _OPERATORS[type(node.op)][2])(left, value(node.right))
            if isinstance(node.op, ast.Mult) and _is_logarithm(node.right):
                return np.where(left == 0, 0.0, result)
            return result

        with np.errstate(all="ignore"):
            return value(self._tree) + 0 * values["N"]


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
            sign, rank, _ = _OPERATORS[type(op)]
            return f"{operand(left, rank + (rank == 4))}{sign}{operand(right, rank + 1)}", rank
        case ast.Call(ast.Name(name), args, []) if _FUNCTIONS.get(name) == len(args):
            inside = ", ".join(operand(arg, 0) for arg in args)
            shape = {"sqrt": "√({})", "abs": "|{}|", "log2": "log₂({})"}.get(name, name + "({})")
            return shape.format(inside), 5
    raise KeyError(ast.unparse(node))

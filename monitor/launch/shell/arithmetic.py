"""Integer arithmetic as $((...)) and expr do it."""

import ast
import operator
import re
from collections.abc import Callable

from monitor.launch.limits import MAX_EXPRESSION, Limit, LimitError
from monitor.launch.words import ASSUMED, UNKNOWN

_OPERATORS: dict[type[ast.operator], Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.floordiv,
    ast.Mod: operator.mod,
}


def calculate(expression: str) -> str:
    """The value of an expression that has only numbers left in it."""
    plain = " ".join(expression.replace(ASSUMED, "").split())
    if not re.fullmatch(r"[-+*/%() 0-9]+", plain) or re.search(r"[0-9)] ?\(", plain):
        return UNKNOWN
    if len(plain) > MAX_EXPRESSION:
        raise LimitError(Limit.EXPRESSION)
    try:
        value = _value(ast.parse(plain, mode="eval").body)
    except (SyntaxError, ValueError, ZeroDivisionError):
        return UNKNOWN
    return f"{ASSUMED if ASSUMED in expression else ''}{value}"


def _value(node: ast.expr) -> int:
    if isinstance(node, ast.Constant) and isinstance(node.value, int):
        return node.value
    if isinstance(node, ast.BinOp) and type(node.op) in _OPERATORS:
        left, right = _value(node.left), _value(node.right)
        # Python and the shell round negative quotients differently.
        if min(left, right) >= 0:
            return _OPERATORS[type(node.op)](left, right)
    raise ValueError

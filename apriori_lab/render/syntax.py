"""A function's source, read for showing: its tokens, its event sites and what each reports."""

import ast
import keyword
import tokenize
from collections.abc import Iterator
from functools import cache
from io import StringIO
from itertools import groupby
from typing import Literal, NamedTuple

from ..engine.steps import Line, Listing

type TokenKind = Literal["plain", "keyword", "literal", "comment", "event"]


class Token(NamedTuple):
    """A stretch of a line. A docstring is a comment, and the whole of an event site an event."""

    text: str
    kind: TokenKind


@cache
def tokens(listing: Listing) -> tuple[tuple[Token, ...], ...]:
    """Each line of a function, in stretches that join up to give it again."""
    kinds: list[list[TokenKind]] = [["plain"] * len(line) for line in listing.lines]
    for token in tokenize.generate_tokens(StringIO(f"{listing}\n").readline):
        (first, start), (last, end), kind = token.start, token.end, _kind(token)
        for number in range(first, min(last, len(kinds)) + 1):
            row = kinds[number - 1]
            for column in range(start if number == first else 0, len(row)):
                if number < last or column < end:
                    row[column] = kind
    for _, block in _blocks(listing):
        for site in filter(_is_site, block):
            for position in _site_lines(site):
                kinds[position] = ["event"] * len(kinds[position])
    return tuple(map(_stretches, listing.lines, kinds))


@cache
def reported(line: Line) -> range:
    """The positions of the statement that a running line stands for.

    That is the line's own statement, unless it is an event site, which reports another.
    """
    innermost = range(line.position, line.position + 1)
    for owner, block in _blocks(line.listing):
        for statement in block:
            if _is_site(statement) and line.position in _site_lines(statement):
                return _reported_by(statement, block, owner)
            if line.position in _head(statement):
                innermost = _head(statement)
    return innermost


def _reported_by(site: ast.stmt, block: list[ast.stmt], owner: ast.stmt) -> range:
    """The statement that made an event's facts, or that acts on them, or that opens its block."""
    facts = _names(site)
    work = [statement for statement in block if not _is_site(statement)]
    earlier = [s for s in work if s.lineno < site.lineno and not _is_docstring(s)]
    later = [s for s in work if s.lineno > site.lineno]
    match later:
        case [ast.If(test=ast.Compare() as compared) as branch, *_] if _repeats(site, compared):
            return _head(branch)
    if earlier and not isinstance(earlier[-1], ast.If) and _names(earlier[-1]) & facts:
        return _lines(earlier[-1]) if _is_short_loop(earlier[-1]) else _head(earlier[-1])
    match later:
        case [ast.If(test=test) as branch, *_] if _names(test) <= facts:
            return _head(branch)
        case [ast.Return() | ast.Expr(value=ast.Yield()) as result, *_] if _names(result) & facts:
            return _head(result)
    return _head(earlier[-1] if earlier else owner)


def _repeats(site: ast.stmt, test: ast.expr) -> bool:
    return ast.unparse(test) in ast.unparse(site)


def _is_short_loop(statement: ast.stmt) -> bool:
    """Only such a loop is marked whole. A longer one, or a branch, has lines that may not run."""
    return isinstance(statement, ast.For) and len(_lines(statement)) <= 2


def _blocks(listing: Listing) -> Iterator[tuple[ast.stmt, list[ast.stmt]]]:
    """Each block of statements, with the statement that it belongs to. Outer ones come first."""
    for node in ast.walk(ast.parse(str(listing))):
        if isinstance(node, ast.stmt):
            for field in "body", "orelse", "finalbody":
                yield node, getattr(node, field, [])


def _is_site(statement: ast.stmt) -> bool:
    match statement:
        case ast.If(test=test):
            return "emit" in {
                node.value.id
                for node in ast.walk(test)
                if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name)
            }
        case ast.Expr(value=ast.Call(func=ast.Name(id="emit"))):
            return True
    return False


def _is_docstring(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def _site_lines(site: ast.stmt) -> range:
    """An `else` that follows an event site is no part of it."""
    last = site.body[-1] if isinstance(site, ast.If) else site
    return range(site.lineno - 1, _lines(last).stop)


def _lines(statement: ast.stmt) -> range:
    return range(statement.lineno - 1, statement.end_lineno or statement.lineno)


def _head(statement: ast.stmt) -> range:
    """A statement's lines, without the block that it opens."""
    body: list[ast.stmt] = getattr(statement, "body", [])
    if not body:
        return _lines(statement)
    return range(statement.lineno - 1, max(statement.lineno, body[0].lineno - 1))


def _names(node: ast.AST) -> set[str]:
    """The variables in some code. What it calls by name is not among them."""
    called = {call.func for call in ast.walk(node) if isinstance(call, ast.Call)}
    names = {
        name.id for name in ast.walk(node) if isinstance(name, ast.Name) and name not in called
    }
    return names - {"emit"}


def _kind(token: tokenize.TokenInfo) -> TokenKind:
    name = tokenize.tok_name[token.type]
    if name == "COMMENT" or token.string.startswith('"""'):
        return "comment"
    if name == "NUMBER" or "STRING" in name:  # an f-string is several tokens
        return "literal"
    return "keyword" if keyword.iskeyword(token.string) else "plain"


def _stretches(line: str, kinds: list[TokenKind]) -> tuple[Token, ...]:
    runs = groupby(zip(line, kinds, strict=True), key=lambda pair: pair[1])
    return tuple(Token("".join(char for char, _ in run), kind) for kind, run in runs)

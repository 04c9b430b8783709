"""Tokens as pieces: names and brackets, each with its count and with the gap before it."""

import re
import unicodedata
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum

from ..limits import DEEPEST_BRACKETS
from .tokens import Token
from .unreadable import UnreadableError, out_of_place, quoted

_CLOSERS = dict(zip("{([<⟨〈｛（", "})]>⟩〉｝）", strict=True))


class Gap(IntEnum):
    """What stands between two pieces, from the weakest to the strongest."""

    NONE = 0  # ab
    TIE = 1  # a-b, a/b, a → b
    SPACE = 2
    COMMA = 3  # or "and"
    SEMICOLON = 4
    BAR = 5
    LINE = 6  # or a full stop
    LABEL = 7  # F1:, Level 2


_GAPS = {gap.name.lower(): gap for gap in Gap} | {"conjunction": Gap.COMMA}


@dataclass(slots=True)
class Piece:
    """The name of a `thing`; or, if that is None, a bracket with the pieces `inside` it."""

    text: str
    thing: Hashable = None
    inside: list["Piece"] = field(default_factory=list)
    count: int | None = None
    gap: Gap = Gap.NONE
    before: str = ""  # the gap as it was typed
    arrow: bool = False  # is there one in the gap?
    size: int = 0  # of the itemsets from here on, if a label in the gap gives it

    @property
    def nested(self) -> bool:
        """Is it a bracket with brackets in it?"""
        return any(piece.inside for piece in self.inside)


type Pieces = Sequence[Piece]


def parse(tokens: Iterable[Token]) -> list[Piece]:
    """The pieces of a whole answer, without any empty set or root."""
    parser = _Parser()
    for token in tokens:
        parser.take(token)
    return parser.finish()


def split(pieces: Pieces, gap: int) -> list[list[Piece]]:
    """Cut at each gap that is at least so strong."""
    runs: list[list[Piece]] = []
    for piece in pieces:
        if not runs or piece.gap >= gap:
            runs.append([])
        runs[-1].append(piece)
    return runs


def typed(pieces: Pieces) -> str:
    """Some pieces in a row, as they were typed."""
    return pieces[0].text + "".join(piece.before + piece.text for piece in pieces[1:])


class _Parser:
    def __init__(self) -> None:
        self.open = [Piece("")]  # the whole answer, then each bracket that is not closed yet
        self.between: list[Token] = []  # since the last piece

    def take(self, token: Token) -> None:
        if token.kind in ("name", "nothing"):
            self._add(Piece(token.text, token.thing))
        elif token.kind == "open":
            if len(self.open) > DEEPEST_BRACKETS:
                raise UnreadableError("It has too many brackets within brackets.")
            self.open.append(self._add(Piece(token.text)))
        elif token.kind == "close":
            self._close(token.text)
        elif token.kind == "count":
            self._count(token.text)
        else:
            self.between.append(token)

    def finish(self) -> list[Piece]:
        whole, *unclosed = self.open
        if unclosed:
            start = unclosed[-1].text + (typed(unclosed[-1].inside) if unclosed[-1].inside else "")
            raise UnreadableError(f"The bracket of {quoted(start)} is not closed.")
        rest = self._rest()
        if not whole.inside:
            raise UnreadableError(f"{quoted(rest)} lists nothing. If that is meant, write none.")
        return _without_empty(whole.inside)

    def _add(self, piece: Piece) -> Piece:
        row, kinds = self.open[-1].inside, [token.kind for token in self.between]
        piece.before = "".join(token.text for token in self.between)
        if "comma" in kinds and len(self.open) > 1:
            kinds = [kind for kind in kinds if kind != "line"]  # a long line was wrapped
        piece.gap = max((_GAPS.get(kind, Gap.NONE) for kind in kinds), default=Gap.NONE)
        piece.arrow = "arrow" in kinds
        if links := kinds.count("tie") + kinds.count("arrow"):
            if links > 1 or not row or piece.gap > Gap.SPACE:
                raise out_of_place(piece.before + piece.text)
            piece.gap = Gap.TIE
        for label in (token.text for token in self.between if token.kind == "label"):
            if len(self.open) > 1:
                raise out_of_place(label)
            if digit := re.search(r"[\d₁-₉]", label):
                piece.size = unicodedata.digit(digit[0])
        self.between = []
        row.append(piece)
        return piece

    def _close(self, closer: str) -> None:
        bracket = self.open[-1]
        if closer != _CLOSERS.get(bracket.text[-1:]):
            if closer != ">":
                raise UnreadableError(f"{quoted(closer)} closes no bracket of its kind.")
            self.between.append(Token("arrow", closer))
            return
        self.open.pop()
        is_call, inside = len(bracket.text) > 1, bracket.inside
        bracket.text += (typed(inside) if inside else "") + self._rest() + closer
        bracket.inside = _without_empty(inside)
        if is_call and len(inside) == 1:  # frozenset({'a'}) is one bracket
            bracket.inside = inside[0].inside or bracket.inside

    def _count(self, text: str) -> None:
        row = self.open[-1].inside
        apart = any(token.kind not in ("space", "ornament") for token in self.between)
        text = "".join(token.text for token in self.between) + text
        if not row or apart or row[-1].count is not None:
            raise UnreadableError(f"{quoted(text)} is not the count of anything.")
        row[-1].count = int(re.findall(r"\d+", text)[0])
        row[-1].text += text
        self.between = []

    def _rest(self) -> str:
        """What follows the last piece of a row."""
        rest, self.between = self.between, []
        for token in rest:
            if token.kind in ("tie", "arrow"):
                raise UnreadableError(f"Nothing follows {quoted(token.text)}.")
        return "".join(token.text for token in rest)


def _without_empty(pieces: Pieces) -> list[Piece]:
    """What follows an empty set or a root takes its place."""
    kept, empty = [], None
    for piece in pieces:
        if empty and empty.gap > piece.gap:
            piece.gap, piece.size = empty.gap, empty.size
        if piece.thing is not None or piece.inside:
            kept.append(piece)
            empty = None
        elif piece.arrow:
            raise out_of_place(piece.before + piece.text)
        else:
            empty = piece
    return kept

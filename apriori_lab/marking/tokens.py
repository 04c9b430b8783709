"""Typed text as tokens: an exercise's own names, and the notation around them."""

import re
from collections import defaultdict
from collections.abc import Hashable, Mapping
from typing import NamedTuple

from ..limits import LONGEST_ANSWER, MOST_TOKENS
from .unreadable import UnreadableError, ambiguous, quoted

_BLANK = r"[^\S\n]"
_LETTER = r"[^\W\d_\u2e80-\u9fff]"  # of a script that puts spaces between its words
_WHOLE = r"\d{1,9}+(?:\.0)?(?![\w/%]|\.\d)"
_IS = rf"{_BLANK}*+[:：=](?!>)"
_LEVEL = r"(?:level|size|k ?=) ?\d\b|(?:frequent )?\d[- ]item ?sets?\b"
_HEADING = (
    r"[FLC]_?[\d₁-₉]|(?-i:[FLCI])|answer|leaves|rules|seeds|(?:pattern )?base|(?:fp-)?tree"
    r"|(?:frequent|closed|maximal)(?: itemsets)?|candidates|joined|pruned|matched|class|tids"
)
_LEAF = r"leaf[ \d·.,]{0,20}+[:=|]"

_NOTATION = {  # by kind of token; the first that matches is taken
    "comma": r"[,，、] *+",
    "bullet": (
        rf"^{_BLANK}*+(?:(?:[-–+]|#++|\d{{1,3}}[.)]){_BLANK}++(?=\S)|[*•◦·]|-(?=[^\W\d]|[{{⟨]))"
    ),
    "label": rf"(?<!\w)(?:(?:{_LEVEL})(?:{_IS})?|(?:{_HEADING}){_IS}|{_LEAF})",
    "count": (
        rf"{_IS}\s*+{_WHOLE}"
        rf"|(?<=[^\s,;:=|(\[{{→])(?<![-=]>){_BLANK}*+\({_WHOLE}\)"  # as in ab (3)
    ),
    "nothing": (
        r"(?<!\w)(?:(?:none|nothing|empty(?: set)?|null|root)\b|(?:frozen)?set\(\))"
        r"|[∅Øø]|\A\s*+[-–—]\s*+\Z"
    ),
    "conjunction": rf"(?<=\s)and(?={_BLANK}++[\w{{(\[<⟨“\"'])",
    "arrow": r"[-–=]{1,3}>|[→⇒⟶⟹]",
    "open": r"(?:frozen)?set\(|[{(\[<⟨〈｛（]",
    "close": r"[})\]>⟩〉｝）]",
    "line": r"\n|\.(?![^\s*])|。",
    "bar": r"\|",
    "semicolon": r"[;；•]",
    "space": rf"{_BLANK}++",
    "tie": r"[-–/+&]",
    "ornament": r"""['"‘’“”`*$\\]""",
}
_MEASURE = r"(?<!\w)(?:sup(?:p|port)?|conf(?:idence)?|lift|[sc](?= ?=))(?![a-z])\.?"
_PERCENTAGE = r"\d{1,3}(?:\.\d{1,20})? ?%"
_SHARE = rf"(?:{_PERCENTAGE}|\d?\.\d{{1,20}}|\d{{1,3}}/\d{{1,3}})"
_BARE_COUNT = rf"(?:[-–] ++)?{_WHOLE}"  # as in ab 3, where no name could be taken for it
_COUNT_AHEAD = re.compile(rf"{_IS}\s*+\d")
_STRETCH = re.compile(r".[^\n,;:|{}()\[\]<>⟨⟩→]*")
_WORD_START = re.compile(r"\w{0,20}\Z")


class Token(NamedTuple):
    """`kind` is "name", with the `thing` that is named, or a key of `_NOTATION`."""

    kind: str
    text: str
    thing: Hashable = None


class Scanner:
    """Finds some names in text. The longest match wins, and a name beats notation as long.

    Names need nothing between them if they are all `letters`, or where it is clear: I1I2, 牛奶面包.

    >>> scanner = Scanner({"milk": 1, "milk (2%)": 2}, "item", letters=False)
    >>> [token.text for token in scanner.scan("Milk (2%),milk (2)")]
    ['Milk (2%)', ',', 'milk', ' (2)']
    """

    def __init__(
        self, spellings: Mapping[str, Hashable], noun: str, letters: bool, measures: bool = False
    ) -> None:
        self.spellings, self.noun, self.letters = spellings, noun, letters
        alike = defaultdict(set)
        for spelling, thing in spellings.items():
            alike[spelling.casefold()].add(thing)
        longest_first = sorted(spellings, key=len, reverse=True)
        patterns = (self._pattern(s, len(alike[s.casefold()]) == 1) for s in longest_first)
        self._things = [spellings[spelling] for spelling in longest_first]
        self._names = re.compile("|".join(patterns) or "(?!)")
        self._notation = _notation(
            numbered=any(s[0].isdigit() for s in spellings), measures=measures
        )

    def scan(self, text: str) -> list[Token]:
        """Every character is in one token."""
        if len(text) > LONGEST_ANSWER:
            raise UnreadableError(f"It has more than {LONGEST_ANSWER:,} characters.")
        text, at = "\n".join(text.splitlines()), 0
        tokens: list[Token] = []
        while at < len(text):
            if len(tokens) == MOST_TOKENS:
                raise UnreadableError(f"It has more than {MOST_TOKENS:,} names and marks.")
            tokens.append(self._token(text, at))
            at += len(tokens[-1].text)
        return tokens

    def named(self, text: str) -> Token | None:
        """The text as a token, if it is one name and no more."""
        match = self._names.fullmatch(text)
        return self._name(match) if match else None

    def _token(self, text: str, at: int) -> Token:
        name, other = self._names.match(text, at), self._notation.match(text, at)
        if other is None:
            if name is None:
                raise self._unknown(text, at)
            return self._name(name)
        kind = str(other.lastgroup)
        if kind == "nothing" and other[0] == text == "none":
            return Token(kind, text)  # as a key prints it; an item of that name goes in braces
        longer_name = name and name.end() > other.end()
        if kind == "conjunction" and not longer_name and self._spells_items(other[0]):
            raise ambiguous(other[0])
        if name and (name.end() >= other.end() or _COUNT_AHEAD.match(text, name.end())):
            return self._name(name)
        return Token("ornament" if kind == "measures" else kind, other[0])

    def _name(self, match: re.Match[str]) -> Token:
        return Token("name", match[0], self._things[(match.lastindex or 0) - 1])

    def _spells_items(self, word: str) -> bool:
        return word in self.spellings or (self.letters and set(word) <= self.spellings.keys())

    def _pattern(self, spelling: str, any_case: bool) -> str:
        runs = re.findall(r" +|[^ ]+", spelling)
        body = "".join(f"{_BLANK}{{{len(r)},}}+" if r[0] == " " else re.escape(r) for r in runs)
        if self.letters:
            ending = ""
        elif spelling[-1].isdigit():
            ending = r"(?!\d)"
        else:
            ending = rf"(?!\d|{_LETTER})" if re.match(_LETTER, spelling[-1]) else ""
        return f"((?i:{body})){ending}" if any_case else f"({body}){ending}"

    def _unknown(self, text: str, at: int) -> UnreadableError:
        start = _WORD_START.search(text, max(0, at - 20), at)
        stretch = _STRETCH.match(text, at)
        before, rest = start[0] if start else "", stretch[0] if stretch else text[at]
        if not rest[0].isalnum():
            return UnreadableError(f"{quoted(before + rest)} cannot be read.")
        if not self.letters:
            return UnreadableError(f"There is no {self.noun} {quoted(before + rest.rstrip('.'))}.")
        word = before + rest.split()[0].rstrip(".")
        where = f", as in {quoted(word)}" if len(word) > 1 else ""
        return UnreadableError(f"There is no {self.noun} {quoted(rest[0])}{where}.")


def _notation(numbered: bool, measures: bool) -> re.Pattern[str]:
    """If names are `numbered`, fewer things are counts: (1, 2) (3) is then two itemsets."""
    patterns = ({"measures": _measures(numbered)} if measures else {}) | _NOTATION
    if numbered:
        patterns["count"] = rf"(?!(?<=\)){_BLANK}*+\()(?:{patterns['count']})"
    else:
        patterns["count"] += f"|{_BARE_COUNT}"
    either = "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in patterns.items())
    return re.compile(either, re.IGNORECASE | re.MULTILINE)


def _measures(numbered: bool) -> str:
    """What may stand beside a rule, and is not marked: (sup = 60%, conf = 3/4), [0.6, 1] or 75%."""
    unmistakable = _PERCENTAGE if numbered else _SHARE
    inside = rf"(?=[^)\]\n]{{0,80}}(?:{unmistakable}|=))(?:{_MEASURE}|[\d.,;:=≈%/ ]){{1,80}}+"
    named = rf"(?:[,:] ?)?{_MEASURE} ?[:=≈]? ?(?:{_SHARE}|\d\b)"
    return rf"[(\[]{inside}[)\]]|{named}|[:=≈]? ?(?<![\w.]){unmistakable}"

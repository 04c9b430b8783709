"""The one palette, and what each style name looks like.

States differ in outline or shape as well as in colour, so that they survive colour blindness
and a photocopier. The hues are Okabe and Ito's blue, vermilion and orange.
"""

from functools import cache
from typing import Literal, TypedDict

type Theme = Literal["light", "dark", "print", "page"]  # "page": the player's, in CSS

PALETTE = {  # light, dark, black and white
    "paper": ("#ffffff", "#16191d", "#ffffff"),
    "panel": ("#f4f6f9", "#20252b", "#f5f5f5"),
    "rule": ("#d5dae2", "#3c444e", "#bdbdbd"),
    "faint": ("#e3e7ed", "#2c323a", "#dedede"),
    "dot": ("#97a1af", "#6b7685", "#999999"),
    "ink": ("#1b222c", "#e8ecf1", "#000000"),
    "muted": ("#596373", "#a3adba", "#4d4d4d"),
    "blue": ("#0069a8", "#62b6ee", "#000000"),
    "blue-wash": ("#d6e9f8", "#173650", "#d0d0d0"),
    "red": ("#b84300", "#ff9c66", "#000000"),
    "red-wash": ("#fbdccd", "#4d2714", "#ffffff"),
    "red-faint": ("#dd9771", "#96593a", "#8c8c8c"),
    "amber": ("#a56a00", "#f2be4c", "#000000"),
    "amber-wash": ("#ffe3a1", "#54410f", "#e9e9e9"),
    "amber-faint": ("#fff4d9", "#332b15", "#f0f0f0"),
}


class Style(TypedDict, total=False):
    """Colours are names in the palette; lengths are pixels."""

    fill: str
    stroke: str
    ink: str
    width: float
    dash: str
    corner: float
    strike: bool


BASE = Style(fill="none", stroke="none", ink="ink", width=1.2, dash="none", corner=13, strike=False)

# Where a shape has several styles, the later in this table wins.
STYLES: dict[str, Style] = {
    # text alone, and backgrounds
    "name": Style(corner=4),
    "caption": Style(ink="muted", corner=4),
    "heading": Style(ink="muted", corner=4),
    "value": Style(fill="paper", corner=4),
    "tag": Style(fill="paper", ink="muted", corner=4),
    "band": Style(fill="panel", corner=8),
    "wash": Style(fill="amber-wash", corner=4),
    "wash-good": Style(fill="blue-wash", corner=4),
    "wash-bad": Style(fill="red-wash", corner=4),
    "wash-faint": Style(fill="amber-faint", corner=4),
    "wash-outline": Style(stroke="amber", dash="3 2", width=1, corner=4),
    "name-lit": Style(ink="ink"),
    "good": Style(ink="blue", corner=4),
    "bad": Style(ink="red", corner=4),
    "dot": Style(fill="dot", corner=6),
    "dot-lit": Style(fill="ink"),
    "dot-good": Style(fill="blue", stroke="blue", width=1.6),
    "dot-bad": Style(fill="red", stroke="red", width=1.6, corner=1.5),
    "dot-faded": Style(fill="dot", stroke="muted", width=1.2, dash="2 2"),
    "hollow": Style(fill="paper"),
    # nodes
    "count": Style(ink="muted"),  # beside a name, in a node
    "divider": Style(fill="dot", corner=0),  # between the two
    "node": Style(fill="paper", stroke="ink"),
    "candidate": Style(fill="paper", stroke="ink"),
    "unseen": Style(fill="paper", stroke="rule", ink="muted", width=1),
    "unmade": Style(stroke="rule", dash="2 3", width=1, corner=3),
    "ruled-out": Style(fill="paper", stroke="red-faint", ink="muted", dash="2 3", corner=3),
    "pruned": Style(fill="paper", stroke="red", ink="red", dash="5 3", width=1.5, strike=True),
    "frequent": Style(fill="blue-wash", stroke="blue", width=1.7),
    "prefix": Style(fill="blue-wash", stroke="blue", width=1.7),
    "suffix": Style(fill="amber-wash", stroke="amber", width=2.8),
    "infrequent": Style(fill="red-wash", stroke="red", corner=3),
    "implied": Style(fill="paper", stroke="blue", ink="muted", width=1, dash="4 2"),
    "lost": Style(fill="paper", stroke="blue", ink="red", width=2.4, dash="6 3"),
    "missed": Style(fill="paper", stroke="red", ink="muted", width=1.7, dash="2 3", corner=3),
    "wasted": Style(fill="red-wash", stroke="red", width=2.4, dash="6 3", corner=3),
    "maximal": Style(fill="blue", stroke="blue", ink="paper", width=1.7, corner=7),
    "hasher": Style(fill="panel", stroke="muted", corner=11),
    "slot": Style(fill="paper", stroke="ink", corner=0, width=1),
    "cell": Style(fill="paper", stroke="muted", corner=2, width=1),
    "badge": Style(fill="muted", ink="paper", corner=8.5),
    "badge-good": Style(fill="blue"),
    "badge-bad": Style(fill="red", corner=3),
    # edges
    "border": Style(stroke="red", dash="7 4", width=1.8),
    "strike": Style(stroke="red"),
    "faint": Style(stroke="faint", width=1),
    "ruled": Style(stroke="rule", width=1),
    "branch": Style(stroke="muted"),
    "link": Style(stroke="muted", dash="2 3", width=1),
    "link-lit": Style(stroke="amber", dash="5 3", width=1.8),
    "trail": Style(stroke="blue", width=2.2),
    "lead": Style(stroke="amber", width=2.6),
    "blame": Style(stroke="red", dash="5 3", width=2.2),
    "fallout": Style(stroke="red-faint", width=1.3),
    # marks, laid over a node's own style
    "freed": Style(fill="paper", dash="4 2", width=1.2),
    "quiet": Style(stroke="rule", ink="muted"),
    "plain": Style(stroke="muted", ink="ink"),
    "spared": Style(stroke="muted", ink="muted", dash="2 3"),
    "compared": Style(fill="amber-faint", stroke="amber", width=1.5),
    "chosen": Style(fill="amber-faint", stroke="amber", ink="ink", width=1.5),
    "matched": Style(fill="blue-wash", stroke="blue", width=2.4),
    "struck": Style(fill="red-wash", stroke="red", ink="ink", strike=True),
    "bar": Style(corner=2),
    "thick": Style(width=2.8),
    "ring": Style(stroke="amber", width=3.2),
    "lit": Style(fill="amber-wash", stroke="amber", ink="ink", width=2.6),
    "bare": Style(fill="none", stroke="none"),  # the text alone, in the ink of the other styles
    "about": Style(),  # no look of its own
}
FOCUS = ("lit", "ring", "suffix", "about")  # the styles of what a sentence is about

# The colour of each kind of token in Python.
INKS = {"plain": "ink", "keyword": "blue", "literal": "red", "comment": "muted", "event": "muted"}


@cache
def resolve(styles: str) -> Style:
    """Everything about a shape that has these styles."""
    merged = BASE.copy()
    for name in sorted(styles.split(), key=list(STYLES).index):
        merged.update(STYLES[name])
    return merged


def colour(name: str, theme: Theme) -> str:
    """A palette colour in one theme."""
    if name == "none":
        return name
    if theme == "page":
        return f"var(--al-{name})"
    return PALETTE[name][("light", "dark", "print").index(theme)]

"""Moodle XML: a category for each question, with a cloze question for each variant."""

import math
from collections.abc import Sequence
from xml.etree.ElementTree import Element

from ..data.items import printable
from ..engine.fields import ROUNDED
from ..practice.points import worth
from .markup import add, document, given, html, label
from .options import Option
from .variants import Asked, Questions, Variant, Way, points_of

PLACES = 6  # to which a number is written
FINEST_WEIGHT = 100  # to a point
# Moodle reads 2/3 as 2, and 67% as 67.
DECIMAL = "In this box, type a decimal to two places or more, not a fraction or a percentage."
ADVICE = {
    Way.SEVERAL: "Tick all of these that belong. A wrong tick takes marks off this part.",
    Way.ONE: "Choose one.",
    Way.COUNT: "Type a whole number.",
    Way.SHARE: DECIMAL,
    Way.MEASURE: f"{DECIMAL} If it is not finite, type infinity or undefined.",
}
WORDS = {
    "inf": ["infinity", "infinite", "inf", "∞", "+infinity", "+inf", "+∞"],
    "-inf": ["-infinity", "-inf", "-∞", "−∞"],
    "nan": ["undefined", "nan"],
}
# Moodle decodes an option's entities once, before it shows the option as HTML.
_IN_A_FIELD = str.maketrans({"&": "&amp;", "~": "&#126;", "}": r"\}", "#": r"\#"})


def moodle(title: str, questions: Questions) -> bytes:
    """A file for a question bank. A quiz takes one random question from each category."""
    quiz = Element("quiz")
    for number, variants in enumerate(questions, 1):
        name = f"Question {number} ({worth(points_of(variants))})"
        category = add(quiz, "question", type="category")
        add(category, "category/text", f"$course$/top/{_category(title)}/{name}")
        for count, variant in enumerate(variants, 1):
            question = add(quiz, "question", type="cloze")
            add(question, "name/text", f"Question {number}, variant {count}: {variant.title}")
            add(add(question, "questiontext", format="html"), "text", _cloze(variant))
    quiz.text = "\n"
    for question in quiz:
        question.tail = "\n"
    return document(quiz)


def _category(title: str) -> str:
    """A slash in a name is doubled, and kept apart from those between names."""
    name = printable(title).replace("/", "//")
    return f" {name} " if "/" in name else name


def _cloze(variant: Variant) -> str:
    text = _no_field(given(variant))
    weights = _weights([part.points for part in variant.parts])
    for position, (part, weight) in enumerate(zip(variant.parts, weights, strict=True)):
        prompt = f"{label(position)} {_no_field(html(part.prompt))} ({worth(part.points)})"
        text += f"<p>{prompt}<br><i>{ADVICE[part.way]}</i></p>"
        text += f'<div style="margin-bottom:1em">{{{weight}:{_field(part)}}}</div>'
    return text


def _no_field(markup: str) -> str:
    return markup.replace("{", "&#123;")


def _weights(points: Sequence[float]) -> list[int]:
    """Whole numbers in the same proportion.

    >>> _weights([2, 4]), _weights([3, 3.5]), _weights([1 / 3, 2 / 3])
    ([2, 4], [6, 7], [1, 2])
    """
    for scale in range(1, FINEST_WEIGHT + 1):
        weights = [max(1, round(scale * p)) for p in points]
        if all(math.isclose(w, scale * p) for w, p in zip(weights, points, strict=True)):
            break
    return weights


def _field(part: Asked) -> str:
    if part.way is Way.SEVERAL:
        right = sum(option.right for option in part.options)
        cost = math.ceil(100 / min(right, len(part.options) - right))  # all ticks get nothing
        return f"MULTIRESPONSE:{_options(part.options, -cost)}"
    if part.way is Way.ONE:
        return f"MULTICHOICE_V:{_options(part.options, 0)}"
    if part.value in WORDS:
        return "SHORTANSWER:" + "~".join(f"={word}" for word in WORDS[part.value])
    if part.way is Way.COUNT:
        return f"NUMERICAL:={float(part.value):.0f}:0"
    return f"NUMERICAL:={float(part.value):.{PLACES}f}:{ROUNDED + 10**-PLACES:.{PLACES}f}"


def _options(options: Sequence[Option], percent_if_wrong: int) -> str:
    return "~".join(
        ("=" if right else f"%{percent_if_wrong}%") + html(text).translate(_IN_A_FIELD)
        for text, right in options
    )

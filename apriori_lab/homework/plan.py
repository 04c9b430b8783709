"""The instructor's TOML file: a title, a seed, and a recipe for each question."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from ..data.datasets import DATASETS
from ..data.decoding import decoded
from ..data.items import printable
from ..data.reading import read
from ..data.thresholds import whole_number
from ..data.transactions import Transactions
from ..limits import MOST_QUESTIONS
from ..practice.exercise import Exercise
from ..practice.recipe import Recipe
from ..practice.setting import KINDS

KEYS = "title", "seed", "question"


class Plan(NamedTuple):
    """`sources` are the files that it was read from."""

    title: str
    seed: int
    recipes: list[Recipe]
    sources: list[Path]

    def questions(self, student: str) -> list[Exercise]:
        """A student's paper, which depends on the seed and their id alone."""
        made = []
        for number, recipe in enumerate(self.recipes, 1):
            with _blaming(f"{self.sources[0].name}, question {number}"):
                made.append(Exercise(*recipe.make(f"{self.seed} {number} {student}")))
        return made


def read_plan(file: Path) -> Plan:
    """Read it, and try each question, so that a mistake shows before any paper is made."""
    with _blaming(file.name):
        table = _parsed(decoded(file.read_bytes()))
        for key in table.keys() - KEYS:
            raise ValueError(f"{key} is none of title, seed and [[question]].")
        title, questions = table.get("title", "Homework"), table.get("question")
        seed = whole_number("seed", table.get("seed", 0), 0)
        if not isinstance(title, str) or not title.strip():
            raise ValueError(f"title must be some words in quotes, not {title!r}.")
        if not isinstance(questions, list) or not all(isinstance(q, dict) for q in questions):
            raise ValueError("Start each question with a line [[question]].")
        if not 1 <= len(questions) <= MOST_QUESTIONS:
            raise ValueError(f"A homework has 1 to {MOST_QUESTIONS} questions.")
    plan = Plan(printable(title.strip()), seed, [], [file])
    for number, question in enumerate(questions, 1):
        with _blaming(f"{file.name}, question {number}"):
            plan.recipes.append(_recipe(question, plan.sources))
    plan.questions("")
    return plan


def _parsed(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        line = re.search(r"at line (\d+)", str(error))
        above = text.split("\n")[: int(line[1]) if line else None]
        number = sum(bool(re.match(r"\s*\[\[\s*question", each)) for each in above)
        where = f" in question {number}" if number else ""
        advice = 'Words and percentages go in straight quotes, as in min_support = "60%".'
        raise ValueError(f"It is not TOML{where}: {error}. {advice}") from None


def _recipe(question: dict[str, Any], sources: list[Path]) -> Recipe:
    options = dict(question)
    if "kind" not in options:
        raise ValueError(f"It needs a kind: one of {', '.join(KINDS)}.")
    for key in options.keys() & {"title", "seed"}:
        raise ValueError(f"{key} is the whole homework’s: put it above the first [[question]].")
    reading = options.pop("read", {})
    if isinstance(given := options.get("transactions"), str):
        options["transactions"] = _baskets(given, reading, sources)
    elif reading:
        raise ValueError("read has the options for a file of transactions, and there is none.")
    return Recipe(options.pop("kind"), **options)


def _baskets(given: str, reading: dict[str, Any], sources: list[Path]) -> Transactions:
    """Typed baskets; a file beside the plan; or else a data set."""
    if "\n" in given:
        return Transactions.from_text(given, **reading)
    file = sources[0].parent / Path(given).expanduser()
    if file.is_file():
        sources.append(file)
        return read(file, **reading)
    if given not in DATASETS:
        raise ValueError(f"There is no file {file}, and it is none of {', '.join(DATASETS)}.")
    db: Transactions = DATASETS[given]()
    return db


@contextmanager
def _blaming(place: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError) as error:
        raise ValueError(f"{place}: {error}") from None

"""What an exercise asks."""

from typing import NamedTuple

from ..runs.run import Run
from .parts import Part


class Task(NamedTuple):
    """`effort` is how much there is to write, or 0 if the task would teach little."""

    statement: str
    parts: list[Part]
    run: Run
    effort: int

"""Pieces of a run's worked solution, for a key that works only what was asked."""

from collections.abc import Callable
from fractions import Fraction
from math import ceil

from ..data.thresholds import Threshold, decimal, percent
from ..data.words import many
from ..engine.steps import Step
from ..engine.worked import Illustration
from ..render.document import DocumentPart
from ..render.figure import Figure
from ..runs.run import Run
from .reasons import every_step, step_shown


def written_up(run: Run, wanted: Callable[[Step], bool] = lambda _: True) -> list[DocumentPart]:
    """What the run's worked solution says of some of its steps."""
    writer, blocks = run._writer(), list[DocumentPart]()
    for index, step in enumerate(every_step(run)):
        for passage in writer.write(index, step) if wanted(step) else ():
            blocks += drawn(run, *passage) if isinstance(passage, Illustration) else [passage]
    return blocks


def drawn(run: Run, index: int, view: str = "picture") -> list[Figure]:
    """The picture at one of `every_step`, unless the run is too large to draw."""
    step = step_shown(run, every_step(run), index)
    return [] if step is None else [run.figure(step, view=view, baskets=False)]


def last_picture(run: Run) -> list[Figure]:
    """The picture of the result, if it leaves nothing out."""
    figures = drawn(run, len(every_step(run)) - 1)
    return [figure for figure in figures if not figure.shot.stage.abridged]


def threshold_step(threshold: Threshold, baskets: int) -> str:
    """The count that an itemset needs; and from a share, how it is found."""
    goal = f"itemset is frequent if it is in at least {threshold.count} of"
    if threshold.support is None:
        return f"An {goal} the {many(baskets, 'basket')}."
    product = share_as_count(threshold.support, baskets)
    return f"The minimum count is {product}. So an {goal} the {many(baskets, 'basket')}."


def share_as_count(share: Fraction, baskets: int) -> str:
    """The arithmetic.

    >>> share_as_count(Fraction(3, 5), 5), share_as_count(Fraction(3, 10), 8)
    ('60% × 5 = 3', '30% × 8 = 2.4, rounded up to 3')
    """
    exact = share * baskets
    product = f"{percent(share)} × {baskets} = {decimal(exact) or exact}"
    return product if exact.denominator == 1 else f"{product}, rounded up to {ceil(exact)}"

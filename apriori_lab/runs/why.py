"""Why an itemset or a rule is in a result, or is not."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from html import escape
from typing import TYPE_CHECKING, Any

from ..data.items import Itemset
from ..engine.scene import HALL, Room, Stage
from ..limits import LONGEST_REASON_ON_A_SLIDE
from ..player import page
from ..render.figure import Figure
from ..render.options import FigureOptions
from ..render.png import preview

if TYPE_CHECKING:
    from .run import Run


@dataclass(frozen=True, repr=False)
class Why:
    """`fate` is a word for what happened, and `cause` the itemset or consequent behind it.

    `str` of it is the explanation. `run` and `step` lead to the moment in a replay.
    """

    fate: str
    text: str
    cause: Itemset | None
    # These are partials and not lambdas, so that they can be pickled.
    _stage: Callable[[Room], Stage] = field(compare=False)
    _moment: "Callable[[], tuple[Run, int | None]]" = field(compare=False)
    _called: "Callable[[Mapping[str, str]], Why]" = field(compare=False)  # with other names
    _brief: str = ""  # for a slide, if the text is a long chain of reasons

    @cached_property
    def _found(self) -> "tuple[Run, int | None]":
        return self._moment()

    @property
    def run(self) -> "Run":
        """The run that shows the step: a large run's focus on these items, if that has it."""
        return self._found[0]

    @property
    def step(self) -> int:
        """The step of `run` that decides it; its last, if no single step does."""
        step = self._found[1]
        return len(self.run.trace) - 1 if step is None else step

    def figure(self, **options: Any) -> Figure:
        """The small picture. It takes the options of `Run.figure`."""
        figure = Figure.of(self._drawn, **options)
        figure.source = self.run._mined.file
        return figure

    def _drawn(self, options: FigureOptions) -> tuple[Stage, str]:
        why = self._called(options._renamed) if options._renamed else self
        too_long = options.room == HALL and len(why.text) > LONGEST_REASON_ON_A_SLIDE
        return why._stage(options.room), why._brief if too_long and why._brief else why.text

    def __repr__(self) -> str:
        return self.text

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        figure = self.figure()
        html = self._html(figure)
        return {"text/plain": self.text, "text/html": html, **preview(figure.thumbnail)}

    def _html(self, figure: Figure) -> str:
        player = page.fragment(self.run._replay, self.step)
        return (
            f'<div class="mathjax_ignore tex2jax_ignore"><p>{escape(self.text)}</p>{figure.html()}'
            f"<details><summary>Show step {self.step}</summary>{player}</details></div>"
        )

"""An exercise as a form to fill in. The key stays in Python."""

from html import escape
from typing import TYPE_CHECKING

import ipywidgets as w

from ..render.document import Document

if TYPE_CHECKING:
    from .exercise import Exercise


class ExerciseForm(w.VBox):  # type: ignore[misc]
    """A box for each part, a button, the feedback, and the replay at the first mistake."""

    def __init__(self, exercise: "Exercise") -> None:
        self._exercise = exercise
        self._boxes = {
            part.name: w.Textarea(
                description=f"{number}. {part.prompt}",
                placeholder="a whole number"
                if type(part.answer) is int
                else f"such as {part.hint}",
                rows=1,
                layout={"width": "98%", "flex_flow": "column"},
                style={"description_width": "initial"},
            )
            for number, part in enumerate(exercise.parts, 1)
        }
        for box in self._boxes.values():
            box.add_class("mathjax_ignore").add_class("al-answer")
        check = w.Button(description="Check")
        check.on_click(self._check)
        self._feedback, self._replay = w.HTML(), w.VBox()
        style = "<style>.al-answer label{text-align:left!important;white-space:normal}</style>"
        given = w.HTML(style + Document(exercise.title, exercise.given())._repr_html_())
        super().__init__([given, *self._boxes.values(), check, self._feedback, self._replay])

    def _check(self, _: object) -> None:
        result = self._exercise.check({name: box.value for name, box in self._boxes.items()})
        words = f"{'✓' if result else '✗'} {escape(repr(result))}"
        self._feedback.value = f'<p role="status" class="mathjax_ignore">{words}</p>'
        self._replay.children = [] if result.step is None else [result.run.widget(result.step)]

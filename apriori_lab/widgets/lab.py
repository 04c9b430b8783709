"""The Lab in a notebook."""

from html import escape
from typing import Any

import anywidget
from IPython.display import DisplayHandle, display

from ..data.transactions import Baskets, as_transactions
from ..lab.bench import Bench, Message
from ..player.assets import LAB, script, style_sheet
from ..runs.itemset_run import ItemsetRun
from ..topics.rules.run import RulesRun

TO_START = "The Lab needs Python. To start it, run this cell."
# JupyterLab writes "model not found" in the output above this one. A Lab that runs hides this one,
# so it waits a moment before it shows.
_STYLE = (
    ".jp-OutputArea-child:has(+ * .al-lab-note):not(:has(.jp-OutputArea-output *)){display:none}"
    ".al-lab-note{animation:al-lab-note 1s step-end}@keyframes al-lab-note{from{opacity:0}}"
)


class Lab(anywidget.AnyWidget):
    """Choose, type or upload baskets, move the thresholds, and question the results.

    `run` is the current run, and `code` the Python that makes it. Give it baskets to start there.
    """

    _esm = script(*LAB)
    _css = style_sheet() + style_sheet("browser") + style_sheet("lab")

    def __init__(self, transactions: Baskets | None = None) -> None:
        self._bench = Bench(None if transactions is None else as_transactions(transactions))
        self._notes: list[DisplayHandle] = []
        super().__init__()
        self.on_msg(self._asked)

    @property
    def run(self) -> ItemsetRun | RulesRun | None:
        """The current run, or None if it was refused."""
        return self._bench.listing.run if self._bench.listing else None

    @property
    def code(self) -> str:
        """The Python that makes it."""
        return self._bench.code

    def __repr__(self) -> str:
        return "Lab: " + self.code.rpartition("\n")[2]

    def _ipython_display_(self) -> None:
        """The widget, and a note that takes its place in a notebook that is opened again."""
        data, metadata = self._repr_mimebundle_() or ({}, {})
        display({**data, "text/plain": repr(self)}, metadata=metadata, raw=True)
        self._notes.append(display(self._note(), raw=True, display_id=True))

    def _note(self) -> dict[str, str]:
        typed = "".join(
            f"<p>You typed these baskets. A Lab in the same folder has them in its menu as "
            f"<i>{escape(name)}</i>, with any later edits.</p><pre>{escape(text)}</pre>"
            for name, text in self._bench.shelf.typed.items()
        )
        html = (
            f'<div class="al-lab-note mathjax_ignore tex2jax_ignore"><p>{TO_START}</p>{typed}</div>'
        )
        return {"text/plain": TO_START, "text/html": f"<style>{_STYLE}</style>{html}"}

    def _asked(self, _: object, request: Message, buffers: Any) -> None:
        """The page waits for each answer, so even a fault or an interrupt must give one."""
        typed = self._bench.shelf.typed
        answer: Message = {"error": "Python was stopped before it had an answer."}
        try:
            answer = self._bench.answer(request)
        except Exception as fault:
            answer = {"error": f"The Lab has a fault. {type(fault).__name__}: {fault}"}
            raise
        finally:
            self.send({"to": request["id"], **answer})
        if self._bench.shelf.typed != typed:
            for note in self._notes:
                note.update(self._note(), raw=True)

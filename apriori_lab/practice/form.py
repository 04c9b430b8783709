"""Questions as a form in HTML, which needs no kernel. With its key, it marks itself."""

from collections.abc import Sequence
from hashlib import sha256
from html import escape
from typing import NamedTuple

from ..data.table import Table
from ..engine.naming import Naming
from ..marking.parts import Part, Reason
from ..player.assets import EXERCISE, script, style_sheet
from ..player.packing import pack, to_json
from ..player.page import TO_START, whole_page
from ..player.payload import Numbering
from ..runs.run import Run

# Data of another shape needs another type, here and in exercise.js: see PAYLOAD_TYPE.
EXERCISE_TYPE = "application/x.apriori-lab.exercise.1+gzip"


class Form(NamedTuple):
    """What is asked, with any baskets, and the run whose replay explains the answers."""

    title: str
    statement: str
    baskets: Table | None
    parts: Sequence[Part]
    naming: Naming
    run: Run | None

    def fragment(self) -> str:
        """For a notebook's output area, with the key."""
        return self._html(f"To answer here, {TO_START}", with_key=True)

    def page(self, with_key: bool) -> str:
        """A page of its own."""
        advice = "To answer here, open this file in a browser with JavaScript."
        return whole_page(self.title, self._html(advice, with_key))

    def _html(self, advice: str, with_key: bool) -> str:
        statement = f"<p>{escape(self.statement)}</p>" if self.statement else ""
        given = f'<div class="al-given">{self.baskets._repr_html_()}</div>' if self.baskets else ""
        prompts = "".join(f"<li>{escape(part.prompt)}</li>" for part in self.parts)
        asked = [
            {"name": part.name, "points": part.points, "field": part.field(self.naming)}
            for part in self.parts
        ]
        # The browser keeps the answers under this id, so it depends on what is asked and no more.
        seen = to_json([self.title, statement, given, prompts, asked])
        data = {"id": sha256(seen.encode()).hexdigest()[:16], "parts": asked}
        packed = pack(to_json({**data, "key": self._key() if with_key else None}))
        return (
            f"<style>{style_sheet()}{style_sheet('exercise')}</style>\n"
            '<div class="apriori-lab-exercise mathjax_ignore tex2jax_ignore">'
            f'<h3>{escape(self.title)}</h3>{statement}<div class="al-columns">{given}'
            f'<div class="al-answers"><ol class="al-parts">{prompts}</ol>'
            f'<p class="al-unstarted"><i>{advice}</i></p></div></div>'
            f'<script type="{EXERCISE_TYPE}">{packed}</script></div>\n'
            f'<script type="module">{script(*EXERCISE)}</script>'
        )

    def _key(self) -> dict[str, object]:
        reasons: Numbering[Reason] = Numbering()
        runs: Numbering[Run] = Numbering()

        def told(reason: Reason) -> dict[str, object]:
            run = self.run if reason.run is None else reason.run
            if run is None or reason.step is None:
                return {"text": reason.text}
            return {"text": reason.text, "replay": runs[run], "step": reason.step % len(run.trace)}

        return {
            "parts": [part.key(self.naming, reasons.__getitem__) for part in self.parts],
            "reasons": list(map(told, reasons)),
            "replays": [run._replay.packed for run in runs],
        }

"""Questions as a form in HTML, which needs no kernel. With its key, it marks itself."""

from collections.abc import Sequence
from hashlib import sha256
from html import escape
from typing import NamedTuple

from ..data.table import Table
from ..engine.naming import Naming
from ..marking.parts import Moment, Part, Reason
from ..player.assets import EXERCISE, SHEET, script, style_sheet
from ..player.packing import pack, to_json
from ..player.page import TO_START, whole_page
from ..player.payload import Numbering
from ..runs.run import Run
from .points import letter, worth

# Data of another shape needs another type, here and in exercise.js: see PAYLOAD_TYPE.
EXERCISE_TYPE = "application/x.apriori-lab.exercise.1+gzip"
IN_A_BROWSER = "To answer here, open this file in a browser with JavaScript."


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
        return _with_script(self._html(f"To answer here, {TO_START}", self._key()), EXERCISE)

    def page(self, with_key: bool) -> str:
        """A page of its own."""
        html = self._html(IN_A_BROWSER, self._key() if with_key else None)
        return whole_page(self.title, _with_script(html, EXERCISE if with_key else SHEET))

    def question(self, number: int, owner: str) -> str:
        """As one of a paper's, with no key or script. Each `owner` has their own stored answers."""
        points = worth(sum(part.points for part in self.parts))
        titled = self._replace(title=f"Question {number}. {self.title} ({points})")
        labels = [f"{number}({letter(position)})" for position in range(len(self.parts))]
        return titled._html(IN_A_BROWSER, None, labels, f"{owner}-{number}")

    def _html(
        self, advice: str, key: object, labels: Sequence[str] = (), slot: str | None = None
    ) -> str:
        """With `labels`, the parts are lettered, and have their points."""
        statement = f"<p>{escape(self.statement)}</p>" if self.statement else ""
        given = f'<div class="al-given">{self.baskets._repr_html_()}</div>' if self.baskets else ""
        prompts = "".join(
            f"<li>{escape(part.prompt)}{f' <i>({worth(part.points)})</i>' if labels else ''}</li>"
            for part in self.parts
        )
        asked = [
            {"name": part.name, "points": part.points, "field": part.field(self.naming)}
            for part in self.parts
        ]
        # The browser keeps the answers under this id, so it depends on what is asked and no more.
        seen = to_json([self.title, statement, given, prompts, asked])
        slot = slot or sha256(seen.encode()).hexdigest()[:16]
        packed = pack(to_json({"id": slot, "parts": asked, "labels": labels, "key": key}))
        return (
            '<div class="apriori-lab-exercise mathjax_ignore tex2jax_ignore">'
            f'<h3>{escape(self.title)}</h3>{statement}<div class="al-columns">{given}'
            f'<div class="al-answers"><ol class="al-parts" type="{"a" if labels else 1}">'
            f'{prompts}</ol><p class="al-unstarted"><i>{advice}</i></p></div></div>'
            f'<script type="{EXERCISE_TYPE}">{packed}</script></div>'
        )

    def _key(self) -> dict[str, object]:
        reasons: Numbering[tuple[str, Moment]] = Numbering()
        runs: Numbering[Run] = Numbering()

        def numbered(reason: Reason) -> int:
            return reasons[reason.text, reason.moment()]

        def told(text: str, moment: Moment) -> dict[str, object]:
            run = self.run if moment.run is None else moment.run
            if run is None or moment.step is None:
                return {"text": text}
            return {"text": text, "replay": runs[run], "step": moment.step % len(run.trace)}

        return {
            "parts": [part.key(self.naming, numbered) for part in self.parts],
            "reasons": [told(text, moment) for text, moment in reasons],
            "replays": [run._replay.packed for run in runs],
        }


def _with_script(html: str, modules: Sequence[str]) -> str:
    return (
        f"<style>{style_sheet()}{style_sheet('exercise')}</style>\n{html}\n"
        f'<script type="module">{script(*modules)}</script>'
    )

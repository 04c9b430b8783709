"""The site's pages. Every address in them is relative, so the site works under any path."""

from collections.abc import Mapping, Sequence
from html import escape
from importlib.resources import files
from pathlib import Path
from urllib.parse import quote

from ..data.datasets import nine_groceries
from ..player import page
from ..player.assets import LAB, script, style_sheet
from ..render.theme import PALETTE, Theme, colour
from ..topics.apriori.run import apriori
from . import cells, prose
from .course import Lesson

BASKETS = (
    ".csv",
    ".tsv",
    ".txt",
    ".dat",
    ".xlsx",
    ".xls",
    ".ods",
    ".arff",
    ".json",
    ".basket",
    ".tab",
)


class Pages:
    """`data` has the names of the files that are no notebooks."""

    def __init__(self, title: str, lessons: Sequence[Lesson], data: Sequence[str]) -> None:
        self.title, self.lessons, self.data = title, lessons, data
        self.addresses: Mapping[str, str] = {
            **{name: f"edit/files/{quote(name)}" for name in data},
            **{lesson.name: quote(lesson.page) for lesson in lessons},
        }

    def files(self, lab_bytes: int) -> dict[str, str]:
        """Each file's text. `lab_bytes` is how much the Lab's worker fetches."""
        return {
            "index.html": self._front(),
            "lab.html": self._lab(lab_bytes),
            **{lesson.page: self._lesson(i) for i, lesson in enumerate(self.lessons)},
            "lab/lab.js": script(*LAB),
            "lab/lab-page.js": _web("lab-page.js"),
            "lab/worker.js": _web("worker.js"),
            ".nojekyll": "",  # or GitHub Pages would leave out the files that start with _
        }

    def _front(self) -> str:
        run = apriori(nine_groceries(), min_count=2)
        first = run.step(level=2, phase="join")
        player = page.fragment(run._replay, first, playing=True)
        links = "".join(f"<li>{self._link(lesson)}</li>" for lesson in self.lessons)
        start = self.addresses[self.lessons[0].name]
        return self._frame(
            self.title,
            '<div class="site-words"><h1>Which items are bought together?</h1>'
            "<p>Watch the algorithms find out, a step at a time, each with its reason.</p></div>"
            f'{player}<p><a class="site-button" href="{start}">Start the course</a>'
            '<a class="site-button" href="lab.html">Try your own baskets</a></p>'
            f'<h2 id="lessons">Lessons</h2><ol class="site-lessons">{links}</ol>',
        )

    def _lesson(self, position: int) -> str:
        lesson = self.lessons[position]
        editor = f"edit/lab/index.html?path={quote(lesson.name)}"
        before = [f"← {self._link(other)}" for other in self.lessons[:position][-1:]]
        after = [f"{self._link(other)} →" for other in self.lessons[position + 1 :][:1]]
        turn = f"<span>{''.join(before)}</span><span>{''.join(after)}</span>"
        html = (
            '<p class="site-aside">The players and forms on this page work as they are. To change '
            f'or write code, <a href="{editor}">open it in the editor</a>.</p>'
            f'{cells.body(lesson, self.addresses, editor)}<nav class="site-turn">{turn}</nav>'
        )
        return self._frame(
            f"{lesson.title} · {self.title}", html, f'<a href="{editor}">Edit this lesson</a>'
        )

    def _lab(self, size: int) -> str:
        names = (name for name in self.data if Path(name).suffix.lower() in BASKETS)
        links = ", ".join(f'<a href="{self.addresses[name]}">{escape(name)}</a>' for name in names)
        offer = f"Or open a file of the course: {links}." if links else ""
        styles = style_sheet() + style_sheet("browser") + style_sheet("lab")
        return self._frame(
            f"The Lab · {self.title}",
            f'<style>{styles}</style><div class="site-loading"><p role="status">The Lab needs '
            "JavaScript, and a web server: it cannot start from a file.</p>"
            f'<progress value="0" max="{size}" aria-label="Loading"></progress></div>'
            '<div class="site-lab"></div><p class="site-aside">Python runs in this browser, so '
            f"what you type or upload stays on your computer. {offer}</p>"
            '<script type="module" src="lab/lab-page.js"></script>',
            look="site-wide",
        )

    def _link(self, lesson: Lesson) -> str:
        return f'<a href="{self.addresses[lesson.name]}">{escape(lesson.title)}</a>'

    def _frame(self, title: str, html: str, action: str = "", look: str = "") -> str:
        bar = (
            f'<a href="index.html">{escape(self.title)}</a><a href="index.html#lessons">Lessons</a>'
            f'<a href="lab.html">The Lab</a>{action}'
        )
        return (
            f'{page.head(title)}<body class="{look}"><style>{_style()}</style>'
            f"<script>{_web('theme.js')}</script>"
            f'<header><nav class="site-bar">{bar}</nav></header>'
            f"<main>\n{html}\n</main></body></html>\n"
        )


def _style() -> str:
    def palette(theme: Theme) -> str:
        return ":root{" + "".join(f"--al-{name}:{colour(name, theme)};" for name in PALETTE) + "}"

    code = "".join(
        f".site-code :is({tokens}){{color:var(--al-{name})}}"
        for name, tokens in prose.TOKENS.items()
    )
    dark = f"@media (prefers-color-scheme:dark){{{palette('dark')}}}"
    return palette("light") + dark + _web("site.css") + code


def _web(name: str) -> str:
    return (files(__package__) / "web" / name).read_text("utf-8")

"""The player as HTML that needs no kernel and no network."""

from functools import partial
from html import escape

from ..engine.board import Board
from ..render.figure import Figure
from ..render.options import FigureOptions
from ..render.shot import shoot
from .assets import PLAYER, script, style_sheet
from .payload import Replay

# JupyterLab shows the HTML of a notebook that it does not trust, but with no script or style sheet.
TO_START = "run the cells again, or choose Trust Notebook in the command palette."
# A notebook may hold the outputs of several releases, and each one's script starts every player
# whose data has its type. So a payload of another shape needs another type, here and in embed.js.
PAYLOAD_TYPE = "application/x.apriori-lab.2+gzip"


def fragment(
    replay: Replay, start: int | None = None, result: str = "", playing: bool = False
) -> str:
    """A player for a notebook's output area, which may open at a step.

    Where no script runs, it is a picture of that step, or else of the last, and the `result`.
    """
    step = len(replay.board.trace) - 1 if start is None else start
    attributes = "" if start is None else f' data-start="{start:d}"'
    if playing:
        attributes += " data-playing"
    advice = f"This is a still picture. To play it, {TO_START}"
    return _player(replay, attributes, _still(replay.board, step, advice, result))


def document(replay: Replay, first: int, last: int, by: str, theme: str | None) -> str:
    """A page that plays a range of steps. Without a theme, it follows the system's."""
    attributes = f' data-first="{first}" data-last="{last}" data-by="{by}"'
    advice = "This is a still picture. To play it, open this file in a browser with JavaScript."
    player = _player(replay, attributes, _still(replay.board, last, advice))
    return whole_page(f"{replay.board.title}: {replay.board.settings}", player, theme)


def whole_page(title: str, html: str, theme: str | None = None) -> str:
    """A page around some HTML."""
    scheme = f' data-theme="{"dark" if theme == "dark" else "light"}"' if theme else ""
    root = f'<html lang="en" class="al-page"{scheme}>'
    return f"{head(title, root)}<body><main>\n{html}\n</main></body>\n</html>\n"


def head(title: str, root: str = '<html lang="en">') -> str:
    """A page, up to its body."""
    return (
        f'<!doctype html>\n{root}\n<head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<link rel="icon" href="data:,"><title>{escape(title)}</title></head>\n'
    )


def _player(replay: Replay, attributes: str, still: str) -> str:
    """The script puts the player in the place of the still."""
    reading = escape(replay.board.naming.db.reading)
    note = f'<p class="al-reading mathjax_ignore tex2jax_ignore">{reading}</p>' if reading else ""
    return (
        f"<style>{style_sheet()}</style>\n{note}"
        f'<div class="al-player"{attributes}>{still}'
        f'<script type="{PAYLOAD_TYPE}">{replay.packed}</script></div>\n'
        f'<script type="module">{script(*PLAYER, "embed")}</script>'
    )


def _still(board: Board, step: int, advice: str, result: str = "") -> str:
    figure = Figure(partial(shoot, board, step), FigureOptions(), strict=False)
    parts = [
        f"<p><b>{escape(board.title)}</b>: {escape(board.settings)}<br><i>{advice}</i></p>",
        f"<p>{escape(figure.caption)}</p>",
        figure.html(),
        f"<pre>{escape(result)}</pre>" if result else "",
    ]
    return f'<div class="al-still mathjax_ignore tex2jax_ignore">{"".join(parts)}</div>'

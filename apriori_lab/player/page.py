"""The player as HTML that needs no kernel and no network."""

from html import escape

from .assets import PLAYER, script, style_sheet
from .payload import Replay


def fragment(replay: Replay, attributes: str = "") -> str:
    """A player for a notebook's output area."""
    return (
        f"<style>{style_sheet()}</style>\n"
        f'<div class="apriori-lab"{attributes}>'
        f"<p>{escape(replay.board.title)}: this replay needs JavaScript.</p>"
        f'<script type="application/json">{replay.payload}</script></div>\n'
        f'<script type="module">{script(*PLAYER, "embed")}</script>'
    )


def document(replay: Replay, first: int, last: int, size: int, theme: str | None) -> str:
    """A page that plays a range of steps. Without a theme, it follows the system's."""
    scheme = f' style="color-scheme:{"dark" if theme == "dark" else "light"}"' if theme else ""
    attributes = f' data-first="{first}" data-last="{last}" data-size="{size:d}"'
    return (
        f'<!doctype html>\n<html lang="en" class="al-page"{scheme}>\n<head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        '<link rel="icon" href="data:,">'
        f"<title>{escape(replay.board.title)}: {escape(replay.board.settings)}</title></head>\n"
        f"<body><main>\n{fragment(replay, attributes)}\n</main></body>\n</html>\n"
    )

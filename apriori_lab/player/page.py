"""The player as HTML that needs no kernel and no network."""

from html import escape

from .assets import script, style_sheet
from .payload import Replay


def fragment(replay: Replay) -> str:
    """A player for a notebook's output area."""
    return (
        f"<style>{style_sheet()}</style>\n"
        '<div class="apriori-lab">'
        f"<p>{escape(replay.board.title)}: this replay needs JavaScript.</p>"
        f'<script type="application/json">{replay.payload}</script></div>\n'
        f'<script type="module">{script("embed")}</script>'
    )


def document(replay: Replay) -> str:
    """A page with a player on it."""
    return (
        '<!doctype html>\n<html lang="en" class="al-page">\n<head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        '<link rel="icon" href="data:,">'
        f"<title>{escape(replay.board.title)}: {escape(replay.board.settings)}</title></head>\n"
        f"<body><main>\n{fragment(replay)}\n</main></body>\n</html>\n"
    )

"""One step's picture, with its legend and key."""

from base64 import b64encode
from functools import cached_property
from hashlib import sha256
from html import escape
from os import PathLike
from pathlib import Path

from ..views.fonts import FAMILY, NORMAL, SMALL, text_width
from ..views.scene import MARGIN, Scene, Stage
from ..views.tracks import Clock
from . import files
from .png import to_png
from .svg import number, painted, swatch
from .theme import Theme, colour


class Figure:
    """The picture at one step of a run. It shows in a notebook, and `save` writes it."""

    def __init__(self, stage: Stage, caption: str, step: int = 0, theme: Theme = "light") -> None:
        if theme not in ("light", "dark"):
            raise ValueError(f'theme must be "light" or "dark", not {theme!r}.')
        self.step = step
        self.caption = caption
        self._stage = stage
        self._theme = theme

    @cached_property
    def svg(self) -> str:
        """The picture as an SVG document."""
        stage, (width, height) = self._stage, self._stage.size
        footer = _footer(stage, self.step, max(width, 420))
        full = max(width, footer.width)
        placed = [(scene, (full - width) / 2 + x, 0.0) for scene, x in stage.offsets.items()]
        groups = [
            f'<g transform="translate({number(x)} {number(y)})">\n'
            + "\n".join(filter(None, (painted(s, self.step, self._theme) for s in scene.shapes)))
            + "\n</g>"
            for scene, x, y in [*placed, (footer, 0, height)]
        ]
        w, h = number(full), number(height + footer.height)
        return "\n".join(
            [
                f'<svg xmlns="http://www.w3.org/2000/svg" width="{w}" height="{h}" '
                f'viewBox="0 0 {w} {h}" font-family="{FAMILY}, Verdana, sans-serif" '
                f'font-size="{NORMAL}" text-anchor="middle" xml:space="preserve" role="img">',
                f"<title>{escape(stage.title)}</title><desc>{escape(self.caption)}</desc>",
                f'<rect width="{w}" height="{h}" fill="{colour("paper", self._theme)}"/>',
                *groups,
                "</svg>\n",
            ]
        )

    def save(self, path: str | PathLike[str]) -> Path:
        """Write the picture as .svg, or as .png at three times its size on screen."""
        scale = min(3, 8000 / max(self._stage.size))
        return files.save(path, {".svg": self.svg.encode, ".png": lambda: to_png(self.svg, scale)})

    def preview(self) -> str:
        """A small PNG in base 64, for viewers that run no script."""
        scale = min(1, 1400 / max(self._stage.size))
        return b64encode(to_png(self.svg, scale, strict=False)).decode()

    def __repr__(self) -> str:
        digest = sha256(self.svg.encode()).hexdigest()[:12]
        return f"{self._stage.title} at step {self.step}, digest {digest}\n{self.caption}"

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        # As an image, the SVG is safe from the page's styles and from MathJax.
        source = f"data:image/svg+xml;base64,{b64encode(self.svg.encode()).decode()}"
        html = f'<img src="{source}" alt="{escape(self.caption)}" style="max-width:100%">'
        return {"text/plain": repr(self), "text/html": html, "image/png": self.preview()}


def _footer(stage: Stage, step: int, width: float) -> Scene:
    """The legend of the styles in view, then the key, wrapped to a width."""
    in_view = {
        name
        for s in stage.scenes
        for shape in s.shapes
        for name in shape.track.at(step).style.split()
    }
    footer = Scene(Clock())
    x, y = float(MARGIN), 12.0
    for entry in stage.legend:
        if entry.style.split()[-1] in in_view:
            room = 37 + text_width(entry.label, SMALL)
            if x > MARGIN and x + room > width - MARGIN:
                x, y = MARGIN, y + 24
            swatch(footer, entry, (x, y))
            footer.label((x + 37, y), entry.label)
            x += room + 16
    y += 24 if x > MARGIN else 0
    lines: list[str] = []
    for part in filter(None, stage.key.split(" · ")):
        if lines and text_width(f"{lines[-1]} · {part}", SMALL) <= width - 2 * MARGIN:
            lines[-1] += f" · {part}"
        else:
            lines.append(part)
    for i, line in enumerate(lines):
        footer.label((MARGIN, y + 19 * i), line)
    return footer

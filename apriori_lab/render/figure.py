"""One picture, in any format."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property, partial
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..data.libraries import need
from ..engine.scene import Stage
from ..engine.text import plain_text, text
from ..shapes import blanks
from . import dot, files, hall, pdf, plain_dot, svg, tex_figure
from .frame import compose
from .options import GRAPH, FigureOptions
from .png import painted, preview, to_png
from .shot import Shot
from .slide import Slide
from .theme import PALETTE

if TYPE_CHECKING:
    from PIL.Image import Image

# In an image, this query asks about the page around it. So it needs no style sheet on that page,
# which a notebook that is not trusted would drop.
_DARK = "<style>@media (prefers-color-scheme:dark){{{}}}</style>".format(
    "".join(
        f'[{part}="{light}"]{{{part}:{dark}}}'
        for light, dark, _ in PALETTE.values()
        for part in ("fill", "stroke")
    )
)


class Figure:
    """A picture. It shows in a notebook, and `save` writes it."""

    source: Path | None = None  # the file of the data, which `save` will not write over

    def __init__(
        self, shoot: Callable[[FigureOptions], Shot], options: FigureOptions, strict: bool = True
    ) -> None:
        """A deck will `shoot` it again, with options of its own."""
        self._shoot, self.shot, self.options = shoot, shoot(options), options
        self.step, self.caption = self.shot.step, plain_text(self.shot.sentence)
        self.drawing = compose(self.shot, options, strict)

    @classmethod
    def of(cls, draw: Callable[[FigureOptions], tuple[Stage, str]], **options: Any) -> "Figure":
        """A picture that is no step of a run. `draw` gives it, with its caption."""
        chosen = FigureOptions.of(**options)
        if chosen.view not in ("picture", "frame"):
            raise ValueError('This figure has no other view than "picture" and "frame".')
        return cls(partial(_captioned, draw), chosen)

    @cached_property
    def svg(self) -> str:
        """The picture as an SVG document."""
        return svg.document(self.drawing, self.options.theme, self.shot.stage.title, self.caption)

    def to_graphviz(self, pinned: bool = True) -> Any:
        """The picture as a `graphviz.Digraph`. Drawing that needs Graphviz's own programs.

        pinned: False gives the step's lattice or tree alone, as plain nodes, edges and ranks, to
            edit and then to lay out with `dot`.
        """
        need("Making a DOT graph", "graphviz")
        if pinned:
            return dot.digraph(self.drawing, self.options.theme)
        stage = self.shot.stage
        if not (stage.graph(self.step) or self.options.blank):
            stage = self._shoot(replace(self.options, view=GRAPH)).stage
        graph = stage.graph(self.step)
        if graph is None:
            raise ValueError(
                "pinned=False is for a lattice or a tree, and there is none for this figure "
                f"({self.shot.stage.title}). A run may have one at a later step, or in a focus."
            )
        key = stage.key if self.options.names == "short" else ""
        return plain_dot.digraph(graph, self.options, key)

    def save(self, path: files.Destination) -> Path:
        """Write .svg, .png, .pdf, .tex (TikZ) or .dot. Without a `size`, a PNG is drawn at 3×."""
        return files.save(
            path,
            {
                ".svg": lambda _: self.svg,
                ".png": lambda _: self.png(3),
                ".pdf": lambda _: pdf.pages([self.page()], self.shot.title),
                ".tex": lambda _: tex_figure.standalone(self.shot, self.options),
                ".dot": lambda _: str(self.to_graphviz().source),
            },
            self.source,
        )

    def png(self, scale: float) -> bytes:
        """The picture as a PNG, at a scale unless it has a `size`."""
        longest = max(self.drawing.width, self.drawing.height)
        (image,) = painted([self.page()], 1 if self.options.size else min(scale, 8000 / longest))
        return to_png(image)

    def page(self) -> pdf.Page:
        """The picture as a PDF takes it."""
        return pdf.Page(self.svg, self.drawing.width, self.drawing.height, self.shot.stage.title)

    def thumbnail(self) -> "Image":
        """The picture in few enough pixels for a notebook to keep."""
        scale = min(1, 1400 / max(self.drawing.width, self.drawing.height))
        (image,) = painted([self.page()], scale, strict=False)
        return image

    def html(self) -> str:
        """The SVG as an image, where it is safe from a page's styles and from MathJax.

        Unless a theme was asked for, it is dark on a dark page.
        """
        image = self.svg if self.options._themed else self.svg.replace("</desc>", f"</desc>{_DARK}")
        return svg.as_image(image, self.caption or self.shot.stage.title, "max-width:100%")

    @property
    def _files(self) -> list[Path]:
        return [self.source] if self.source else []

    def _slides(self, look: FigureOptions) -> Iterator[Slide]:
        """It has its caption, as a step has its sentence."""
        options = self.options.within(look)
        if options.view == "picture" and not options.blank:
            options = replace(options, view="frame")
        return hall.slides(self._shoot(options), options)

    def __repr__(self) -> str:
        digest = sha256(self.svg.encode()).hexdigest()[:12]
        return f"{self.shot.stage.title}, digest {digest}\n{self.caption}".strip()

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return {"text/plain": repr(self), "text/html": self.html(), **preview(self.thumbnail)}


def _captioned(draw: Callable[[FigureOptions], tuple[Stage, str]], options: FigureOptions) -> Shot:
    stage, caption = draw(options)
    if options.blank:
        stage, caption = stage.blank or blanks.page(stage.title), ""
    return Shot(stage, options.text(text(caption)), title=stage.title)

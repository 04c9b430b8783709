"""One view of a shot in LaTeX, and as a file of its own."""

from dataclasses import replace

from . import hall, tex, tex_slide
from .forms import column_widths
from .frame import compose
from .legend import noted
from .options import FigureOptions
from .shot import Shot
from .tikz import styles, tikzpicture


def figure(shot: Shot, options: FigureOptions, strict: bool = True) -> str:
    """The LaTeX for one view of a shot. Tables and pseudocode are `tabular`s."""
    panels = [*filter(None, [shot.code]), *shot.tables]
    forms = [tex.form(table, column_widths(table, 330)) for table in shot.forms]
    if options.view == "pseudocode":
        return tex.tabular(panels[0])
    if shot.python:
        return tex.function(shot.python)
    if shot.flow:
        return tikzpicture(compose(shot, replace(options, size=None), strict))
    if options.view == "tables":
        tables = "\n\\quad\n".join([*map(tex.tabular, shot.tables), *forms]) or "~"
        return _stack([tex.escape(shot.settings), tables]) if options.blank else tables
    drawn, notes = noted(shot, options, strict)
    if options.view != "frame":
        return tikzpicture(notes.under(drawn))
    if not options.blank:
        return tex_slide.page(next(hall.slides(shot, options, strict)))
    given = _column([tex.form(t, column_widths(t, 220)) for t in shot.tables], 0.22)
    middle = _column([tikzpicture(notes.under(drawn, 700))], 0.48)
    footer = f"{{\\tiny\\color{{muted}}{tex.escape(shot.settings)}}}"
    return "\\hfill\n".join([given, middle, _column(forms, 0.27)]) + f"\\par\n{footer}"


def standalone(shot: Shot, options: FigureOptions) -> str:
    """A file that compiles alone, or is \\input with the standalone package."""
    body = figure(shot, options)
    if options.view == "frame" and options.blank:
        title = f"{{\\large {tex.escape(shot.title)}}}\\par\\smallskip"
        body = f"\\begin{{minipage}}{{150mm}}\n{title}\n{body}\n\\end{{minipage}}"
    if options.size:
        size = options.size if isinstance(options.size, tuple | list) else (options.size, 8000)
        box = f"width={0.75 * size[0]:g}pt, max totalheight={0.75 * size[1]:g}pt"
        body = tex.boxed(body, box)
    body = f"\\pagecolor{{paper}}\\color{{ink}}%\n{body}"
    if options.view == "frame" and not options.blank:
        return tex.document("[border=0pt]{standalone}", body, options.theme, tex_slide.preamble())
    return tex.document("[border=4pt]{standalone}", body, options.theme, styles())


def _stack(parts: list[str]) -> str:
    """Parts one above another, with an empty line between them."""
    rows = " \\\\ \\\\\n".join(f"{{{part}}}" for part in parts)
    return "\n".join([r"\begin{tabular}{@{}l@{}}", rows, r"\end{tabular}"])


def _column(parts: list[str], share: float) -> str:
    """A stack, scaled to fit a share of a slide's width."""
    start = f"\\begin{{minipage}}[t][71mm]{{{share}\\linewidth}}\\vspace{{0pt}}\\centering"
    return "\n".join([start, _fit(_stack(parts), "70mm"), r"\end{minipage}"])


def _fit(body: str, height: str) -> str:
    return tex.boxed(body, f"max width=\\linewidth, max totalheight={height}")

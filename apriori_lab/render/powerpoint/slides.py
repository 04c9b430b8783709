"""The XML of a slide, and of its notes."""

from collections.abc import Iterator
from html import escape
from itertools import count

from ...engine.canvas import Rect
from ...engine.fonts import text_width
from ...engine.text import text
from ..code import PITCH, SIZE, Function
from ..diagram import Node, diagram
from ..grid import ABOVE, SIDE
from ..hall import body
from ..slide import (
    COVER_SIZES,
    LEAST,
    SENTENCE_SIZES,
    SUBTITLE_SIZES,
    TITLE,
    TITLE_SIZES,
    Cover,
    Slide,
)
from ..theme import Theme
from . import links, nodes, tables
from .colours import fill
from .markup import (
    NAMESPACES,
    NO_INSETS,
    extent,
    paragraph,
    placeholder,
    preset,
    run,
    runs,
    sized,
)
from .template import COVER_LAYOUT, SENTENCE_LAYOUT, TITLE_LAYOUT


def layout_of(slide: Slide | Cover) -> str:
    """The name of its layout."""
    if isinstance(slide, Cover):
        return COVER_LAYOUT
    return SENTENCE_LAYOUT if slide.sentence else TITLE_LAYOUT


def slide_xml(slide: Slide | Cover, theme: Theme) -> str:
    """Its shapes are in the order in which they are to be read."""
    shapes = _cover(slide) if isinstance(slide, Cover) else _shapes(slide, theme)
    return _sheet("sld", "".join(shapes))


def notes_xml(notes: str) -> str:
    """A page with a picture of the slide, and the speaker's notes."""
    words = "".join(paragraph(run(line)) for line in notes.split("\n"))
    image = placeholder(2, "Slide", 'type="sldImg" idx="2"', None)
    return _sheet("notes", image + placeholder(3, "Notes", 'type="body" idx="3"', words))


def _sheet(kind: str, shapes: str) -> str:
    return (
        f'<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n<p:{kind} {NAMESPACES}>'
        '<p:cSld><p:spTree><p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/>'
        f"</p:nvGrpSpPr><p:grpSpPr/>{shapes}</p:spTree></p:cSld>"
        f"<p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr></p:{kind}>"
    )


def _own(size: int, sizes: tuple[int, ...]) -> int | None:
    """A layout has the first of the sizes. Only text that must be smaller has one of its own."""
    return None if size == sizes[0] else size


def _cover(cover: Cover) -> Iterator[str]:
    title = run(cover.title, sized(_own(cover.title_size, COVER_SIZES)))
    yield placeholder(2, "Title", 'type="ctrTitle"', paragraph(title))
    if cover.lines:
        size = sized(_own(cover.lines_size, SUBTITLE_SIZES))
        lines = "".join(paragraph(run(line, size)) for line in cover.lines)
        yield placeholder(3, "Subtitle", 'type="subTitle" idx="1"', lines)


def _shapes(slide: Slide, theme: Theme) -> Iterator[str]:
    ids, (title, size) = count(2), slide.heading
    heading = run(title, sized(_own(size, TITLE_SIZES)))
    yield placeholder(next(ids), "Title", 'type="title"', paragraph(heading))
    if slide.sentence:
        sentence = runs(slide.sentence, _own(slide.sentence_size, SENTENCE_SIZES), theme)
        yield placeholder(next(ids), "Sentence", 'type="body" idx="1"', paragraph(sentence))
    if slide.aside:
        width = text_width(slide.aside, LEAST) + LEAST
        words = paragraph(run(slide.aside, sized(LEAST), fill("muted", theme)), '<a:pPr algn="r"/>')
        place = TITLE._replace(left=TITLE.right - width, width=width)
        yield _text_box(next(ids), "Settings", place, words)
    for grid in slide.grids:
        if grid.table.title:
            left, height = grid.left + SIDE * grid.size, grid.title_height - ABOVE * grid.size
            place = Rect(left, grid.top, grid.inner(grid.width), height)
            words = paragraph(runs(text(grid.table.title), grid.size, theme))
            yield _text_box(next(ids), "Caption", place, words)
        yield tables.table(grid, next(ids), theme)
    if slide.python:
        yield from _python(slide.python, slide.picture.groups[0].scale, body(slide), ids, theme)
    else:
        yield _picture(slide, ids, theme)


def _python(
    function: Function, scale: float, area: Rect, ids: Iterator[int], theme: Theme
) -> Iterator[str]:
    title = area._replace(height=scale * PITCH)
    words = run(function.title, sized(scale * SIZE), fill("muted", theme))
    yield _text_box(next(ids), "Caption", title, paragraph(words))
    lines = area._replace(top=title.bottom, height=title.height * len(function.rows))
    yield tables.python(function, lines, scale, next(ids), theme)


def _text_box(number: int, name: str, rect: Rect, paragraphs: str) -> str:
    return (
        f'<p:sp><p:nvSpPr><p:cNvPr id="{number}" name="{name}"/><p:cNvSpPr txBox="1"/><p:nvPr/>'
        f"</p:nvSpPr><p:spPr><a:xfrm>{extent(rect)}</a:xfrm>{preset('rect')}<a:noFill/></p:spPr>"
        f'<p:txBody><a:bodyPr wrap="square" {NO_INSETS} anchor="ctr"><a:noAutofit/></a:bodyPr>'
        f"<a:lstStyle/>{paragraphs}</p:txBody></p:sp>"
    )


def _picture(slide: Slide, ids: Iterator[int], theme: Theme) -> str:
    """One group, which has the alt text and can be moved clear of a template's own marks."""
    own, shapes, places = next(ids), [], []
    for group in slide.picture.groups:
        parts = list(zip(links.jointed(diagram(group.marks)), ids, strict=False))
        numbers = {part: number for part, number in parts if isinstance(part, Node)}
        for part, number in parts:
            places.append(nodes.placed(part.rect, group))
            if isinstance(part, Node):
                shapes.append(nodes.shape(part, number, group, theme))
            else:
                shapes.append(links.shape(part, number, numbers, group, theme))
    if not shapes:
        return ""
    outer = extent(_around(places))
    inner = outer.replace("a:off", "a:chOff").replace("a:ext", "a:chExt")
    return (
        f'<p:grpSp><p:nvGrpSpPr><p:cNvPr id="{own}" name="Picture" descr="{escape(slide.alt)}"/>'
        f"<p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr><a:xfrm>{outer}{inner}</a:xfrm>"
        f"</p:grpSpPr>{''.join(shapes)}</p:grpSp>"
    )


def _around(places: list[Rect]) -> Rect:
    left, top = min(p.left for p in places), min(p.top for p in places)
    return Rect(left, top, max(p.right for p in places) - left, max(p.bottom for p in places) - top)

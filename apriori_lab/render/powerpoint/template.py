"""A presentation with no slides: python-pptx's own, refitted to 16:9 and to our look."""

from io import BytesIO
from typing import Any, NamedTuple
from zipfile import ZipFile

from ...data.libraries import need
from ...engine.canvas import Rect
from ..slide import (
    COVER_SIZES,
    COVER_TITLE,
    LARGE,
    LEAST,
    SENTENCE,
    SENTENCE_SIZES,
    SLIDE,
    SUBTITLE,
    SUBTITLE_SIZES,
    TITLE,
    TITLE_SIZES,
)
from ..theme import Theme
from .colours import fill, scheme
from .markup import FONT, NAMESPACES, emu, sized, type_size

COVER_LAYOUT, SENTENCE_LAYOUT, TITLE_LAYOUT = "Title Slide", "Title and Sentence", "Title Only"

CONTENT = Rect(TITLE.left, 68, TITLE.width, 608)
HALF = CONTENT._replace(width=CONTENT.width / 2 - 16)
FOOTERS = Rect(28, 684, 280, 28), Rect(340, 684, 600, 28), Rect(972, 684, 280, 28)
SLIDE_IN_NOTES = Rect(72, 96, 576, 324)
STRANGERS = "/thumbnail", "/extended-properties", "/printerSettings"  # relations to others' data


class Template(NamedTuple):
    """The files of the package by name, and the names of those that slides refer to."""

    files: dict[str, bytes]
    layouts: dict[str, str]
    notes_master: str


def template(title: str, theme: Theme) -> Template:
    """It names no author and no date."""
    need("Making a PowerPoint file", "python-pptx")
    from pptx import Presentation

    deck: Any = Presentation()
    deck.slide_width, deck.slide_height = map(emu, SLIDE)
    del deck.element.sldSz.attrib["type"]
    _fit_master(deck.slide_master, theme)
    _fit_layouts(deck.slide_layouts)
    _fit_theme(deck.slide_master, theme)
    _add_notes_master(deck)
    deck.element.get_or_add_sldIdLst()
    for owner in deck.part.package, deck.part:
        for key, relation in list(owner._rels.items()):
            if relation.reltype.endswith(STRANGERS):
                owner.drop_rel(key)
    deck.core_properties._element.clear()
    deck.core_properties.title = title[:255]
    deck.save(file := BytesIO())
    with ZipFile(file) as package:
        files = {name: package.read(name) for name in package.namelist()}
    layouts = {layout.name: layout.part.partname[1:] for layout in deck.slide_layouts}
    return Template(files, layouts, deck.notes_master.part.partname[1:])


def _fit_master(master: Any, theme: Theme) -> None:
    for shape, rect in zip(master.placeholders, (TITLE, CONTENT, *FOOTERS), strict=True):
        _place(shape, rect)
        frame = shape.text_frame
        frame.margin_left = frame.margin_top = frame.margin_right = frame.margin_bottom = 0
    element = master.element
    element.xpath("//p:titleStyle/a:lvl1pPr")[0].set("algn", "l")
    (heading,) = element.xpath("//p:titleStyle//a:defRPr")
    heading.replace(heading[0], _parsed(fill("blue", theme)))
    for path, size in ("titleStyle", TITLE_SIZES[0]), ("bodyStyle", LARGE), ("sp", LEAST):
        for look in element.xpath(f"//p:{path}//a:defRPr"):
            look.set("sz", str(type_size(size)))
    if theme == "dark":
        element.xpath("p:clrMap")[0].attrib.update(
            {"bg1": "dk1", "tx1": "lt1", "bg2": "dk2", "tx2": "lt2"}
        )


def _fit_layouts(layouts: Any) -> None:
    """Ours, and the few that a lecturer's own slides need."""
    cover, _, sentence, two, comparison, _, _, *others = layouts
    for layout in comparison, *others:
        layouts.remove(layout)
    _restyle(cover.placeholders[0], COVER_TITLE, COVER_SIZES[0], "b")
    _restyle(cover.placeholders[1], SUBTITLE, SUBTITLE_SIZES[0], "t")
    sentence.name = SENTENCE_LAYOUT
    del sentence.element.attrib["type"]
    sentence.element.set("userDrawn", "1")
    _inherit(sentence.placeholders[0])
    _restyle(sentence.placeholders[1], SENTENCE, SENTENCE_SIZES[0], "t")
    for number, left in (1, CONTENT.left), (2, CONTENT.right - HALF.width):
        _inherit(two.placeholders[number])
        _place(two.placeholders[number], HALF._replace(left=left))


def _inherit(shape: Any) -> None:
    """Take the master's place and look."""
    for own in shape.element.xpath("p:spPr | .//a:bodyPr | .//a:lstStyle"):
        own.clear()


def _restyle(shape: Any, rect: Rect, size: int, anchor: str) -> None:
    """Plain paragraphs of one size, which are never shrunk to fit."""
    _inherit(shape)
    _place(shape, rect)
    body, styles = shape.element.xpath(".//a:bodyPr | .//a:lstStyle")
    body.set("anchor", anchor)
    body.append(_parsed("<a:noAutofit/>"))
    level = (
        '<a:lvl1pPr marL="0" indent="0"><a:spcBef><a:spcPts val="0"/></a:spcBef><a:buNone/>'
        f"<a:defRPr{sized(size)}/></a:lvl1pPr>"
    )
    styles.append(_parsed(level))


def _fit_theme(master: Any, theme: Theme) -> None:
    from pptx.opc.constants import RELATIONSHIP_TYPE
    from pptx.opc.oxml import serialize_part_xml
    from pptx.oxml import parse_xml

    part = master.part.part_related_by(RELATIONSHIP_TYPE.THEME)
    root = parse_xml(part.blob)
    colours, fonts, _ = root[0]
    for named in root, colours, fonts:
        named.set("name", "apriori-lab")
    colours[:] = [
        _parsed(f'<a:{slot}><a:srgbClr val="{value}"/></a:{slot}>')
        for slot, value in scheme(theme).items()
    ]
    for font in fonts:
        font[0].set("typeface", FONT)
        font.find("*[@script='Hans']").set("typeface", "Microsoft YaHei")
    root.find("{*}objectDefaults").clear()  # which give a lecturer's own shapes a shadow
    part.blob = serialize_part_xml(root)


def _add_notes_master(deck: Any) -> None:
    from pptx.opc.constants import RELATIONSHIP_TYPE
    from pptx.oxml.ns import qn

    _place(deck.notes_master.placeholders[2], SLIDE_IN_NOTES)
    listed = _parsed("<p:notesMasterIdLst><p:notesMasterId/></p:notesMasterIdLst>")
    key = deck.part.relate_to(deck.notes_master.part, RELATIONSHIP_TYPE.NOTES_MASTER)
    listed[0].set(qn("r:id"), key)
    deck.element.sldMasterIdLst.addnext(listed)


def _place(shape: Any, rect: Rect) -> None:
    shape.left, shape.top, shape.width, shape.height = map(emu, rect)


def _parsed(xml: str) -> Any:
    from pptx.oxml import parse_xml

    return parse_xml(f"<a:any {NAMESPACES}>{xml}</a:any>")[0]

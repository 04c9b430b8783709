"""The file itself: a template, with each slide zipped into it as soon as it is written.

python-pptx would keep every slide as a tree, and search them all whenever it adds one.
"""

from collections.abc import Iterable, Mapping
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ..slide import Cover, Slide
from ..theme import Theme
from .slides import layout_of, notes_xml, slide_xml
from .template import template

RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
TYPES = "application/vnd.openxmlformats-officedocument.presentationml"
FIRST_ID = 256  # the least that a slide may have; and more than any of the template's relations


def powerpoint(slides: Iterable[Slide | Cover], title: str, theme: Theme) -> bytes:
    """A 16:9 deck. The same slides always give the same bytes."""
    (files, layouts, notes_master), file = template(title, theme), BytesIO()
    ids, relations, types = list[str](), list[str](), list[str]()
    with ZipFile(file, "w") as package:

        def add(kind: str, name: str, xml: str, related: Mapping[str, str]) -> None:
            folder, _, base = name.rpartition("/")
            _write(package, name, xml.encode())
            _write(package, f"{folder}/_rels/{base}.rels", _relations(related).encode())
            types.append(f'<Override PartName="/{name}" ContentType="{TYPES}.{kind}+xml"/>')

        for number, slide in enumerate(slides, 1):
            name, related = (
                f"ppt/slides/slide{number}.xml",
                {"slideLayout": layouts[layout_of(slide)]},
            )
            if isinstance(slide, Slide) and slide.notes:
                notes = related["notesSlide"] = f"ppt/notesSlides/notesSlide{number}.xml"
                of = {"notesMaster": notes_master, "slide": name}
                add("notesSlide", notes, notes_xml(slide.notes), of)
            add("slide", name, slide_xml(slide, theme), related)
            key = FIRST_ID + len(ids)
            ids.append(f'<p:sldId id="{key}" r:id="rId{key}"/>')
            relations.append(_relation(key, "slide", name.removeprefix("ppt/")))
        for name, old, new in (
            ("ppt/presentation.xml", "<p:sldIdLst/>", ["<p:sldIdLst>", *ids, "</p:sldIdLst>"]),
            (
                "ppt/_rels/presentation.xml.rels",
                "</Relationships>",
                [*relations, "</Relationships>"],
            ),
            ("[Content_Types].xml", "</Types>", [*types, "</Types>"]),
        ):
            files[name] = files[name].replace(old.encode(), "".join(new).encode())
        for name, data in files.items():
            _write(package, name, data)
    return file.getvalue()


def _write(package: ZipFile, name: str, data: bytes) -> None:
    package.writestr(ZipInfo(name), data, ZIP_DEFLATED)  # with no date of its own


def _relations(related: Mapping[str, str]) -> str:
    """Of a slide or its notes: the file of each kind that it refers to."""
    listed = (
        _relation(key, kind, name.replace("ppt/", "../", 1))
        for key, (kind, name) in enumerate(related.items(), 1)
    )
    return (
        '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
        '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">'
        f"{''.join(listed)}</Relationships>"
    )


def _relation(key: int, kind: str, target: str) -> str:
    return f'<Relationship Id="rId{key}" Type="{RELATIONS}/{kind}" Target="{target}"/>'

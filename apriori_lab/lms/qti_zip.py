"""QTI 1.2 as Canvas writes it: a quiz with a group for each question, which picks one variant.

A variant is one multiple-answers question, so that its parts share the baskets. Canvas gives
each right tick in it the same worth, whatever its part, and takes as much off for a wrong one.
"""

from collections.abc import Sequence
from hashlib import sha256
from io import BytesIO
from xml.etree.ElementTree import Element
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ..data.items import printable
from .markup import add, document, given, html, label
from .variants import Questions, Variant, Way, points_of

QTI = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
PACKAGE = "http://www.imsglobal.org/xsd/imscp_v1p1"
CANVAS = "http://canvas.instructure.com/xsd/cccv1p0"
SETTINGS = "associatedcontent/imscc_xmlv1p1/learning-application-resource"
ADVICE = "Each option starts with the letter of its part. A wrong tick cancels a right one."


def qti(title: str, questions: Questions) -> bytes:
    """A zip file for Canvas to import."""
    title = printable(title)
    content = repr((title, [list(variants) for variants in questions]))
    quiz = "quiz_" + sha256(content.encode()).hexdigest()[:24]
    # Canvas looks for the settings in a folder that is named as the quiz is.
    assessment, settings = f"{quiz}/{quiz}.xml", f"{quiz}/assessment_meta.xml"
    files = {
        "imsmanifest.xml": _manifest(quiz, assessment, settings),
        assessment: _assessment(quiz, title, questions),
        settings: _settings(quiz, title, sum(map(points_of, questions))),
    }
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, root in files.items():
            entry = ZipInfo(name)  # dated 1980
            entry.create_system, entry.external_attr = 3, 0o644 << 16  # as on Unix, everywhere
            archive.writestr(entry, document(root), ZIP_DEFLATED)
    return packed.getvalue()


def _manifest(quiz: str, assessment: str, settings: str) -> Element:
    manifest = Element("manifest", identifier=f"{quiz}_manifest", xmlns=PACKAGE)
    metadata = add(manifest, "metadata")
    add(metadata, "schema", "IMS Content")
    add(metadata, "schemaversion", "1.1.3")
    add(manifest, "organizations")
    resources = add(manifest, "resources")
    first = add(resources, "resource", identifier=quiz, type="imsqti_xmlv1p2")
    add(first, "file", href=assessment)
    add(first, "dependency", identifierref=f"{quiz}_meta")
    second = add(resources, "resource", identifier=f"{quiz}_meta", type=SETTINGS, href=settings)
    add(second, "file", href=settings)
    return manifest


def _settings(quiz: str, title: str, points: float) -> Element:
    settings = Element("quiz", identifier=quiz, xmlns=CANVAS)
    add(settings, "title", title)
    add(settings, "description")
    add(settings, "quiz_type", "assignment")
    add(settings, "points_possible", f"{points:g}")
    add(settings, "shuffle_answers", "false")  # or the parts' options would be mixed
    add(settings, "show_correct_answers", "false")  # classmates may have the same variant
    add(settings, "allowed_attempts", "1")
    return settings


def _assessment(quiz: str, title: str, questions: Questions) -> Element:
    root = Element("questestinterop", xmlns=QTI)
    groups = add(add(root, "assessment", ident=quiz, title=title), "section", ident="root_section")
    for number, variants in enumerate(questions, 1):
        ident, name, points = f"{quiz}_{number}", f"Question {number}", f"{points_of(variants):g}"
        group = add(groups, "section", ident=ident, title=name)
        selection = add(group, "selection_ordering/selection")
        add(selection, "selection_number", "1")
        add(selection, "selection_extension/points_per_item", points)
        for count, variant in enumerate(variants, 1):
            heading = f"{name}, variant {count}: {variant.title}"
            _fill(add(group, "item", ident=f"{ident}_{count}", title=heading), variant, points)
    return root


def _fill(item: Element, variant: Variant, points: str) -> None:
    metadata = add(item, "itemmetadata/qtimetadata")
    for name, value in ("question_type", "multiple_answers_question"), ("points_possible", points):
        field = add(metadata, "qtimetadatafield")
        add(field, "fieldlabel", name)
        add(field, "fieldentry", value)
    presentation = add(item, "presentation")
    add(presentation, "material/mattext", _text(variant), texttype="text/html")
    response = add(presentation, "response_lid", ident="response1", rcardinality="Multiple")
    boxes = add(response, "render_choice")
    key: list[bool] = []
    for position, part in enumerate(variant.parts):
        for text, right in part.options:
            key.append(right)
            box = add(boxes, "response_label", ident=str(len(key)))
            add(box, "material/mattext", f"{label(position)} {html(text)}", texttype="text/html")
    _score(add(item, "resprocessing"), key)
    item.tail = "\n"


def _text(variant: Variant) -> str:
    text = given(variant)
    for position, part in enumerate(variant.parts):
        advice = "Tick all of these that belong." if part.way is Way.SEVERAL else "Tick one."
        text += f"<p>{label(position)} {html(part.prompt)} <i>{advice}</i></p>"
    return f"<div>{text}<p><i>{ADVICE}</i></p></div>"


def _score(processing: Element, key: Sequence[bool]) -> None:
    limits = {"minvalue": "0", "maxvalue": "100"}
    add(processing, "outcomes/decvar", varname="SCORE", vartype="Decimal", **limits)
    condition = add(processing, "respcondition")
    condition.set("continue", "No")
    every = add(condition, "conditionvar/and")
    for number, right in enumerate(key, 1):
        add(every, "varequal" if right else "not/varequal", str(number), respident="response1")
    add(condition, "setvar", "100", action="Set", varname="SCORE")

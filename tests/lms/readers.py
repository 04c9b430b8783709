"""The two files as a student would meet them, read and scored as each system documents."""

import re
from html import unescape
from html.parser import HTMLParser
from io import BytesIO
from typing import NamedTuple
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

FIELD = re.compile(r"\{(\d*):([A-Z_]+):(.*?)(?<!\\)\}", re.DOTALL)
ALTERNATIVE = re.compile(r"(=|%-?\d+%)?(.*?)(?:(?<![\\&])#.*)?", re.DOTALL)  # then any feedback
PACKAGE = "{http://www.imsglobal.org/xsd/imscp_v1p1}"
QTI = {"": "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"}


class Shown(HTMLParser):
    """What a browser makes of some HTML: its tags, and the runs of text between them."""

    def __init__(self, markup):
        super().__init__()
        self.tags, self.runs = [], []
        self.feed(markup)
        self.close()
        self.text = "".join(self.runs)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.runs.append(data)


class Field:
    """An embedded answer. `fractions` has each alternative's share of its marks."""

    def __init__(self, weight, kind, body):
        self.weight, self.kind, self.fractions = int(weight), kind, {}
        for alternative in body.split("~"):
            mark, text = ALTERNATIVE.fullmatch(alternative).groups()
            text = Shown(re.sub(r"\\([}#])", r"\1", unescape(text))).text
            assert text not in self.fractions
            self.fractions[text] = 1 if mark == "=" else int((mark or "0").strip("%")) / 100

    def score(self, response):
        """Of some ticks, one choice, or what was typed."""
        if self.kind == "MULTIRESPONSE":
            shares = [self.fractions[text] for text in response]
            right = sum(share for share in self.fractions.values() if share > 0)
            return max(0, sum(share / right if share > 0 else share for share in shares))
        if self.kind == "NUMERICAL":
            ((answer, share),) = self.fractions.items()
            value, tolerance = map(float, answer.split(":"))
            return share if abs(float(response) - value) <= tolerance else 0
        assert self.kind in ("MULTICHOICE_V", "SHORTANSWER")
        return self.fractions.get(response, 0)


class Cloze(NamedTuple):
    shown: Shown
    fields: list

    def score(self, responses):
        pairs = zip(self.fields, responses, strict=True)
        marks = sum(field.weight * field.score(response) for field, response in pairs)
        return marks / sum(field.weight for field in self.fields)


def read_moodle(data):
    """Each category's path, with its questions."""
    categories = {}
    for question in fromstring(data).iter("question"):
        if question.get("type") == "category":
            names = re.split("(?<!/)/(?!/)", question.findtext("category/text"))
            current = categories[tuple(name.replace("//", "/").strip() for name in names)] = []
            continue
        assert (question.get("type"), question.find("questiontext").get("format")) == (
            "cloze",
            "html",
        )
        assert question.findtext("name/text")
        text = question.findtext("questiontext/text")
        assert not re.search(r"\{#\d+\}", FIELD.sub("", text))  # Moodle's mark for a field
        fields = [Field(*match) for match in FIELD.findall(text)]
        current.append(Cloze(Shown(FIELD.sub("", text)), fields))
    return categories


class Item(NamedTuple):
    """A multiple-answers question. `options` says of each text whether it is right."""

    ident: str
    shown: Shown
    options: dict

    def score(self, ticks):
        marks = sum(1 if self.options[text] else -1 for text in ticks)
        return max(0, marks / sum(self.options.values()))


class Group(NamedTuple):
    picks: int
    points: float
    items: list


class Quiz(NamedTuple):
    title: str
    points: float
    groups: list


def read_qti(data):
    """The quiz that the manifest leads to."""
    archive = ZipFile(BytesIO(data))
    manifest = fromstring(archive.read("imsmanifest.xml"))
    files = {
        resource.get("type"): resource.find(PACKAGE + "file").get("href")
        for resource in manifest.iter(PACKAGE + "resource")
    }
    assert {"imsmanifest.xml", *files.values()} == set(archive.namelist())
    assessment = fromstring(archive.read(files["imsqti_xmlv1p2"])).find("assessment", QTI)
    settings = fromstring(archive.read(f"{assessment.get('ident')}/assessment_meta.xml"))
    assert settings.findtext("{*}title") == assessment.get("title")
    groups = [
        Group(
            int(section.findtext("selection_ordering/selection/selection_number", None, QTI)),
            float(section.findtext(".//selection_extension/points_per_item", None, QTI)),
            [_item(item) for item in section.findall("item", QTI)],
        )
        for section in assessment.findall("section/section", QTI)
    ]
    return Quiz(assessment.get("title"), float(settings.findtext("{*}points_possible")), groups)


def _item(item):
    fields = item.findall(".//qtimetadatafield", QTI)
    assert ["question_type", "multiple_answers_question"] in [[e.text for e in f] for f in fields]
    response = item.find("presentation/response_lid", QTI)
    assert response.get("rcardinality") == "Multiple"
    every = item.find("resprocessing/respcondition/conditionvar/and", QTI)
    right = [test.text for test in every.findall("varequal", QTI)]
    wrong = [test.text for test in every.findall("not/varequal", QTI)]
    labels = response.findall("render_choice/response_label", QTI)
    assert sorted(right + wrong) == sorted({label.get("ident") for label in labels})
    options = {_shown(label).text: label.get("ident") in right for label in labels}
    assert len(options) == len(labels)
    return Item(item.get("ident"), _shown(item.find("presentation", QTI)), options)


def _shown(parent):
    text = parent.find("material/mattext", QTI)
    assert text.get("texttype") == "text/html"
    return Shown(text.text)

from xml.etree import ElementTree

import pytest
from PIL import Image

import apriori_lab as al
from apriori_lab.render.theme import PALETTE, resolve
from tests.helpers import AWKWARD


@pytest.fixture(scope="module")
def run():
    return al.apriori(al.datasets.lattice_exercise(), 0.3)


def texts(svg):
    return [node.text for node in ElementTree.fromstring(svg).findall(".//{*}text") if node.text]


def test_the_svg_has_the_lattice_and_names_only_the_states_in_view(run, tmp_path):
    last = texts(run.figure().save(tmp_path / "x.svg").read_text(encoding="utf-8"))
    assert {"∅", "abcde", "frequent", "infrequent", "pruned"} <= set(last)
    assert "frequent" not in texts(run.figure(0).svg)


def test_names_stay_text():
    names = [*AWKWARD, "a\0b"]
    assert set(texts(al.fp_growth([names], min_count=1).figure(0).svg)) >= {*AWKWARD, "a\\x00b"}


@pytest.mark.parametrize(("theme", "paper"), [("light", (255, 255, 255)), ("dark", (22, 25, 29))])
def test_the_png_has_text_on_its_paper(tmp_path, theme, paper):
    def picture(name):
        figure = al.fp_growth([[name]], min_count=1).figure(0, theme=theme)
        return Image.open(figure.save(tmp_path / "x.png")).convert("RGB")

    tea, jam = picture("tea"), picture("jam")
    assert tea.getpixel((0, 0)) == paper
    assert tea.size == jam.size
    assert tea.tobytes() != jam.tobytes()


def test_a_character_with_no_font_is_refused_and_the_old_file_is_kept(tmp_path):
    run, path = al.apriori([["\U000f1234"]], min_count=1), tmp_path / "x.png"
    path.write_text("old")
    with pytest.raises(ValueError, match="No font"):
        run.figure().save(path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
    assert run._repr_mimebundle_()["image/png"]


def test_bad_requests_name_the_fix(run, tmp_path):
    with pytest.raises(ValueError, match=f"steps 0 to {len(run.trace) - 1}"):
        run.figure(len(run.trace))
    with pytest.raises(ValueError, match=r"\.svg, \.png"):
        run.figure().save(tmp_path / "x.jpg")
    with pytest.raises(FileNotFoundError, match="no folder"):
        run.save(tmp_path / "missing" / "x.html")


def test_states_differ_in_more_than_colour():
    states = "frequent", "infrequent", "candidate", "pruned", "ruled-out", "unseen"
    outlines = [tuple(resolve(s)[key] for key in ("corner", "dash", "width")) for s in states]
    assert len(set(outlines)) == len(states)


@pytest.mark.parametrize("theme", [0, 1])
def test_text_has_the_contrast_that_wcag_asks(theme):
    def luminance(name):
        channels = [c / 255 for c in bytes.fromhex(PALETTE[name][theme][1:])]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    for look in "frequent", "infrequent", "pruned", "unseen", "pruned lit", "badge badge-bad":
        dark, light = sorted(luminance(resolve(look)[part]) for part in ("ink", "fill"))
        assert light / dark >= 4.5, look

"""The themes of the pages that show our outputs, and what an older Safari lacks."""

import re

import pytest
from playwright.sync_api import expect

import apriori_lab as al
from apriori_lab.player.assets import EXERCISE, LAB, script, style_sheet
from apriori_lab.player.page import fragment

from .pages import D, more

LIGHT_INK, DARK_INK = "rgb(27, 34, 44)", "rgb(232, 236, 241)"


@pytest.fixture(scope="module")
def run():
    return al.apriori(D.nine_groceries(), min_count=2)


@pytest.fixture(scope="module")
def outputs(run):
    form = al.exercise("frequent_itemsets", 1)._repr_mimebundle_()["text/html"]
    return fragment(run._replay) + form + run.rules(0.9).sort_by("lift")._repr_html_()


@pytest.mark.parametrize(
    ("host", "system", "ink"),
    [
        ("<body>", "dark", LIGHT_INK),
        ('<body data-jp-theme-light="true">', "dark", LIGHT_INK),
        ('<body data-jp-theme-light="false">', "light", DARK_INK),
        ('<body class="vscode-dark">', "light", DARK_INK),
        ('<html theme="light">', "dark", LIGHT_INK),
        ('<html theme="dark">', "light", DARK_INK),
        ('<html class="al-page">', "light", LIGHT_INK),
        ('<html class="al-page">', "dark", DARK_INK),
        ('<html class="al-page" data-theme="light">', "dark", LIGHT_INK),
        ('<html class="al-page" data-theme="dark">', "light", DARK_INK),
    ],
)
def test_every_output_has_its_hosts_theme(page, outputs, host, system, ink):
    page.emulate_media(color_scheme=system)
    page.set_content(host + outputs)
    for root in "[data-step]", ".apriori-lab-exercise", ".al-browsing":
        expect(page.locator(root)).to_have_css("color", ink)
        expect(page.locator(root)).to_have_css(
            "color-scheme", "dark" if ink == DARK_INK else "light"
        )


def test_the_first_releases_palette_does_not_displace_ours(page, outputs):
    """Its colours are light-dark(), which an older Safari cannot read."""
    page.set_content(outputs + "<style>.apriori-lab,.al-browser{--al-ink:unknown(red)}</style>")
    for root in "[data-step]", ".al-browsing":
        expect(page.locator(root)).to_have_css("color", LIGHT_INK)


@pytest.mark.parametrize("name", ["player", "exercise", "homework", "browser", "lab"])
def test_a_style_sheet_keeps_to_safari_16_5(name):
    sheet = re.sub(r"/\*.*?\*/", "", style_sheet(name), flags=re.S)
    assert not re.findall(r'light-dark\(|sideways-|content:[^;]*/ "', sheet)
    blocks = []  # the heads of those that are open
    for head, mark in re.findall(r"\s*([^{};]*)([{};])", sheet):
        if mark == "{":
            nested = any(not outer.startswith("@") for outer in blocks)
            assert not (nested and head[0].isalpha()), f"{head} must start with &"
            blocks.append(head)
        elif mark == "}":
            blocks.pop()


def test_the_scripts_keep_to_safari_16_5():
    newer = (
        r"\.(?:groupBy|withResolvers|fromAsync|ariaDescription|checkVisibility|toArray"
        r"|union|intersection|difference|isSubsetOf|isSupersetOf|isDisjointFrom|fromBase64)\b"
        r"|\.(?:keys|values|entries)\(\)\s*\.(?!next)"
    )
    assert not re.findall(newer, script(*EXERCISE, *LAB, "embed", "widget", "browser", "homework"))


def test_corners_are_round_without_the_style_sheets_help(page, show, run):
    show(run).press("End")
    page.keyboard.press("ArrowLeft")
    boxes = page.locator(":is(.al-s-frequent, .al-s-pruned, .al-s-dot):not(.al-s-bare) > rect")
    radii = boxes.evaluate_all(
        "boxes => boxes.map((box) => [box.getAttribute('rx') + 'px', getComputedStyle(box).rx])"
    )
    assert radii
    assert [attribute for attribute, _ in radii] == [styled for _, styled in radii]


def test_no_full_screen_is_offered_where_there_is_none(page, show, run):
    page.add_init_script(
        "delete Document.prototype.fullscreenEnabled; delete Element.prototype.requestFullscreen"
    )
    player = more(show(run))
    expect(player.get_by_label("Zoom in")).to_be_visible()
    expect(player.get_by_label("Full screen")).to_be_hidden()
    player.press("f")

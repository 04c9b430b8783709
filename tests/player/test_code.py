"""Code: the Python that ran, in the offline page."""

import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

import apriori_lab as al
from apriori_lab.engine.steps import Line, Listing
from apriori_lab.player import page as pages
from apriori_lab.player.payload import Replay
from tests.helpers import step_of

from .pages import CELL, EVERY_KIND, assert_whole_function_shows, code_button, seek


@pytest.fixture
def run():
    return al.apriori(al.datasets.market_basket(), 0.6)


def with_python(run, line):
    """The run, as if one line of Python had made all of its steps."""
    board = run._board
    board.trace = replace(board.trace, steps=tuple(replace(s, python=line) for s in board.trace))
    run._replay = Replay(board.trace, lambda _: board)
    return run


def function(*body):
    lines = ["def f(emit):", *(f"    {line}" for line in body)]
    return Listing("f", **{str(number): line for number, line in enumerate(lines)})


@pytest.mark.parametrize("make", EVERY_KIND)
def test_each_function_shows_whole_and_moves_no_control(page, show, make):
    page.set_viewport_size(CELL)
    run = make()
    player = show(run)
    parts = player, code_button(player), player.get_by_label("Next step")
    code_button(player).click()
    player.get_by_role("button", name="Python").click()
    frame = [part.bounding_box() for part in parts]
    for step in {told.python.listing: i for i, told in enumerate(run.trace)}.values():
        seek(player, step)
        assert_whole_function_shows(player, run.trace[step].python)
        assert [part.bounding_box() for part in parts] == frame


def test_the_button_and_its_key_switch_both_ways(page, show, run):
    player, step = show(run), step_of(run, "judged")
    seek(player, step)
    button, lit = code_button(player), player.locator("[aria-current]")
    expect(button).to_have_attribute("aria-pressed", "false")
    button.press("Space")
    expect(button).to_have_attribute("aria-pressed", "true")
    expect(lit).to_have_text(run.trace[step].line)
    page.keyboard.press("p")
    expect(lit).to_have_text(run.trace[step].python.text)
    player.get_by_role("group", name="Python").focus()
    page.keyboard.press("c")
    expect(button).to_have_attribute("aria-pressed", "false")
    expect(button).to_be_focused()
    expect(lit).to_be_hidden()


def test_the_keys_survive_a_table_that_a_long_function_crowds_out(page, show, run):
    player = show(run)
    player.press("p")
    for step in [i for i, step in enumerate(run.trace) if step.in_story][1:13]:
        assert page.evaluate("document.activeElement.closest('.al-player') !== null")
        if player.locator("td").first.is_visible():
            player.locator("td").first.click(position={"x": 1, "y": 9})  # beside its itemset
        page.keyboard.press("ArrowRight")
        expect(player).to_have_attribute("data-step", str(step))


def test_the_largest_function_shows_whole(page, show):
    page.set_viewport_size(CELL)
    run = al.eclat([["a"]], min_count=2)  # whose picture leaves room beside it
    line = Line(function(*["x = " + "1 + " * 22 + "1000"] * 25), 25)
    assert len(line.listing.lines[-1]) == 100
    player = show(with_python(run, line))
    player.press("p")
    assert_whole_function_shows(player, line)


def test_in_a_narrow_window_the_panel_scrolls_to_the_lit_line(page, show, run):
    page.set_viewport_size({"width": 480, "height": 1600})
    player = show(with_python(run, Line(function(*["x = 1"] * 60), 60)))
    player.press("p")
    expect(player.locator("[aria-current]")).to_be_in_viewport(ratio=0.9)
    assert page.evaluate("document.documentElement.scrollWidth") <= 480


@pytest.mark.parametrize(
    ("theme", "muted"), [("light", "rgb(89, 99, 115)"), ("dark", "rgb(163, 173, 186)")]
)
def test_source_stays_text_and_an_event_site_is_muted(page, show, run, theme, muted):
    page.emulate_media(color_scheme=theme)
    body = "x = '</script><b>$y$</b> &amp; <!--'", "emit(E(x))", "if emit.details: emit(F(x))"
    line = Line(function(*body), 2)
    player = show(with_python(run, line))
    player.press("p")
    assert_whole_function_shows(player, line)
    expect(player.get_by_text("if emit.details")).to_have_css("color", muted)
    expect(player.locator(".al-reported")).to_have_text(line.listing.lines[1])


def test_with_no_source_there_is_no_button(show, run):
    player = show(with_python(run, None))
    player.press("c")
    player.press("p")
    expect(player.get_by_role("button", name="Python")).to_be_hidden()
    expect(player.locator("[aria-current]")).to_have_text(run.trace[0].line)
    with pytest.raises(ValueError, match="pseudocode"):
        run.figure(view="python")


def test_each_function_is_sent_once(run):
    sent = [source["title"] for source in json.loads(run._replay.payload)["functions"]]
    assert sorted(sent) == sorted(code.title for code in {s.python.listing for s in run.trace})


def test_the_outputs_of_the_first_release_are_left_to_their_own_script(page, run):
    """That script starts whatever this selector finds, and its data has another shape."""
    selector = '.apriori-lab > script[type="application/json"]'
    older = '<div class="apriori-lab"><script type="application/json">{"steps":[]}</script></div>'
    count = f"<script>window.found = document.querySelectorAll(`{selector}`).length</script>"
    page.set_content(older + pages.fragment(run._replay) + count)
    expect(page.locator("[data-step]")).to_have_count(1)
    expect(page.locator(selector)).to_have_count(1)
    assert page.evaluate("found") == 1


def test_the_styles_of_the_first_release_are_kept_to_its_own_outputs(page, run):
    rules = ".apriori-lab { & button { color: rgb(1, 2, 3) } } .apriori-lab .al-s-lit { }"
    older = f'<style>{rules}</style><div class="apriori-lab"><button>older</button></div>'
    page.set_content(pages.fragment(run._replay) + older)
    newer = page.locator(".apriori-lab[data-step]").get_by_label("Next step")
    expect(newer).not_to_have_css("color", "rgb(1, 2, 3)")
    expect(page.get_by_text("older")).to_have_css("color", "rgb(1, 2, 3)")

"""The offline page, in a real browser."""

from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

import apriori_lab as al
from apriori_lab.engine.scene import Box
from apriori_lab.render.pdf import Page
from apriori_lab.render.png import painted
from apriori_lab.render.theme import FOCUS
from tests.helpers import AWKWARD, step_of

from .pages import EVERY_KIND, at, more, seek

D = al.datasets


@pytest.fixture(scope="module")
def run():
    return al.apriori(D.lattice_exercise(), 0.3)


@pytest.mark.parametrize(
    ("size", "stops"),
    [
        ("phase", lambda step: step.size == 0),
        ("story", lambda step: step.size <= 1 and step.fold is None),
        ("decision", lambda step: step.size <= 1),
        ("comparison", lambda _: True),
    ],
)
def test_arrows_visit_exactly_the_steps_of_the_chosen_size(show, run, size, stops):
    player = more(show(run))
    player.get_by_label("Step size").select_option(size)
    expected = [i for i, step in enumerate(run.trace) if stops(step)][:18]
    seen = [at(player)]
    for _ in expected[1:]:
        player.press("ArrowRight")
        seen.append(at(player))
    assert seen == expected
    player.press("ArrowLeft")
    assert at(player) == expected[-2]


def story(run):
    return [i for i, step in enumerate(run.trace) if step.in_story]


def test_buttons_home_and_end(show, run):
    player, last = more(show(run)), len(run.trace) - 1
    for label, step in (
        ("Next step", story(run)[1]),
        ("Previous step", 0),
        ("Last step", last),
        ("First step", 0),
    ):
        player.get_by_label(label).click()
        assert at(player) == step
    for key, step in ("End", last), ("ArrowRight", last), ("Home", 0), ("ArrowLeft", 0):
        player.press(key)
        assert at(player) == step


def test_space_plays_at_the_chosen_speed_and_pauses(page, show, run):
    page.clock.install()
    player = show(run)
    page.clock.pause_at(4_000_000_000)
    more(player).get_by_label("Speed").select_option(label="4×")
    player.press("Space")
    page.clock.run_for(2100)
    assert at(player) == story(run)[5]
    player.press("Space")
    page.clock.run_for(5000)
    assert at(player) == story(run)[5]


@pytest.mark.parametrize("make", EVERY_KIND)
def test_any_seek_shows_that_step_and_moves_no_control(show, make):
    run = make()
    player = show(run)
    player.press("c")
    frame = player.bounding_box(), player.get_by_label("Next step").bounding_box()
    for step in (i * 37 % len(run.trace) for i in range(1, 14)):
        seek(player, step)
        assert player.locator("[aria-live]").text_content() == run.trace[step].text
        assert player.locator("li[aria-current]").text_content() == run.trace[step].line
        shapes = [s for scene in run._board.frames[step].stage.scenes for s in scene.shapes]
        looks = [shape.track.at(step) for shape in shapes if isinstance(shape, Box)]
        drawn = player.locator(".al-viewport g:not(.al-hidden) > text").all_text_contents()
        assert drawn == [look.content for look in looks if look.style]
        about = [s for s in shapes if set(s.track.at(step).style.split()) & set(FOCUS)]
        assert player.locator("[data-focus]").count() == len(about)
        assert (player.bounding_box(), player.get_by_label("Next step").bounding_box()) == frame


def test_pointing_shows_the_baskets_and_clicking_goes_to_the_decision(show, run):
    player = show(run)
    player.get_by_role("button", name="Lattice").click()
    node = player.locator(".al-viewport g[data-itemset]", has_text="bce").first
    node.hover()
    expect(player.get_by_role("status")).to_contain_text(
        "{b, c, e} is in 1 of the 10 baskets5b, c, d, e"
    )
    node.click()
    assert at(player) == step_of(run, "pruned")


def test_an_items_name_can_be_pointed_at(page, show):
    player = show(al.apriori(al.datasets.market_basket(), min_count=3))
    box = player.locator(".al-viewport text", has_text="Cola").last.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(player.get_by_role("status")).to_contain_text("{Cola} is in 2 of the 5 baskets")


def test_the_keys_survive_a_table_that_had_the_focus(page, show, run):
    player = show(run)
    player.press("c")
    player.locator("td").first.click()
    for _ in range(20):
        page.keyboard.press("ArrowRight")
    assert at(player) == story(run)[20]


def test_the_keyboard_can_point_too(page, show, run):
    player = show(run)
    player.get_by_label("Next step").click()
    page.keyboard.press("ArrowDown")
    expect(player.get_by_role("status")).to_contain_text("{a} is in 5 of the 10 baskets")
    page.keyboard.press("Enter")
    assert at(player) == step_of(run, "judged")


@pytest.mark.parametrize("miner", [al.apriori, al.fp_growth])
def test_names_show_as_typed(show, miner):
    player = show(miner([AWKWARD, AWKWARD[:3]], min_count=2))
    player.press("c")
    seek(player, 1)
    for name in AWKWARD:
        assert name in player.locator("[aria-live]").text_content()
        assert name in player.locator("table").text_content()


def test_dark_theme(page, show, run):
    player = show(run)
    expect(player).to_have_css("background-color", "rgb(255, 255, 255)")
    page.emulate_media(color_scheme="dark")
    expect(player).to_have_css("background-color", "rgb(22, 25, 29)")


@pytest.mark.parametrize(
    ("scheme", "options", "paper"),
    [("light", {}, 255), ("dark", {}, 22), ("dark", {"theme": "light"}, 255)],
)
def test_a_figure_follows_its_page_unless_it_has_a_theme(page, run, scheme, options, paper):
    page.set_content(f'<body style="color-scheme:{scheme}">{run.figure(**options).html()}')
    assert Image.open(BytesIO(page.locator("img").screenshot())).getpixel((1, 1))[0] == paper


def test_in_a_narrow_window_the_side_panel_moves_below(page, show, run):
    page.set_viewport_size({"width": 480, "height": 800})
    player = show(run)
    player.press("c")
    picture, side = (player.locator(part).bounding_box() for part in (".al-picture", ".al-side"))
    assert side["y"] >= picture["y"] + picture["height"]
    assert page.evaluate("document.documentElement.scrollWidth") <= 480


def test_a_wide_picture_keeps_its_text_readable_and_follows_the_action(page, show):
    page.emulate_media(reduced_motion="reduce")
    page.set_viewport_size({"width": 660, "height": 768})
    run = al.fp_growth(D.titanic(), 0.1)
    player = show(run)
    scale = "svg => svg.getScreenCTM().a"
    for nth in 0, 20, 40:
        seek(player, step_of(run, "node_created", nth))
        expect(player.locator("[data-focus].al-s-lit").first).to_be_in_viewport(ratio=0.9)
    assert 13 * player.locator(".al-viewport > svg").evaluate(scale) >= 12
    player.press("0")
    expect(player.locator(".al-viewport > svg")).to_be_in_viewport(ratio=0.99)


def test_a_large_run_says_that_it_is_coarse(show):
    player = show(al.apriori([range(12)] * 2, min_count=2))
    assert player.bounding_box()["height"] <= 536
    player.get_by_text("In outline").click()
    expect(player.get_by_text("replayed level by level")).to_be_visible()
    player.press("End")
    expect(player.locator("[aria-live]")).to_contain_text("4,095 frequent itemsets")


def test_a_link_opens_a_step_and_stepping_changes_the_link(page, show, run):
    player = show(run)
    page.goto(f"{page.url}#step=40")
    expect(player).to_have_attribute("data-step", "40")
    player.press("End")
    page.wait_for_url(f"**#step={len(run.trace) - 1}")


def test_a_saved_range_keeps_to_its_steps_and_size(page, run, tmp_path):
    first, last = run.step(level=1), run.step(level=2)
    page.goto(run.save(tmp_path / "x.html", start=first, stop=last, by="phase").as_uri())
    player = page.locator(".al-player")
    expect(player).to_be_focused()
    for key, step in (
        ("ArrowLeft", first),
        ("ArrowRight", run.step(level=2, phase="join")),
        ("End", last),
    ):
        page.keyboard.press(key)
        assert at(player) == step


def test_full_screen_fills_the_screen_with_larger_text(page, show, run):
    page.set_viewport_size({"width": 1920, "height": 1080})
    player = show(run)
    small = player.get_by_label("Next step").bounding_box()
    more(player).get_by_label("Full screen").click()
    page.wait_for_function("document.fullscreenElement?.style.zoom > 1")
    assert player.get_by_label("Next step").bounding_box()["height"] > 1.4 * small["height"]
    expect(player.get_by_label("Full screen")).to_be_in_viewport(ratio=1)


def assert_alike(svg, other):
    """They have the same words, and the same pixels but for the rounding of a moved shape."""
    words = ([*map(str.strip, ElementTree.fromstring(s).itertext())] for s in (svg, other))
    assert len({tuple(filter(None, each)) for each in words}) == 1
    pages = [
        Page(s, *(float(ElementTree.fromstring(s).get(side)) for side in ("width", "height")))
        for s in (svg, other)
    ]
    one, two = (image.convert("L") for image in painted(pages, 1, strict=False))
    assert one.size == two.size
    assert ImageChops.difference(one, two).getextrema()[1] < 80


def downloaded(page, kind):
    with page.expect_download() as download:
        more(page).get_by_label("Save this picture").select_option(kind)
    return download.value.path()


@pytest.mark.parametrize(
    ("make", "theme"),
    [
        (lambda: al.apriori(D.nine_groceries(), min_count=2), "light"),
        (lambda: al.fp_growth(D.fp_tree_example(), min_count=2), "dark"),
        (lambda: al.eclat(D.closed_example(), min_count=2).closed(), "light"),
        (lambda: al.eclat([[*AWKWARD, "var(--al-ink)"], AWKWARD[:2]], min_count=2), "dark"),
    ],
)
def test_the_saved_svg_is_the_figure_and_the_legend_is_the_figures(page, show, make, theme):
    run = make()
    page.emulate_media(color_scheme=theme)
    player, last = show(run), len(run.trace) - 1
    for step in last, 0, last // 3, 5 * last // 6:
        seek(player, step)
        figure = run.figure(step, theme=theme)
        assert_alike(downloaded(page, "SVG").read_text("utf-8"), figure.svg)
        legend = ElementTree.fromstring(figure.svg)[-1].findall("{*}text")
        labels = {entry.label for entry in figure.shot.stage.legend}
        listed = [node.text for node in legend if node.text in labels]
        assert player.locator(".al-entry").all_text_contents() == listed


def test_the_saved_png_has_the_pictures_colours(page, show, run):
    show(run).press("End")
    colours = Image.open(downloaded(page, "PNG")).convert("RGB").getcolors(10**6)
    assert (214, 233, 248) in [colour for _, colour in colours]  # a frequent node


def test_the_work_counters_share_a_line(show):
    player = more(show(al.apriori(D.nine_groceries(), min_count=2)))
    player.press("End")
    assert len({box.bounding_box()["y"] for box in player.locator(".al-work b").all()}) == 1
    assert player.locator(".al-work").bounding_box()["height"] < 20

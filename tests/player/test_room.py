"""A picture that shares its room: with the code, on a phone, and under a resting mouse."""

import pytest
from playwright.sync_api import expect

import apriori_lab as al
from tests.cases import case
from tests.helpers import step_of

from .pages import CELL, PHONE, seek, settle

CUT_NAMES = """viewport => {
  const room = viewport.getBoundingClientRect();
  return [...viewport.querySelectorAll(".al-s-bare[data-focus] text")].filter((text) => {
    const { left, right } = text.getBoundingClientRect();
    return [room.left, room.right].some((edge) => left < edge - 1 && edge + 1 < right);
  }).map((text) => text.textContent);
}"""


def groceries(miner):
    db, count = case("nine_groceries")
    return miner(db, min_count=count)


@pytest.mark.parametrize("key", "cp")
def test_under_the_picture_the_code_scrolls_to_its_lit_line(page, show, key):
    page.set_viewport_size(CELL)
    run = groceries(al.apriori)
    player = show(run)
    player.press(key)
    for step in step_of(run, "judged"), len(run.trace) - 1, step_of(run, "joined", -1):
        seek(player, step)
        expect(player.locator(".al-viewport > svg")).to_be_in_viewport(ratio=0.99)
        expect(player.locator("[aria-current]")).to_be_in_viewport(ratio=0.9)


def test_the_code_is_beside_the_picture_only_while_there_is_room(page, show):
    player = show(groceries(al.eclat))
    player.press("c")
    for width, beside in (1300, True), (930, False), (1300, True):
        page.set_viewport_size({"width": width, "height": 768})
        settle(page)
        picture, side = (player.locator(s).bounding_box() for s in (".al-picture", ".al-side"))
        assert (side["y"] == picture["y"]) == beside
        expect(player.get_by_text("drag to see the rest")).to_be_hidden()


@pytest.mark.parametrize(("miner", "kind"), [(al.eclat, "intersected"), (al.apriori, "joined")])
def test_a_phone_cuts_no_name_of_the_subject_and_fits_at_a_tap(page, show, miner, kind):
    page.set_viewport_size(PHONE)
    run = groceries(miner)
    player = show(run)
    for nth in 0, -3, -2, -1:
        seek(player, step_of(run, kind, nth))
        assert player.locator(".al-viewport").evaluate(CUT_NAMES) == []
    fit = player.get_by_role("button", name="Fit", exact=True)
    assert fit.bounding_box()["height"] >= 32
    fit.click()
    expect(player.locator(".al-viewport > svg")).to_be_in_viewport(ratio=0.99)
    player.get_by_role("button", name="Enlarge").click()
    expect(player.get_by_text("drag to see the rest")).to_be_visible()


def test_only_a_mouse_that_moves_opens_a_tooltip(page, show):
    page.emulate_media(reduced_motion="reduce")
    run = groceries(al.eclat).closed()
    player = show(run, step_of(run, "supersets_checked"))
    tip, place = player.locator(".al-tip"), player.locator("[data-itemset].al-s-lit").bounding_box()
    page.mouse.move(place["x"] + 4, place["y"] + 16)
    expect(tip).to_be_visible()
    page.keyboard.press("ArrowRight")
    page.wait_for_timeout(300)  # for the browser to notice what is under the mouse now
    expect(tip).to_be_hidden()
    page.mouse.move(place["x"] + 5, place["y"] + 16)
    expect(tip).to_be_visible()

"""The story and its folds, the choice of picture, and what moves, in the offline page."""

import pytest
from playwright.sync_api import expect

import apriori_lab as al
from tests.cases import case
from tests.helpers import step_of

from .pages import at, code_button, more, seek

ANIMATED = """(key) => {
  const root = document.querySelector(".al-player");
  root.dispatchEvent(new KeyboardEvent("keydown", { key }));
  const frames = root.getAnimations({ subtree: true }).map((a) => a.effect.getKeyframes()[0]);
  return ["opacity", "transform"].filter((name) => frames.some((frame) => name in frame));
}"""


@pytest.fixture(scope="module")
def run():
    return al.apriori(al.datasets.nine_groceries(), min_count=2)


def hash_tree(run, level):
    """The decisions in a level's fold."""
    return [
        i
        for i, step in enumerate(run.trace)
        if step.fold and step.fold.title and step.place.level == level and step.size <= 1
    ]


def test_a_fold_opens_for_its_level_and_closes_where_it_was_opened(show, run):
    start, inside = step_of(run, "joined", -1), hash_tree(run, 3)
    player = show(run, start)
    player.get_by_role("button", name="Open the hash tree").click()
    for step in inside[:4]:
        assert at(player) == step
        player.press("ArrowRight")
    player.get_by_role("button", name="Close the hash tree").click()
    assert at(player) == start
    player.press("O")
    seen = set()
    while at(player) > hash_tree(run, 2)[-1]:
        player.press("ArrowLeft")
        seen.add(at(player))
    assert seen.isdisjoint(hash_tree(run, 2))


def test_to_arrive_in_a_fold_opens_it(show, run):
    inside = hash_tree(run, 2)
    player = show(run, inside[5])
    player.press("ArrowRight")
    assert at(player) == inside[6]
    player.get_by_role("button", name="Close the hash tree").click()
    assert at(player) == max(i for i in range(inside[0]) if run.trace[i].in_story)
    player.press("ArrowRight")
    assert at(player) > inside[-1]


def test_the_bar_says_where_we_are(show):
    """Tan's tree has five items; they are mined from e to a."""
    run = al.fp_growth(al.datasets.fp_tree_example(), min_count=2)
    expect(show(run, run.step(suffix="d"))).to_contain_text("suffix 2 of 5")


def test_the_keys_survive_a_button_that_leaves(page, show):
    run = al.apriori(al.datasets.market_basket(), 0.6, counting="bitmaps")
    player = show(run)
    player.get_by_role("button", name="Open the first scan").click()
    for _ in range(len(run.trace)):
        page.keyboard.press("ArrowRight")
    assert at(player) == len(run.trace) - 1


def test_predict_skips_a_closed_fold_and_keeps_the_frame(page, show, run):
    inside = hash_tree(run, 2)
    player = show(run, inside[0] - 1)
    frame = player.bounding_box()
    player.get_by_role("button", name="Predict").click()
    for _ in range(2):
        player.press("ArrowRight")
        assert player.bounding_box() == frame
        player.get_by_role("button", name="Show me").click()
        assert run.trace[at(player)].event.kind == "judged"
    expect(player.get_by_role("alert")).to_have_text("✗ Passed.")
    expect(player.get_by_role("button", name="Open the hash tree")).to_be_visible()
    assert player.bounding_box() == frame


def test_the_choice_of_picture_and_what_is_opened_stay(show):
    run = al.apriori(al.datasets.lattice_exercise(), 0.3)
    player = show(run)
    parts = player, player.get_by_label("Next step"), code_button(player)
    other = list(run._board.frames[0].choices)[1]
    player.get_by_role("button", name=other).click()
    code_button(player).click()
    frame = [part.bounding_box() for part in parts]
    more(player)
    for _ in range(12):
        player.press("ArrowRight")
        title = run._board.frames[at(player)].choices[other].title
        expect(player.get_by_role("img", name=title)).to_be_visible()
        assert [part.bounding_box() for part in parts] == frame
    expect(player.get_by_text("Work so far")).to_be_visible()
    expect(player.locator("[aria-current]")).to_have_text(run.trace[at(player)].line)


def test_the_baskets_stay_put_and_stay_with_the_code(show, run):
    player, places = show(run), set()
    heading = player.locator("svg").get_by_text("Baskets", exact=True)
    for kind in "judged", "joined", "pruned":
        seek(player, step_of(run, kind))
        places.add(tuple(map(round, heading.bounding_box().values())))
    assert len(places) == 1
    player.press("C")
    expect(heading).to_be_in_viewport(ratio=1)


def test_a_single_step_moves_but_no_seek_and_no_held_key(page, show, run):
    show(run, step_of(run, "joined", -1) - 1)
    assert page.evaluate(ANIMATED, "ArrowRight") == ["opacity", "transform"]
    held = f"() => ['ArrowLeft', 'ArrowRight'].map({ANIMATED})"
    assert page.evaluate(held)[1] == []
    assert page.evaluate(ANIMATED, "End") == []
    page.emulate_media(reduced_motion="reduce")
    assert page.evaluate(ANIMATED, "ArrowLeft") == []


@pytest.mark.parametrize("key", "fF")
def test_either_case_of_a_key_works(page, show, run, key):
    show(run).press("Shift+F" if key == "F" else key)
    page.wait_for_function("document.fullscreenElement")


def test_a_clicker_steps_a_full_screen_player_whose_text_the_back_row_can_read(page, show, run):
    page.set_viewport_size({"width": 1920, "height": 1080})
    player = show(run)
    player.press("f")
    page.wait_for_function("document.fullscreenElement?.style.zoom > 1")
    story = [number for number, step in enumerate(run.trace) if step.in_story]
    for key, step in ("PageDown", story[1]), ("PageDown", story[2]), ("PageUp", story[1]):
        page.keyboard.press(key)
        expect(player).to_have_attribute("data-step", str(step))
    sizes = player.locator(".al-viewport text:visible").evaluate_all(
        "texts => texts.filter((t) => !t.hasAttribute('transform') && t.textContent)"
        ".map((t) => 13 * t.getBoundingClientRect().width / t.getBBox().width)"
    )
    assert min(sizes) >= 24


@pytest.mark.parametrize("name", ["breakfast", "weather", "nine_groceries"])
@pytest.mark.parametrize("miner", [al.apriori, al.fp_growth, al.eclat])
def test_a_small_runs_output_is_small_and_always_the_same(miner, name):
    db, count = case(name)
    output = miner(db, min_count=count)._repr_mimebundle_()
    assert sum(len(part.encode()) for part in output.values()) < 400_000
    if name == "nine_groceries":
        assert miner(db, min_count=count)._repr_mimebundle_() == output


def test_a_deck_goes_by_the_story(run, tmp_path):
    stop = run.step(level=1)
    run.save(tmp_path / "x.svg", stop=stop)
    assert len(list(tmp_path.glob("*.svg"))) == sum(s.in_story for s in run.trace[: stop + 1])

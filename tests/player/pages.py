"""Runs to show, and what several tests do with a player."""

import apriori_lab as al
from tests.helpers import COUNTINGS

D = al.datasets
EVERY_KIND = [
    *(lambda c=c: al.apriori(D.market_basket(), 0.6, counting=c) for c in COUNTINGS),
    lambda: al.fp_growth(D.fp_tree_example(), min_count=2),
    lambda: al.hash_tree(*D.hash_tree_example()),
    lambda: al.eclat(D.zaki_meira(), min_count=3),
    lambda: al.eclat(D.zaki_meira(), min_count=3).rules(0.8),
    lambda: al.eclat(D.closed_example(), min_count=2).closed(),
    lambda: al.eclat(D.closed_example(), min_count=2).maximal().recover(),
    lambda: al.ms_apriori(D.liu_seven(), {"Bread": 0.7, "Milk": 0.5}, default=0.25),
    lambda: D.market_basket().table("Milk", "Beer").replay(),
]
CELL = {"width": 930, "height": 768}  # the page gives a player what JupyterLab does on a laptop
PHONE = {"width": 390, "height": 844}
SLIDE_LINES = 30  # a signature, and a body of 25 lines


def at(player):
    return int(player.get_attribute("data-step"))


def more(player):
    """Open the options, if they are closed."""
    button = player.get_by_role("button", name="More", exact=True)
    if button.get_attribute("aria-pressed") == "false":
        button.click()
    return player


def seek(player, step):
    more(player).get_by_label("Step size").select_option(index=3)
    player.get_by_role("slider").fill(str(step))
    player.get_by_role("button", name="More", exact=True).click()


def settle(page):
    """Wait until the player has answered a change of size."""
    page.evaluate("async () => { for (const _ of '123') await new Promise(requestAnimationFrame) }")


def code_button(player):
    return player.get_by_role("button", name="Code", exact=True)


def assert_whole_function_shows(player, line):
    """The panel has the source and its lit line. Beside the picture, a slide's worth is whole."""
    panel = player.get_by_role("group", name="Python")
    assert panel.locator("li").all_text_contents() == list(line.listing.lines)
    lit = panel.locator("[aria-current=step]")
    assert lit.text_content() == line.listing.lines[line.position]
    assert lit.evaluate("node => parseFloat(getComputedStyle(node).fontSize)") >= 11
    assert panel.evaluate("node => node.scrollWidth <= node.clientWidth")
    beside = "al-code-under" not in player.get_attribute("class")
    needed = panel.locator("ol") if beside and len(line.listing.lines) <= SLIDE_LINES else lit
    inner, outer = needed.bounding_box(), player.locator(".al-side").bounding_box()
    assert outer["y"] <= inner["y"] <= outer["y"] + outer["height"] - inner["height"]

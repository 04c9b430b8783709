"""The table of results, in a real browser."""

from playwright.sync_api import expect

import apriori_lab as al
from tests.helpers import AWKWARD


def test_a_large_runs_results_can_be_searched_and_sorted(page):
    run = al.eclat([[*AWKWARD, *"abcdef"], AWKWARD[:2]], min_count=1)
    page.set_content(run._repr_mimebundle_()["text/html"])
    browser = page.locator(".al-browser")
    expect(browser.get_by_role("status")).to_contain_text("1 to 12 of 2,047")
    browser.get_by_label("Search").fill("牛奶, </SCRIPT>")
    expect(browser.get_by_role("status")).to_contain_text("of 512")
    for _ in range(2):
        browser.get_by_label("Sort by size").click()
    expect(browser.locator("tbody td").first).to_have_text("{</script>, 牛奶}")
    browser.get_by_label("Next page").click()
    expect(browser.get_by_role("status")).to_contain_text("13 to 24")


def test_picking_a_rule_opens_its_contingency_table(page):
    rules = al.eclat(al.datasets.tea_and_coffee(), 0.1).rules(0.7)
    page.set_content(rules.sort_by("lift")._repr_html_())
    page.get_by_label("Contingency table of {Tea} → {Coffee}").click()
    cells = page.locator(".al-picked td").all_text_contents()
    assert " ".join(cells) == "{Tea} 150 50 200 not {Tea} 650 150 800 all 800 200 1,000"

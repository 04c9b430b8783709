"""The table of results, in a real browser."""

import re
from fractions import Fraction

import pytest
from playwright.sync_api import expect

import apriori_lab as al
from apriori_lab.player import browser as table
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


EVERY_PAGE = """() => {
  const names = [], status = document.querySelector("[role=status]");
  for (let before; before !== status.textContent; ) {
    before = status.textContent;
    names.push(...[...document.querySelectorAll("tbody td:first-child")].map((c) => c.textContent));
    document.querySelector("[aria-label='Next page']").click();
  }
  return names;
}"""


def rules_and_keys():
    db = al.datasets.synthetic(200, 12, 4)
    rules = al.eclat(db, 0.05).rules(0.1)[:]
    keys = {
        "rule": lambda r: [[db.rank[i] for i in side] for side in (r.antecedent, r.consequent)],
        "count": lambda r: r.count,
        "support": lambda r: r.count,
        "confidence": lambda r: Fraction(r.count, db.count(r.antecedent)),
        "lift": lambda r: Fraction(r.count, db.count(r.antecedent) * db.count(r.consequent)),
    }
    return rules, list(rules), repr, keys


def itemsets_and_keys():
    db = al.datasets.synthetic(200, 12, 4)
    itemsets = al.eclat(db, 0.01).itemsets
    keys = {"itemset": lambda c: [db.rank[i] for i in c], "size": len, "count": db.count}
    given = sorted(itemsets, key=db.count, reverse=True)
    return itemsets, given, lambda c: f"{{{', '.join(c)}}}", keys


@pytest.mark.parametrize("most", [100_000, 180])
@pytest.mark.parametrize("make", [rules_and_keys, itemsets_and_keys])
def test_every_sort_gives_the_true_first_rows(page, monkeypatch, make, most):
    monkeypatch.setattr(table, "MOST_BROWSED", most)
    monkeypatch.setattr(table, "FEWEST_LEADING", 1)
    result, rows, name, keys = make()
    page.set_content(result._repr_html_())
    expect(page.get_by_role("status")).to_contain_text(f"1 to 12 of {len(rows):,}.")
    given = page.evaluate(EVERY_PAGE)
    held = len(given)
    assert held == len(rows) if most > len(rows) else 12 < held < most
    assert given == [name(row) for row in rows[:held]]
    for column, key in keys.items():
        for _ in "up", "down":
            page.get_by_label(f"Sort by {column}").click()
            down = page.locator("[aria-sort]").get_attribute("aria-sort") == "descending"
            expected = sorted(rows, key=key, reverse=down)[:held]
            assert page.evaluate(EVERY_PAGE) == [name(row) for row in expected]


def test_a_search_does_not_answer_for_rows_that_the_page_lacks(page, monkeypatch):
    monkeypatch.setattr(table, "MOST_BROWSED_BYTES", 1)
    page.set_content(al.eclat([range(10), range(9)], min_count=1).itemsets._repr_html_())
    searched = "only the first 100 of 1,023 in this order were searched"
    page.get_by_label("Search").fill("9")
    expect(page.get_by_role("status")).to_contain_text(f"No match so far: {searched}")
    page.get_by_label("Search").fill("0")
    expect(page.get_by_role("status")).to_contain_text(re.compile(f"at least [0-9]+: {searched}"))


def test_all_of_groceries_rules_are_searched(page, real_data):
    rules = al.eclat(al.read(real_data / "groceries.csv"), 0.001).rules(0.2)
    page.set_content(rules._repr_mimebundle_()["text/html"])
    status = page.locator(".al-browser").get_by_role("status")
    expect(status).to_have_text("1 to 12 of 25,022.")
    page.get_by_label("Sort by lift").click()
    expect(page.locator(".al-browser td").first).to_have_text(repr(rules.sort_by("lift")[0]))
    page.get_by_label("Search").fill("yogurt")
    expect(status).to_have_text(f"1 to 12 of {sum('yogurt' in repr(r) for r in rules):,}.")


def test_no_number_is_rounded_to_a_whole_one(page):
    rules = al.eclat([["a", "b"]] * 99_998 + [["a"], ["b"]], 0.5).rules(0.5)
    page.set_content(rules[:1]._repr_html_())
    numbers = ["99,998", "0.99998", "0.99999", "0.9999999999"]
    expect(page.locator(".al-browsing td:not(:first-child)")).to_have_text(numbers)


def test_a_long_name_is_found_by_its_middle(page):
    names = [f"{'x' * 40} {middle} {'y' * 40}" for middle in ("red", "green")]
    page.set_content(al.eclat([names], 1.0).rules(0.5)[:]._repr_html_())
    page.get_by_label("Search").fill("green")
    expect(page.get_by_role("status")).to_have_text("1 to 2 of 2.")


@pytest.mark.parametrize(
    ("search", "side", "wanted"),
    [
        ("whole milk yogurt", "either", lambda x, y: {"whole milk", "yogurt"} <= x | y),
        ("Yogurt and  whole mi", "antecedent", lambda x, y: {"whole milk", "yogurt"} <= x),
        ("milk", "consequent", lambda x, y: "milk" in y),
        ("mil", "consequent", lambda x, y: y & {"milk", "whole milk", "milk chocolate"}),
        ("milk chocolate", "either", lambda x, y: "milk chocolate" in x | y),
        ("{yogurt} -> {whole milk}", "either", lambda x, y: "yogurt" in x and "whole milk" in y),
        ("yogurt caviar", "either", lambda x, y: False),
    ],
)
def test_a_search_needs_no_commas_and_takes_a_side(page, search, side, wanted):
    rules = al.eclat([["milk", "whole milk", "milk chocolate", "yogurt"]], 1.0).rules(0)[:]
    page.set_content(rules._repr_html_())
    page.get_by_label("Search").fill(search)
    page.get_by_label("Side of the rule").select_option(side)
    expected = [repr(r) for r in rules if wanted(set(r.antecedent), set(r.consequent))]
    assert page.evaluate(EVERY_PAGE) == expected

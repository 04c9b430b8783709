"""A round of Predict, in the offline page."""

import pytest
from playwright.sync_api import expect

import apriori_lab as al
from tests.helpers import step_of


@pytest.fixture
def ask(page, show):
    """Open a run with Predict on, and go to the question before an event of some kind."""

    def ask(run, kind):
        show(run, step_of(run, kind) - 1)
        page.get_by_role("button", name="Predict").click()
        page.get_by_label("Next step").click()
        return page.locator("[aria-live]")

    return ask


def test_a_round_keeps_its_score_and_can_be_retried(page, ask):
    run = al.apriori(al.datasets.market_basket(), min_support=0.6)
    sentence, score = ask(run, "joined"), page.locator(".al-score")
    expect(sentence).to_have_text("Which candidate do {Beer} and {Bread} make, if any?")
    page.get_by_label("Your answer").fill("bread beer")
    page.keyboard.press("Enter")
    expect(score).to_have_text("1 of 1 right")
    expect(sentence).to_contain_text("{Beer, Bread}")
    page.keyboard.press("ArrowRight")
    page.get_by_role("button", name="none").click()
    expect(score).to_have_text("1 of 2 right")
    page.get_by_text("Retry").click()
    expect(score).to_have_text("0 of 0 right")


def test_the_python_marks_no_line_while_a_question_is_open(page, ask):
    run = al.apriori(al.Transactions.from_letters("ab ab ac ac"), min_count=2)
    sentence, marked = ask(run, "pruned"), page.locator("li:is(.al-lit, .al-reported)")
    shown = run.trace[int(page.locator(".al-player").get_attribute("data-step"))]
    for name in "Code", "Python", "Pseudocode", "Python":
        page.get_by_role("button", name=name, exact=True).click()
        expect(sentence).to_contain_text("Will {a, b, c} be pruned?")
        expect(marked.or_(page.locator("[aria-current]"))).to_have_count(0)
    assert page.locator(".al-python li").all_text_contents() == list(shown.python.listing.lines)
    page.get_by_role("button", name="Show me").click()
    expect(page.locator("[aria-current]")).to_contain_text("Pruned(")


def test_a_subset_can_be_clicked_and_nothing_gives_it_away(page, ask):
    run = al.apriori(al.Transactions.from_letters("ab ab ac ac"), min_count=2)
    expect(ask(run, "pruned")).to_contain_text("Will {a, b, c} be pruned?")
    assert int(page.locator(".al-player").get_attribute("data-step")) < step_of(run, "pruned")
    page.locator("svg text", has_text="bc").filter(has_not_text="a").first.click(force=True)
    expect(page.locator(".al-score")).to_have_text("1 of 1 right")

"""A round of Predict, in the offline page."""

import re

import pytest
from playwright.sync_api import expect

import apriori_lab as al
from tests.helpers import step_of
from tests.homework import case


@pytest.fixture
def ask(page, show):
    """Open a run with Predict on, and go to the question before an event of some kind."""

    def ask(run, kind, nth=0):
        show(run, step_of(run, kind, nth) - 1)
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


def shown(page, selector):
    return page.locator(f".al-viewport {selector}").locator("visible=true")


@pytest.mark.parametrize(
    ("make", "kind", "subject", "stale"),
    [
        (al.apriori, "judged", "candidate", "✓"),
        (al.apriori, "kept", "candidate", "both parents"),
        (al.eclat, "intersected", None, "parent"),
        (lambda *a, **k: al.eclat(*a, **k).closed(), "supersets_checked", "itemset", "^so "),
        (lambda *a, **k: al.eclat(*a, **k).rules(0.8), "rule_tested", None, "hold the antecedent"),
    ],
)
def test_a_question_has_no_mark_of_the_step_before(page, ask, make, kind, subject, stale):
    db, count = case("nine_groceries")
    run = make(db, min_count=count)
    page.emulate_media(reduced_motion="reduce")
    ask(run, kind, -1)
    expect(page.get_by_role("button", name="Show me")).to_be_visible()
    marks = (
        ":is(.al-s-lit, .al-s-dot-lit, .al-s-dot-faded, .al-s-lead, .al-s-wash:not(.al-s-name-lit))"
    )
    expect(shown(page, marks)).to_have_count(0)
    expect(shown(page, "text").filter(has_text=re.compile(stale))).to_have_count(0)
    expect(shown(page, ".al-s-dot").first).to_be_visible()
    assert shown(page, ".al-s-ring").count() <= 1
    if subject:
        items = getattr(run.trace[step_of(run, kind, -1)].event, subject)
        lit = " ".join(shown(page, ".al-s-name-lit").all_text_contents())
        assert set(lit.split()) == {word for item in items for word in item.split()}


def test_the_marks_come_back_when_the_question_is_left(page, ask):
    db, count = case("nine_groceries")
    ask(al.eclat(db, min_count=count), "intersected", 1)
    expect(shown(page, ".al-s-ring")).to_have_count(0)
    page.get_by_role("button", name="Predict").click()
    expect(shown(page, ".al-s-ring[data-itemset]")).to_have_count(3)
    expect(shown(page, "text").filter(has_text="intersection")).to_have_count(1)


def test_the_bitmaps_stay_and_the_last_and_goes(page, ask):
    ask(al.apriori(al.datasets.market_basket(), 0.6, counting="bitmaps"), "bitmap_counted", 1)
    expect(shown(page, ".al-s-cell").first).to_be_visible()
    expect(shown(page, ":is(.al-s-matched, .al-s-past)")).to_have_count(0)

"""A round of Predict, in the offline page."""

import random
import re
from collections import defaultdict

import pytest
from playwright.sync_api import expect

import apriori_lab as al
from apriori_lab.engine.questions import questions
from tests.cases import HOMEWORK, PRODUCTS, case
from tests.helpers import AWKWARD, letters, step_of
from tests.predictions import CASES, TOPICS, asked_in, items_of

from .answering import press

# Go to each question, enter an answer in its controls, and give what the page then says.
ENTER = """async (entries) => {
  const root = document.querySelector(".al-player");
  const press = (place, name) =>
    [...place.querySelectorAll("button")].find((node) => node.ariaLabel === name).click();
  const told = [];
  for (const [step, presses] of entries) {
    press(root, "Start again, with no score");
    history.replaceState(null, "", `#step=${step}`);
    dispatchEvent(new Event("hashchange"));
    press(root, "Previous step");
    press(root, "Next step");
    const form = root.querySelector(".al-form");
    for (const name of presses)
      if (typeof name === "number") {
        form.querySelector("input").value = name;
        form.querySelector("input").dispatchEvent(new Event("input"));
      } else if (name !== "Check" || form.firstChild) press(form, name);
    const verdict = root.querySelector(".al-verdict").textContent;
    told.push({ verdict, step: Number(root.dataset.step) });
  }
  return told;
}"""


@pytest.fixture
def ask(page, show):
    """Open a run with Predict on, and go to the question before an event of some kind."""

    def ask(run, kind, nth=0):
        show(run, step_of(run, kind, nth) - 1)
        press(page, "Predict")
        page.get_by_label("Next step").click()
        return page.locator("[aria-live]")

    return ask


def presses(question, answer):
    """The buttons to press, or the number to type."""
    if isinstance(answer, str):
        return [answer]
    if isinstance(answer, int):
        return [answer, "Check"]
    if question.field["kind"] == "branches":
        return [*(f"Branch {b} at depth {depth}" for depth, b in enumerate(answer)), "Check"]
    return [*answer, "Check"]


def wrong_answer(run, question, right, chance):
    """One that is close to a right one."""
    field, answer = question.field, min(right, key=str)
    if field["kind"] == "number":
        return answer + chance.choice([-1, 1])
    if field["kind"] == "branches":
        others = [(*answer[:-1], number) for number in field["numbers"]]
    elif field["kind"] == "choice":
        others = field["options"]
    else:
        offered = [items_of(run)[i] for i in field["offered"]]
        picked = set() if isinstance(answer, str) else set(answer)
        others = [
            *question.words,
            *(run._board.naming.db.itemset(picked ^ {item}) for item in offered),
        ]
        if field["kind"] == "path" and picked:
            others.append(answer[::-1])
    return chance.choice([other for other in others if other and other not in right])


@pytest.mark.parametrize("topic", TOPICS)
def test_every_kind_of_question_passes_when_right_and_fails_when_changed(page, show, topic):
    """Each topic has some homework, and as many seeds as it takes to meet every kind."""
    chance, met = random.Random(topic), set()
    homework = chance.sample(list(HOMEWORK), 2)
    for name in *homework, *CASES[len(HOMEWORK) :]:
        run, asked = asked_in(topic, name)
        kinds = defaultdict(list)
        for each in asked:
            kinds[each.kind, each.question.overruled].append(each)
        if not kinds or (name not in homework and kinds.keys() <= met):
            continue
        met |= kinds.keys()
        entries, expected = [], []
        names = {item: run._board.naming.name(item) for item in items_of(run)}
        for some in kinds.values():
            for _, step, question, right in chance.sample(some, min(2, len(some))):
                answers = chance.choice(sorted(right, key=str))
                answers = answers, wrong_answer(run, question, right, chance)
                for answer, sign in zip(answers, "✓✗", strict=True):
                    entries.append((step, [names.get(p, p) for p in presses(question, answer)]))
                    expected.append((sign, step + question.overruled))
        page.goto("about:blank")
        show(run)
        press(page, "Predict")
        told = page.evaluate(ENTER, entries)
        assert [(each["verdict"][:1], each["step"]) for each in told] == expected, name
        press(page, "Predict")
    assert met


@pytest.mark.parametrize("width", [976, 390])
def test_twelve_long_names_fit_and_leave_the_frame_and_the_picture(browser, tmp_path, width):
    names = sorted(PRODUCTS.split(", "), key=len)[-12:]
    baskets = [names, *(names[i : i + 3] for i in range(0, 12, 3))]
    phone = width < 640
    page = browser.new_page(viewport={"width": width, "height": 844}, has_touch=phone)
    for mine, kind in (al.fp_growth, "basket_sorted"), (al.apriori, "joined"):
        run = mine(baskets, min_count=2)
        step = step_of(run, kind, 0 if mine is al.fp_growth else -1)
        page.goto(f"{run.save(tmp_path / f'{kind}.html').as_uri()}#step={step - 1}")
        press(page, "Predict")
        player, bar = page.locator(".al-player"), page.locator(".al-controls")
        frame = player.bounding_box(), bar.bounding_box()
        page.get_by_label("Next step").click()
        expect(page.locator(".al-field button")).to_have_count(12)
        assert (player.bounding_box(), bar.bounding_box()) == frame
        overflow = (
            "node => [node.scrollHeight - node.clientHeight, node.scrollWidth - node.clientWidth]"
        )
        assert page.locator(".al-words").evaluate(overflow) == [0, 0]
        if phone:
            assert page.locator(".al-viewport").bounding_box()["height"] > 240
        else:
            assert frame[0]["height"] == 536
            expect(page.locator(".al-pans")).to_have_count(0)
        right = (
            run.trace[step].event.path if mine is al.fp_growth else run.trace[step].event.candidate
        )
        for name in *right, "Check":
            button = page.get_by_role("button", name=name, exact=True)
            button.tap() if phone else button.click()
        expect(page.get_by_role("alert")).to_contain_text("✓ Right")
        assert player.bounding_box() == frame[0]
    page.close()


def test_a_round_by_keyboard_keeps_its_score_and_can_be_retried(page, ask):
    run = al.apriori(al.datasets.market_basket(), min_support=0.6)
    sentence, score = ask(run, "joined"), page.locator(".al-score")
    expect(sentence).to_have_text("Which candidate do {Beer} and {Bread} make, if any?")
    for key in "Space", "Tab", "Enter", "Tab", "Tab", "Tab", "Enter":
        page.keyboard.press(key)
    expect(score).to_have_text("1 of 1 right")
    expect(page.get_by_role("alert")).to_have_text("✓ Right: {Beer, Bread}.")
    expect(sentence).to_have_text(run.trace[step_of(run, "joined")].text)
    page.keyboard.press("ArrowRight")
    press(page, "none")
    expect(score).to_have_text("1 of 2 right")
    expect(page.get_by_role("alert")).to_have_text("✗ You said “none”.")
    page.get_by_text("Retry").click()
    expect(score).to_have_text("0 of 0 right")
    page.reload()
    expect(score).to_have_text("0 of 0 right")


def test_answers_survive_a_reload_and_belong_to_their_run(page, ask, show):
    run = al.eclat(letters("ab ab ac"), min_count=2)
    ask(run, "intersected")
    page.keyboard.type("3\n")
    page.goto("about:blank")
    show(run)
    expect(page.locator(".al-score")).to_have_text("0 of 1 right")
    page.get_by_text("Resume").click()
    expect(page.get_by_role("alert")).to_have_text("✗ You said “3”.")
    page.goto("about:blank")
    show(al.eclat(letters("ab ab ab"), min_count=2))
    press(page, "Predict")
    expect(page.locator(".al-score")).to_have_text("0 of 0 right")


@pytest.mark.parametrize(
    "refusal",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no') } })",
        "Storage.prototype.setItem = () => { throw new Error('full') }",
    ],
)
def test_it_works_where_storage_is_refused(page, ask, refusal):
    page.add_init_script(refusal)
    ask(al.apriori(letters("ab ab ac"), min_count=2), "judged")
    press(page, "yes")
    page.keyboard.press("ArrowRight")
    press(page, "no")
    expect(page.locator(".al-score")).to_have_text("1 of 2 right")


@pytest.mark.parametrize(("typed", "sign"), [("2", "✓"), ("-2", "✗"), ("1/2", "✗"), ("2.5", "✗")])
def test_a_count_is_a_number_and_its_keys_are_not_the_players(page, ask, typed, sign):
    ask(al.eclat(letters("ab ab ac"), min_count=2), "intersected")
    page.keyboard.type(f"\nc{typed}\n")
    expect(page.get_by_role("alert")).to_contain_text(sign)
    expect(page.locator(".al-side")).to_be_hidden()


@pytest.mark.parametrize(
    ("pressed", "sign"),
    [("yes", "✓"), ("no", "✗"), ("c d", "✓"), ("a c d", "✓"), ("b c d", "✓"), ("a b c", "✗")],
)
def test_any_infrequent_subset_prunes(page, ask, pressed, sign):
    run = al.apriori(letters("abc abc abd abd"), min_count=2)
    expect(ask(run, "pruned", -1)).to_contain_text("Will {a, b, c, d} be pruned?")
    for name in pressed.split() + ["Check"] * (" " in pressed):
        press(page, name)
    expect(page.get_by_role("alert")).to_contain_text(sign)


def test_items_are_not_told_apart_by_their_characters(page, ask):
    ask(al.apriori([[1, 23], [3, 12]] * 2, min_count=2), "joined", 2)
    expect(page.locator("[aria-live]")).to_contain_text("{1} and {23}")
    for name in "3", "12", "Check":
        press(page, name)
    expect(page.get_by_role("alert")).to_have_text("✗ You said “{3, 12}”.")


def test_names_stay_text(page, ask):
    ask(al.fp_growth([AWKWARD[:2]] * 2, min_count=2), "basket_sorted")
    for name in AWKWARD[0], "Check":
        press(page, name)
    expect(page.get_by_role("alert")).to_have_text(f"✗ You said “⟨{AWKWARD[0]}⟩”.")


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
    expect(page.get_by_role("alert")).to_have_text("✓ Right: {b, c}.")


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
    question = questions(run._board)[step_of(run, kind, -1)]
    assert 1 <= shown(page, ".al-s-ring:not(.al-s-bare)").count() <= len(question.about)
    if subject:
        items = getattr(run.trace[step_of(run, kind, -1)].event, subject)
        lit = " ".join(shown(page, ".al-s-name-lit").all_text_contents())
        assert set(lit.split()) == {word for item in items for word in item.split()}


def test_a_count_to_recover_is_asked_over_its_supersets_and_is_in_neither_picture(page, ask):
    run = al.eclat(letters("abc abc ab ab ab"), min_count=2).closed().recover()
    page.emulate_media(reduced_motion="reduce")
    expect(ask(run, "recovered", 2)).to_contain_text("{a}")
    assert shown(page, ".al-s-badge").all_text_contents().count("5") == 1  # that of {a, b}
    press(page, "Supersets")
    texts = shown(page, "text").all_text_contents()
    assert [text for text in texts if re.search(r"\d|\+", text)] == ["+ b", "5", "+ c", "2"]


def test_the_lattice_keeps_no_edge_of_the_candidate_before(page, ask):
    ask(al.apriori(letters("abcd abcd"), min_count=2), "kept", 1)
    expect(page.locator(".al-viewport .al-s-trail")).to_have_count(0)
    press(page, "Show me")
    expect(page.locator(".al-viewport .al-s-trail")).not_to_have_count(0)


def test_the_marks_come_back_when_the_question_is_left(page, ask):
    db, count = case("nine_groceries")
    ask(al.eclat(db, min_count=count), "intersected", 1)
    expect(shown(page, ".al-s-ring[data-itemset]")).to_have_count(2)
    press(page, "Predict")
    expect(shown(page, ".al-s-ring[data-itemset]")).to_have_count(3)
    expect(shown(page, "text").filter(has_text="intersection")).to_have_count(1)


def test_the_bitmaps_stay_and_the_last_and_goes(page, ask):
    ask(al.apriori(al.datasets.market_basket(), 0.6, counting="bitmaps"), "bitmap_counted", 1)
    expect(shown(page, ".al-s-cell").first).to_be_visible()
    expect(shown(page, ".al-s-matched")).to_have_count(0)

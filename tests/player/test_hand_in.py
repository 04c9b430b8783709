"""A student fills in their page offline and hands it in, and the instructor marks it."""

from playwright.sync_api import expect

from apriori_lab.homework.plan import read_plan
from tests.homework.course import make, mark

from .answering import enter, key_of, press


def test_a_round_trip(page, tmp_path):
    homework = make(tmp_path, roster="id\nJosé\nother\n")
    tasks = read_plan(tmp_path / "hw.toml").questions("José")
    page.context.set_offline(True)
    page.goto((homework / "students" / "José.html").as_uri())
    forms, foot = page.locator(".apriori-lab-exercise"), page.locator("footer")
    for number, task in enumerate(tasks):
        answers = key_of(task)
        answers.pop("compared", None)
        enter(forms.nth(number), task, answers)
    expect(page.get_by_role("button", name="Check")).to_have_count(0)

    page.reload()
    with page.expect_download() as saving:
        press(foot, "Save my answers")
    expect(foot).to_contain_text("It has no answer to 3(b).")
    (tmp_path / "in").mkdir()
    saving.value.save_as(tmp_path / "in" / saving.value.suggested_filename)
    assert (tmp_path / "in" / "José-answers.json").stat().st_size < 2000
    marks, problems = mark(homework, tmp_path / "in", tmp_path)
    assert marks["José"] == ["12", "4", "2", "18"]
    assert problems == [["other", "", "Nothing was handed in."]]

    forms.first.get_by_role("spinbutton").first.fill("1")
    expect(foot).to_contain_text("Save again.")
    page.goto((homework / "students" / "other.html").as_uri())
    expect(foot.get_by_role("button")).to_be_visible()
    expect(page.locator(".al-chip")).to_have_count(0)

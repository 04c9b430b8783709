"""What a site's pages make of notebooks, and what the command refuses. None of it needs a build."""

from html.parser import HTMLParser

import nbformat
import pytest
from nbformat import v4

from apriori_lab.cli import main
from apriori_lab.render.files import fill
from apriori_lab.render.series import NotOursError
from apriori_lab.site import tools
from apriori_lab.site.building import as_series, build
from apriori_lab.site.course import Lesson, chosen_files, lessons_of
from apriori_lab.site.pages import Pages
from tests.player.jupyter import write_notebook


def page_of(*cells, name="week 1.ipynb", title="Data mining"):
    lessons = [
        Lesson(name, v4.new_notebook(cells=list(cells))),
        Lesson("b.ipynb", v4.new_notebook()),
    ]
    return Pages(title, lessons, ["my shop.csv"]).files(1)[lessons[0].page].partition("<header>")[2]


def tags(html):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(html)
    return found


def test_links_lead_to_pages_and_files_of_the_site():
    words = "[next](b.ipynb#Part-2) [data](my%20shop.csv) [far](https://example.org/b.ipynb)"
    links = {a.get("href") for _, a in tags(page_of(v4.new_markdown_cell(words)))}
    assert links >= {"b.html#Part-2", "edit/files/my%20shop.csv", "https://example.org/b.ipynb"}
    assert "edit/lab/index.html?path=week%201.ipynb" in links


def test_mathematics_and_attached_pictures_need_no_script():
    cell = v4.new_markdown_cell(r"$\frac{a}{b}$ ![](attachment:x.png) $\left(\frac$")
    cell.attachments = {"x.png": {"image/png": "AAAA"}}
    found = tags(page_of(cell))
    assert "mfrac" in dict(found)
    assert dict(found)["img"]["src"] == "data:image/png;base64,AAAA"


def test_code_titles_and_printed_text_stay_text():
    cell = v4.new_code_cell('print("<blink>")', outputs=[v4.new_output("stream", text="<blink>")])
    html = page_of(cell, v4.new_code_cell("al.quiz(('Q', 42))"), title="<blink>")
    assert "blink" not in dict(tags(html))
    assert html.count("&lt;blink&gt;") == 3
    assert html.index("<details>") < html.index("42")


def test_a_removed_cell_is_not_on_the_page():
    cell = v4.new_markdown_cell("Press Shift+Enter", metadata={"tags": ["remove-cell"]})
    assert "Shift" not in page_of(cell)


def test_a_notebook_runs_beside_copies_and_its_error_is_one_line(tmp_path):
    (tmp_path / "data.txt").write_text("tea")
    write_notebook(tmp_path / "a.ipynb", "print(open('data.txt').read()); open('data.txt', 'w')")
    write_notebook(tmp_path / "b.ipynb", "x = 1", "x / 0")
    (tmp_path / ".hidden").write_text("a key")
    files = chosen_files([tmp_path])
    assert [file.name for file in files] == ["a.ipynb", "b.ipynb", "data.txt"]
    lessons = lessons_of(files)
    assert next(lessons).notebook.cells[0].outputs[0].text == "tea\n"
    assert (tmp_path / "data.txt").read_text() == "tea"
    assert nbformat.read(tmp_path / "a.ipynb", 4).cells[0].outputs == []
    with pytest.raises(ValueError, match=r"^In b.ipynb, code cell 2 raised ZeroDivisionError"):
        next(lessons)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("absent.ipynb", "no file or folder"),
        ("Lab.ipynb", "of its own"),
        ("broken.ipynb", "not a notebook"),
    ],
)
def test_a_bad_notebook_is_refused_before_any_work(tmp_path, monkeypatch, name, message):
    monkeypatch.setattr(tools, "PROGRAMS", ())
    for present in "Lab.ipynb", "broken.ipynb":
        (tmp_path / present).write_text("{")
    with pytest.raises(SystemExit, match=message):
        main(["site", str(tmp_path / name), "-o", str(tmp_path / "public")])
    assert not (tmp_path / "public").exists()


def test_a_missing_tool_is_one_line(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match=r"^apriori-lab: A site needs node.*Install Node.js.$"):
        main(["site", "-o", str(tmp_path)])
    monkeypatch.setattr(tools, "find_spec", lambda _: None)
    with pytest.raises(SystemExit, match=r'pip install "\.\[site\]"$'):
        main(["site", "-o", str(tmp_path)])


def test_a_new_build_replaces_the_last_one_and_nothing_else(tmp_path):
    (tmp_path / "CNAME").write_text("mine")
    first = {"index.html": b"1", "edit/files/key.ipynb": b"withdrawn"}
    fill(tmp_path, as_series(first, tmp_path))
    fill(tmp_path, as_series({"index.html": b"2"}, tmp_path))
    left = {file.name: file.read_text() for file in tmp_path.rglob("[!.]*") if file.is_file()}
    assert left == {"CNAME": "mine", "index.html": "2"}
    (tmp_path / "index.html").write_text("edited")
    with pytest.raises(NotOursError, match=r"index\.html was edited"):
        build([], "Data mining", tmp_path, False, print)

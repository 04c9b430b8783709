"""What works, and what is said, where the heavy libraries are absent."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from IPython.core.formatters import DisplayFormatter

import apriori_lab as al

HEAVY = [
    *("matplotlib", "pandas", "PIL", "pypdfium2", "typst", "pptx", "graphviz", "jupyterlab"),
    "python_calamine",
]
GIVEN = """
import apriori_lab as al

baskets = [["tea", "<b>M&M's", "牛奶"], ["tea", "<b>M&M's"], ["tea", "牛奶"], ["whole milk"]]
run = al.apriori(baskets, min_count=2)
plain = al.apriori(al.datasets.market_basket(), min_count=3)
"""
WITH_A_PREVIEW = [
    "run",
    "run.rules(0.5)",
    "al.fp_growth(baskets, min_count=2)",
    "run.why({'tea', '牛奶'})",
    "run.figure(level=2)",
    "run.db.table({'tea'}, {'牛奶'})",
]
WITHOUT_A_PREVIEW = [
    "run.db",
    "run.itemsets",
    "run.worked()",
    "al.compare(baskets, min_count=2)",
    "al.exercise('apriori', seed=3)",
    "al.quiz(('How many scans?', 3))",
    "al.quiz(('How many scans?', 3)).check('4')",
]


def without(modules, code, folder):
    """What some code prints as JSON, in a Python that cannot import those modules."""
    root = str(Path(al.__file__).parents[1])
    start = f"import json, sys; sys.path.insert(0, {root!r}); "
    start += f"sys.modules.update(dict.fromkeys({modules!r}))"
    command = [sys.executable, "-X", "utf8", "-c", f"{start}\n{GIVEN}\n{code}"]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    assert "Traceback" not in done.stdout + done.stderr
    return json.loads(done.stdout)


def shown_without(modules, expressions, folder):
    code = f"""
from IPython.core.formatters import DisplayFormatter
print(json.dumps([DisplayFormatter().format(eval(each))[0] for each in {expressions!r}]))
"""
    return without(modules, code, folder)


def shown(expression):
    names = {}
    exec(GIVEN, names)
    return DisplayFormatter().format(eval(expression, names))[0]


def refusals(modules, statements, folder):
    """The message of each statement, or None if it works."""
    code = f"""
def refusal(statement):
    try:
        exec(statement)
    except ValueError as error:
        return str(error)
print(json.dumps(list(map(refusal, {statements!r}))))
"""
    return without(modules, code, folder)


def test_an_output_lacks_only_its_preview(tmp_path):
    expressions = WITH_A_PREVIEW + WITHOUT_A_PREVIEW
    outputs = shown_without(HEAVY, expressions, tmp_path)
    for expression, light in zip(expressions, outputs, strict=True):
        full = shown(expression)
        assert bool(full.pop("image/png", None)) == (expression in WITH_A_PREVIEW), expression
        assert light == full, expression
        assert "text/html" in light, expression


@pytest.mark.parametrize("module", ["typst", "pypdfium2", "PIL"])
def test_a_preview_needs_all_of_its_painters(module, tmp_path):
    (output,) = shown_without([module], ["run"], tmp_path)
    assert set(output) == {"text/plain", "text/html"}


def test_a_preview_does_without_matplotlibs_search_for_fonts(tmp_path):
    (output,) = shown_without(["matplotlib"], ["run"], tmp_path)
    assert "image/png" in output


def test_slides_show_as_svg_and_a_growth_as_its_table(tmp_path):
    expressions = ["run.slides(stop=3, by='decision')", "al.lecture('Week 5', run.figure())"]
    expressions.append("al.growth('width', [3, 4])")
    deck, lecture, growth = outputs = shown_without(HEAVY, expressions, tmp_path)
    for expression, output in zip(expressions, outputs, strict=True):
        assert output["text/plain"] == shown(expression)["text/plain"]
    for slides in deck, lecture:
        count = int(slides["text/plain"].split()[0])
        assert slides["text/html"].count('<img src="data:image/svg+xml') == count
        assert "<b>" not in slides["text/html"]
    assert set(growth) == {"text/plain"}


def test_the_lab_the_widgets_and_a_check_work(tmp_path):
    code = """
from tests.lab.asking import ask, choose, form, upload

bench = al.Lab()._bench
upload(bench, "shop.csv", b"tea,jam\\ntea,jam\\ntea,whole milk\\n")
form(bench, "type", text="tea, jam\\ntea, jam\\ntea, whole milk")
choose(bench, count=2)
panes = [ask(bench, "pane", kind="replay", narrow=True)]
for kind in "contingency", "derivation":
    panes.append(ask(bench, "pane", kind=kind, narrow=True, row=[[0], [1]]))
al.Workbench(), run.widget()
checked = al.check("apriori_gen", lambda _: [])._repr_html_()
print(json.dumps([list(map(sorted, panes)), checked]))
"""
    panes, checked = without(HEAVY, code, tmp_path)
    assert panes == [["player", "step"], ["html"], ["player", "step"]]
    assert "apriori_gen" in checked


def test_a_format_names_what_it_lacks_and_writes_nothing(tmp_path):
    painters = "needs the Python packages typst, pypdfium2, Pillow, which are not installed."
    pdf = "Making a PDF needs the Python package typst, which is not installed."
    expected = {
        "run.save('a.pdf')": pdf,
        "run.figure().save('a.pdf')": pdf,
        "run.worked().save('a.pdf')": pdf,
        "al.exercise('eclat').save('a.pdf')": pdf,
        "run.save('a.png')": f"Making a PNG {painters}",
        "run.figure().save('a.png')": f"Making a PNG {painters}",
        "run.save('a.gif')": f"Making a GIF {painters}",
        "run.save('a.pptx')": "Making a PowerPoint file needs the Python package python-pptx, "
        "which is not installed.",
        "run.figure().save('a.dot')": "Making a DOT graph needs the Python package graphviz, "
        "which is not installed.",
        "run.figure().save('a.tex')": "Finding a font for '奶' needs the Python package "
        "matplotlib, which is not installed.",
    }
    assert refusals(HEAVY, list(expected), tmp_path) == list(expected.values())
    assert list(tmp_path.iterdir()) == []


def test_the_other_formats_need_none_of_them(tmp_path):
    names = "a.html", "a.tex", "a.svg", "a.jsonl"
    statements = [f"plain.save({name!r}, stop=2)" for name in names]
    statements.append("plain.worked().save('a.md')")
    assert set(refusals(HEAVY, statements, tmp_path)) == {None}
    assert {".html", ".tex", ".svg", ".jsonl", ".md"} <= {f.suffix for f in tmp_path.iterdir()}


def test_a_workbook_names_its_reader(tmp_path):
    (tmp_path / "shop.xlsx").write_bytes(b"PK")
    (refusal,) = refusals(HEAVY, ["al.read('shop.xlsx')"], tmp_path)
    assert "Reading a workbook needs the Python package python-calamine" in refusal


def test_homework_without_typst_is_one_line_and_no_folder(tmp_path):
    code = """
from pathlib import Path
from tests.homework.course import make
try:
    make(Path())
except SystemExit as stop:
    print(json.dumps(stop.code))
"""
    line = "apriori-lab: Making a PDF needs the Python package typst, which is not installed."
    assert without(["typst"], code, tmp_path) == line
    assert not (tmp_path / "hw").exists()

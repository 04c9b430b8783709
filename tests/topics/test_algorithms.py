"""Every algorithm fits a slide, and knows nothing of what watches over it."""

import ast
from pathlib import Path

import pytest

import apriori_lab

FILES = sorted(Path(apriori_lab.__file__).parent.glob("topics/*/algorithm.py"))
MOST_LINES = 25
UNKNOWN = {"guard", "limits", "progress"}  # modules, and names that are imported from any module

each_file = pytest.mark.parametrize("file", FILES, ids=lambda file: file.parent.name)


def body_lengths(source):
    """Each function's lines after its signature: docstring, comments, blanks and all."""
    lines = source.splitlines()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.FunctionDef):
            first = node.body[0].lineno
            while lines[first - 2].strip().startswith(("#", "@")):
                first -= 1
            yield node.name, node.end_lineno - first + 1


def imported(source):
    """Every word of every import, at any depth, in lower case."""
    paths = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            paths += [alias.name for alias in node.names]
        if isinstance(node, ast.ImportFrom) and node.module:
            paths.append(node.module)
    return {word for path in paths for word in path.lower().split(".")}


@each_file
def test_no_function_is_too_long_for_a_slide(file):
    lengths = body_lengths(file.read_text("utf-8"))
    assert [(name, n) for name, n in lengths if n > MOST_LINES] == []


@each_file
def test_no_algorithm_imports_the_guard_the_limits_or_progress(file):
    assert imported(file.read_text("utf-8")) & UNKNOWN == set()


def test_the_checks_see_what_they_look_for():
    source = (
        "from ... import limits\n"
        "def outer(\n"
        "    x,\n"
        "):\n"
        "    # a comment\n"
        "    from ...engine.guard import LIMIT\n"
        "\n"
        "    def inner():\n"
        "        import apriori_lab.data.progress\n"
    )
    assert FILES
    assert dict(body_lengths(source)) == {"outer": 5, "inner": 1}
    assert imported(source) >= UNKNOWN

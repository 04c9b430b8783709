"""nbval runs the lessons themselves. These tests check that it would notice a fault."""

import json
import os
import subprocess
import sys
from pathlib import Path
from shutil import copy, copytree

import nbformat
import pytest
from nbclient import NotebookClient

from tests.player.jupyter import write_notebook

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize(
    ("lesson", "module", "right", "wrong"),
    [
        (
            "*-lattice",
            "topics/apriori/algorithm.py",
            "if count >= min_count:",
            "if count > min_count:",
        ),
        ("*-fp-growth", "topics/fp_growth/algorithm.py", "item, 0) + count", "item, 0) + 1"),
        ("*-hash-tree", "topics/hash_tree/narration.py", "is passed over", "is checked again"),
    ],
)
def test_nbval_fails_when_an_algorithm_is_wrong(tmp_path, lesson, module, right, wrong):
    source = copytree(ROOT / "apriori_lab", tmp_path / "apriori_lab") / module
    source.write_text(source.read_text("utf-8").replace(right, wrong), "utf-8")
    copy(ROOT / "notebooks" / "conftest.py", tmp_path)
    notebook = copy(next(ROOT.glob(f"notebooks/{lesson}.ipynb")), tmp_path)
    result = subprocess.run(
        [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "-x", notebook],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 1
    assert "mismatch 'text/plain'" in result.stdout


def test_an_instructors_notebook_passes_with_no_set_up(tmp_path):
    path = tmp_path / "mine.ipynb"
    start = "import apriori_lab as al\nrun = al.apriori(al.datasets.market_basket(), 0.6)\nrun"
    shown = "run.figure(level=2)", "run.widget()", "run.why('Cola')", "al.exercise('rules')"
    write_notebook(path, start, *shown, "al.Lab()")
    nbformat.write(NotebookClient(nbformat.read(path, as_version=4)).execute(), path)
    command = [sys.executable, "-m", "pytest", "--nbval", path.name]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "6 passed" in result.stdout


@pytest.mark.parametrize("path", sorted(ROOT.glob("notebooks/*.ipynb")), ids=lambda path: path.stem)
def test_a_committed_lesson_has_previews_and_no_player(path):
    text = path.read_text("utf-8")
    outputs = [
        o.get("data", {}) for cell in json.loads(text)["cells"] for o in cell.get("outputs", [])
    ]
    assert any("image/png" in data for data in outputs)
    assert "<script" not in text
    assert len(text) < 250_000

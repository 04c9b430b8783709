import re
import subprocess
import sys
from pathlib import Path

import matplotlib
import pytest

import apriori_lab as al

ROOT = Path(__file__).parents[1]
EXAMPLES = {
    path.name: "\n".join(re.findall(r"```python\n(.*?)```", path.read_text("utf-8"), re.DOTALL))
    for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}


@pytest.mark.parametrize("page", [page for page, code in EXAMPLES.items() if code])
def test_the_examples_run_and_write_the_files_that_they_name(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    matplotlib.use("agg")
    exec(compile(EXAMPLES[page], page, "exec"), {})
    named = re.findall(r'\.save\("([^"]+)"', EXAMPLES[page])
    assert {path.name for path in tmp_path.iterdir()} >= set(named)


def test_the_gallery_is_up_to_date(tmp_path):
    subprocess.run([sys.executable, ROOT / "docs" / "gallery.py", tmp_path], check=True)
    made = {path.relative_to(tmp_path) for path in tmp_path.rglob("*.*")}
    assert len(made) == 1 + len(list(ROOT.glob("docs/gallery/*")))
    for path in made:
        assert (tmp_path / path).read_bytes() == (ROOT / "docs" / path).read_bytes(), path


def test_every_public_name_is_listed_and_has_a_docstring():
    listing = (ROOT / "docs" / "api.md").read_text("utf-8")
    for name in al.__all__:
        assert f"`{name}`" in listing
        assert getattr(al, name).__doc__

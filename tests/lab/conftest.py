import pytest


@pytest.fixture(autouse=True)
def beside_a_notebook(tmp_path, monkeypatch):
    """The Lab keeps files in the working folder."""
    monkeypatch.chdir(tmp_path)

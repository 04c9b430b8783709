from pathlib import Path

import pytest

from apriori_lab.cli import copy_lessons, main


def test_lessons_are_copied_but_never_over_an_edit(tmp_path):
    folder = tmp_path / "my lessons"
    first, second, *_ = copied = copy_lessons(folder)
    committed = (Path(__file__).parents[1] / "notebooks").glob("*.ipynb")
    assert [path.name for path in copied] == sorted(path.name for path in committed)
    first.write_text("my notes")
    second.unlink()
    assert copy_lessons(folder) == [second]
    assert first.read_text() == "my notes"


def test_a_folder_that_cannot_be_made_is_one_line(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SystemExit, match="cannot copy the lessons"):
        main(["--folder", str(tmp_path / "file")])


def test_a_stray_word_is_not_passed_on(capsys):
    with pytest.raises(SystemExit):
        main(["lessons"])
    assert "--folder lessons" in capsys.readouterr().err

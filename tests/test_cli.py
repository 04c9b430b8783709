import subprocess
import sys
from pathlib import Path

import pytest

from apriori_lab.cli import main
from apriori_lab.cli.lessons import copy_lessons


def test_lessons_are_copied_but_never_over_an_edit(tmp_path):
    folder = tmp_path / "my lessons"
    first, second, *_ = copied = copy_lessons(folder)
    committed = (Path(__file__).parents[1] / "notebooks").glob("*.*")
    assert [path.name for path in copied] == sorted(
        path.name for path in committed if path.suffix != ".py"
    )
    first.write_text("my notes")
    second.unlink()
    assert copy_lessons(folder) == [second]
    assert first.read_text() == "my notes"


def test_a_folder_that_cannot_be_made_is_one_line(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SystemExit, match="cannot copy the lessons"):
        main(["--folder", str(tmp_path / "file")])


def test_a_stray_word_is_not_passed_on():
    with pytest.raises(SystemExit, match="--folder lessons"):
        main(["lessons"])


@pytest.mark.parametrize(
    ("words", "file", "has"),
    [
        ("market_basket --min-support 60% --by phase", "x.html", 'data-size="0"'),
        ("fp-tree-example --algorithm fp-growth --min-count 2 --suffix e", "x.svg", "tree of {e}"),
        ("zaki_meira --algorithm eclat --diffsets --min-count 3 --worked", "x.md", "diffset"),
        ("hash_tree_example --algorithm hash-tree --step -1", "x.svg", "6 comparisons saved"),
        ("liu_seven --algorithm ms-apriori --min-support 0.25", "x.jsonl", "seeds_chosen"),
        ("closed_example --algorithm closed --recover --min-count 2", "x.tex", "nothing was lost"),
        ("closed_example --algorithm maximal --min-count 2", "x.dot", "abc"),
        (
            "all_electronics --algorithm rules --min-count 2 --min-confidence 0.7",
            "x.html",
            "6 rules",
        ),
        (
            "tea_and_coffee --algorithm table --sides Tea Coffee --step -1",
            "x.svg",
            "lift is 0.9375",
        ),
    ],
)
def test_trace(tmp_path, words, file, has):
    main(["trace", *words.split(), "-o", str(tmp_path / file)])
    assert has in (tmp_path / file).read_text("utf-8")


def test_mine_writes_rules_that_a_spreadsheet_takes_as_text(tmp_path):
    data, rules = tmp_path / "b.csv", tmp_path / "rules.csv"
    data.write_text("=1+1,café\n=1+1,café\ncafé\n", "utf-8")
    main(["mine", str(data), "--min-support", "50%", "--min-confidence", "0.9", "-o", str(rules)])
    assert rules.read_text("utf-8-sig").splitlines()[1:] == [f"{{=1+1}},{{café}},2,{2 / 3},1.0,1.0"]
    with pytest.raises(SystemExit, match="over the data"):
        main(["mine", str(data), "--min-count", "1", "-o", str(data)])


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("trace nothing.csv --min-count 2 -o x.pdf", "no file"),
        ("trace market_basket -o x.pdf", "exactly one threshold"),
        ("trace market_basket --min-count 2", "required"),
        ("trace market_basket --min-count 2 --diffsets -o x.pdf", "not an option of apriori"),
        ("trace market_basket --min-count 2 -o x.doc", "must end in"),
        ("mine market_basket --min-support 60", "60%"),
    ],
)
def test_an_error_is_one_line_and_a_failing_status(tmp_path, words, message):
    command = [sys.executable, "-m", "apriori_lab", *words.split()]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert message in result.stderr
    assert list(tmp_path.iterdir()) == []

import os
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
        ("market_basket --min-support 60% --by phase", "x.html", 'data-by="phase"'),
        ("fp-tree-example --algorithm fp-growth --min-count 2 --suffix e", "x.svg", "tree of {e}"),
        ("zaki_meira --algorithm eclat --diffsets --min-count 3 --worked", "x.md", "diffset"),
        ("hash_tree_example --algorithm hash-tree --step -1", "x.svg", "6 comparisons saved"),
        ("liu_seven --algorithm ms-apriori --min-support 0.25", "x.jsonl", "seeds_chosen"),
        ("closed_example --algorithm closed --recover --min-count 2", "x.tex", "nothing was lost"),
        ("market_basket --min-count 3 --level 2 --rename Diapers Nappies", "x.svg", "Nappies"),
        ("market_basket --min-count 3 --by lecture", "x.tex", "Apriori › Baskets"),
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


@pytest.mark.parametrize(
    ("words", "has"),
    [
        ("--diffsets", "diffsets"),
        ("--order rarest_first", "rarest first"),
        ("--shortcuts", "shortcuts"),
        ("--algorithm apriori --shortcuts", "shortcuts"),
        ("--algorithm fp-growth --shortcuts", "shortcuts"),
        ("--algorithm apriori --counting naive", "counting: naive"),
        ("--algorithm fp-growth --order Milk,Bread,Beer,Diapers", "order Milk, Bread"),
    ],
)
def test_mine_takes_an_algorithms_own_options(capsys, words, has):
    main(["mine", "market_basket", "--min-count", "3", *words.split()])
    result, settings = capsys.readouterr()
    assert has in settings
    assert "8 itemsets" in result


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
        ("mine market_basket --min-count 2 --leaf-size 2", "--leaf-size is not an option of eclat"),
    ],
)
def test_an_error_is_one_line_and_a_failing_status(tmp_path, words, message):
    command = [sys.executable, "-m", "apriori_lab", *words.split()]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert message in result.stderr
    assert list(tmp_path.iterdir()) == []


def test_no_input_is_written_over(tmp_path):
    data, minimums, link = tmp_path / "b.csv", tmp_path / "mis.tex", tmp_path / "link.svg"
    data.write_text("a,b\na,b\na\n")
    minimums.write_text("MIS(rest) = 0.5\n")
    os.link(data, link)
    words = ["trace", str(data), "--algorithm=ms-apriori", f"--minimums={minimums}", "--step=0"]
    for output in minimums, link:
        with pytest.raises(SystemExit, match="over the data"):
            main([*words, "-o", str(output)])
    assert (data.read_text(), minimums.read_text()) == ("a,b\na,b\na\n", "MIS(rest) = 0.5\n")


def fill(folder, options):
    """Run `exercise`, and return what the folder then shows."""
    main(["exercise", "lattice", "--format=md", *options.split(), "-o", str(folder)])
    return shown_in(folder)


def shown_in(folder):
    return {file.name: file.read_bytes() for file in folder.glob("[!.]*")}


@pytest.mark.parametrize("again", ["--seed 1 --variants 3", "--variants 1"])
def test_a_rerun_over_untouched_sheets_leaves_no_mix(tmp_path, again):
    fill(tmp_path / "used", "--variants 3")
    assert fill(tmp_path / "used", again) == fill(tmp_path / "fresh", again)


def test_the_same_sheets_in_two_formats_share_a_folder(tmp_path):
    both = fill(tmp_path / "a", "") | fill(tmp_path / "b", "--format tex")
    assert fill(tmp_path / "a", "--format tex") == both


@pytest.mark.parametrize("name", ["key-01.md", "key-02.md", "sheet-01-figure-1.svg"])
@pytest.mark.parametrize("again", ["--variants 2", "--seed 1"])
def test_an_edited_key_is_named_and_nothing_is_written(tmp_path, name, again):
    before = fill(tmp_path, "--variants 2") | {name: b"mine"}
    (tmp_path / name).write_text("mine")
    with pytest.raises(SystemExit, match=f", {name} was edited.*--force"):
        fill(tmp_path, again)
    assert shown_in(tmp_path) == before


def test_force_replaces_an_edit_but_deletes_none(tmp_path):
    used = tmp_path / "used"
    fill(used, "--variants 2")
    for name in "key-01.md", "key-02.md", "key-02.md.old":
        (used / name).write_text(name)
    aside = {"key-02.md.old": b"key-02.md.old", "key-02.md.old.old": b"key-02.md"}
    assert fill(used, "--seed 1 --force") == fill(tmp_path / "fresh", "--seed 1") | aside


def command(words, environment, **streams):
    words = [sys.executable, "-m", "apriori_lab", *words.split()]
    return subprocess.run(words, env=os.environ | environment, **streams)


@pytest.mark.parametrize(
    ("environment", "encoding", "rule"),
    [
        ({"PYTHONIOENCODING": "utf-8"}, "utf-8", "{café} → {茶}"),
        ({"PYTHONIOENCODING": "cp1252"}, "cp1252", r"{café} -> {\u8336}"),
        ({"LC_ALL": "C", "PYTHONUTF8": "0"}, "ascii", r"{caf\xe9} -> {\u8336}"),
    ],
)
def test_rules_are_shown_in_any_encoding(tmp_path, environment, encoding, rule):
    (tmp_path / "b.csv").write_text("café,茶\ncafé,茶\n茶\n", "utf-8")
    words = "mine b.csv --min-count 2 --min-confidence 0.5"
    result = command(words, environment, cwd=tmp_path, capture_output=True)
    assert result.returncode == 0
    assert rule in result.stdout.decode(encoding)
    assert ("count ≥ 2" if encoding == "utf-8" else "count >= 2") in result.stderr.decode(encoding)


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("words", ["mine titanic --min-support 0.5", "--help", "trace --help"])
def test_a_closed_pipe_ends_a_command_in_silence(words, unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    environment = {"PYTHONUNBUFFERED": unbuffered}
    result = command(words, environment, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert result.returncode in (0, 141)
    assert [line for line in result.stderr.splitlines() if b"minsup" not in line] == []


def test_a_long_run_has_every_comparison_on_request(tmp_path):
    (data := tmp_path / "same.txt").write_text("a b c d e f g\n" * 30)
    words = f"trace {data} --min-count 2 --counting naive -o {tmp_path / 'x.jsonl'}".split()
    for more, comparisons in ([], 0), (["--unabridged"], 30 * (127 - 7)):
        main([*words, *more])
        assert (tmp_path / "x.jsonl").read_text("utf-8").count("candidate_compared") == comparisons

"""A save loses nobody's work."""

import os
import stat
from pathlib import Path

import pytest

import apriori_lab as al
from apriori_lab.render import files
from apriori_lab.render.document import Document
from apriori_lab.render.series import RECORD

BASKETS = "tea,milk\ntea,milk,jam\ntea\n"


@pytest.fixture
def run():
    return al.apriori(al.datasets.market_basket(), 0.6)


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def visible(folder):
    return sorted(contents(folder).keys() - {RECORD})


SAVES = {
    "itemsets.csv": lambda run: run.itemsets.to_csv,
    "closed.csv": lambda run: run.closed().itemsets.to_csv,
    "recovered.csv": lambda run: run.maximal().recover().lost.to_csv,
    "focus.csv": lambda run: run.focus(["tea"]).itemsets.to_csv,
    "level.csv": lambda run: run.level(1).frequent.to_csv,
    "rules.csv": lambda run: run.rules(0.5).to_csv,
    "picked.csv": lambda run: run.rules(0.5).focus(["tea", "milk"]).sort_by("lift")[:1].to_csv,
    "trace.jsonl": lambda run: run.save,
    "recovery.html": lambda run: run.closed().recover().save,
    "table.html": lambda run: run.db.table("tea", "milk").replay().save,
    "figure.svg": lambda run: run.figure().save,
    "why.svg": lambda run: run.why("jam").figure().save,
    "table.svg": lambda run: run.db.table("tea", "milk").figure().save,
    "groups.svg": lambda run: run.db.table("tea", "milk").split("jam").figure().save,
    "sheet.md": lambda run: al.exercise("lattice", transactions=run.db, min_count=2).save,
    "worked.md": lambda run: run.worked().save,
}


@pytest.mark.parametrize("link", [os.symlink, os.link])
@pytest.mark.parametrize("name", SAVES)
def test_no_result_is_saved_over_its_baskets(tmp_path, name, link):
    data = tmp_path / "baskets.csv"
    data.write_text(BASKETS)
    link(data, tmp_path / name)
    save = SAVES[name](al.apriori(al.read(data), min_count=2))
    with pytest.raises(ValueError, match="over the data"):
        save(tmp_path / name)
    assert contents(tmp_path) == dict.fromkeys(["baskets.csv", name], BASKETS.encode())


def test_the_baskets_file_is_known_from_another_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("b.csv").write_text(BASKETS)
    Path("out").mkdir()
    itemsets = al.eclat(al.read("b.csv"), min_count=3).itemsets
    monkeypatch.chdir("out")
    with pytest.raises(ValueError, match="over the data"):
        itemsets.to_csv("../b.csv")
    assert "{tea}" in itemsets.to_csv("b.csv").read_text("utf-8")
    assert Path("../b.csv").read_text() == BASKETS


@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_a_save_keeps_the_mode_and_the_links(run, tmp_path, link):
    real, other = tmp_path / "real.csv", tmp_path / "link.csv"
    real.write_text("longer than the result " * 100)
    real.chmod(0o600)
    link(real, other)
    run.itemsets.to_csv(other)
    assert other.samefile(real)
    assert other.is_symlink() == (link is os.symlink)
    assert stat.S_IMODE(real.stat().st_mode) == 0o600
    assert real.read_bytes() == run.itemsets.to_csv(tmp_path / "new.csv").read_bytes()


def test_a_read_only_file_is_neither_replaced_nor_deleted(run, tmp_path):
    run.save(tmp_path / "x.svg", stop=2, by="decision")
    (tmp_path / "x-003.svg").chmod(0o444)
    before = contents(tmp_path)
    for stop in 2, 3:
        with pytest.raises(PermissionError, match=r"x-003\.svg is read-only"):
            run.save(tmp_path / "x.svg", start=1, stop=stop, by="comparison")
    assert contents(tmp_path) == before


def test_a_disk_that_fills_up_leaves_the_older_file(run, tmp_path):
    resource = pytest.importorskip("resource", reason="only Unix can limit the size of a file")
    (tmp_path / "old.html").write_text("mine")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    for name in "old.html", "new.html":
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
        try:
            with pytest.raises(OSError, match="too large"):
                run.save(tmp_path / name)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert contents(tmp_path) == {"old.html": b"mine"}


def test_an_interrupted_sequence_leaves_the_older_one(run, tmp_path, monkeypatch):
    run.save(tmp_path / "x.svg", stop=1)
    before, overwrite = contents(tmp_path), files._overwrite

    def interrupted(file, data):
        overwrite(file, data)
        if file.name == "x-004.svg":
            raise KeyboardInterrupt

    monkeypatch.setattr(files, "_overwrite", interrupted)
    with pytest.raises(KeyboardInterrupt):
        run.save(tmp_path / "x.svg", start=3, stop=9)
    assert contents(tmp_path) == before


def test_a_shorter_sequence_leaves_no_tail_and_spares_its_neighbours(run, tmp_path):
    (tmp_path / "x[1]-notes.svg").write_text("mine")
    run.save(tmp_path / "x[1].svg", stop=4)
    run.save(tmp_path / "x1.svg", stop=0)
    run.save(tmp_path / "x[1].png", stop=0)
    assert run.save(tmp_path / "x[1].svg", start=7, stop=8) == tmp_path / "x[1]-001.svg"
    others = ["x1-001.svg", "x[1]-001.png", "x[1]-notes.svg"]
    assert visible(tmp_path) == sorted(["x[1]-001.svg", "x[1]-002.svg", *others])


@pytest.mark.parametrize("name", ["x-001.svg", "x-005.svg", "x-006.svg"])
def test_an_edited_or_unknown_frame_stops_the_save(run, tmp_path, name):
    run.save(tmp_path / "x.svg", stop=4)
    (tmp_path / name).write_text("mine")
    before = contents(tmp_path)
    with pytest.raises(FileExistsError, match=f", {name} was edited"):
        run.save(tmp_path / "x.svg", start=7, stop=8)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("record", ["", "[]", '{"x-001.svg": 1}'])
def test_with_no_record_only_the_same_frames_are_replaced(run, tmp_path, record):
    run.save(tmp_path / "x.svg", stop=2, by="decision")
    (tmp_path / RECORD).write_text(record)
    with pytest.raises(FileExistsError, match=r", x-003\.svg was"):
        run.save(tmp_path / "x.svg", stop=1)
    run.save(tmp_path / "x.svg", stop=2, by="decision")
    run.save(tmp_path / "x.svg", stop=0)
    assert visible(tmp_path) == ["x-001.svg"]


def test_the_figures_beside_markdown_are_a_sequence_too(run, tmp_path):
    file, figures = tmp_path / "w.md", [run.figure(step) for step in range(3)]
    Document("None", []).save(file)
    assert list(contents(tmp_path)) == ["w.md"]
    Document("Three", figures).save(file)
    Document("One", figures[2:]).save(file)
    assert visible(tmp_path) == ["w-figure-1.svg", "w.md"]
    (tmp_path / "w-figure-1.svg").write_text("mine")
    before = contents(tmp_path)
    with pytest.raises(FileExistsError, match=r"w-figure-1\.svg"):
        Document("Three", figures).save(file)
    assert contents(tmp_path) == before

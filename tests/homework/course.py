"""A small course's homework, and what several tests do with it."""

import csv
import json

from apriori_lab.cli import main

PLAN = """
title = "Homework 3"
seed = 7

[[question]]
kind = "apriori"
transactions = "monkey.txt"
min_support = "60%"
min_confidence = "80%"
points = 12

[[question]]
kind = "lattice"
difficulty = "easy"
names = ["tea", "jam", "whole milk", "<b>M&M's"]
parts = { F = 3, pruning_ratio = 1 }

[[question]]
kind = "hash_tree"
difficulty = "easy"
"""
TOTAL = 19
MONKEY = "M,O,N,K,E,Y\nD,O,N,K,E,Y\nM,A,K,E\nM,U,C,K,Y\nC,O,O,K,I,E\n"
IDS = ["007", "=1+1", "../x", "José"]
ROSTER = "id,name\n" + "".join(f"{each},Student {n}\n" for n, each in enumerate(IDS, 1))


def make(folder, *options, plan=PLAN, roster=ROSTER):
    folder.mkdir(exist_ok=True)
    for name, text in ("hw.toml", plan), ("class.csv", roster), ("monkey.txt", MONKEY):
        (folder / name).write_text(text, encoding="utf-8")
    words = [folder / "hw.toml", "--roster", folder / "class.csv", "-o", folder / "hw", *options]
    main(["homework", *map(str, words)])
    return folder / "hw"


def rows(file):
    with file.open(encoding="utf-8-sig", newline="") as text:
        return list(csv.reader(text))


def write_rows(file, table, **dialect):
    with file.open("w", encoding="utf-8", newline="") as text:
        csv.writer(text, **dialect).writerows(table)
    return file


def mark(homework, answers, folder, *options):
    """Each id's marks as they are written, and the problems."""
    main(["mark", str(homework), str(answers), "-o", str(folder / "marks.csv"), *options])
    marks = {row[0]: row[1:] for row in rows(folder / "marks.csv")[1:]}
    return marks, rows(folder / "marks-problems.csv")[1:]


def hand_in(homework, student):
    """What a page saves when all is right."""
    stored = json.loads((homework / "homework.json").read_bytes())["students"]
    (paper,) = (each for each in stored if each["id"] == student)

    def answer(scheme):
        return scheme.get("right", {"decimal": scheme.get("accepted", {}).get("fraction", [0])[0]})

    answers = [[answer(part["scheme"]) for part in q["parts"]] for q in paper["questions"]]
    head = {"format": "apriori-lab hand-in", "version": 1, "id": student, "paper": paper["paper"]}
    return head | {"answers": answers}

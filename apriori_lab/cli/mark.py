"""`apriori-lab mark`: a class's marks, with feedback for each student."""

from collections.abc import Sequence
from pathlib import Path

from ..homework.hand_ins import read_hand_ins
from ..homework.record import read_record
from ..homework.report import mark_class
from ..render import files
from .arguments import Parser, path
from .forcing import add_force, advising_force


def main(arguments: Sequence[str]) -> None:
    """Run the command."""
    parser = Parser(prog="apriori-lab mark", description=__doc__, allow_abbrev=False)
    parser.add_argument("homework", metavar="HOMEWORK", type=path, help="the homework's folder")
    parser.add_argument(
        "answers",
        metavar="ANSWERS",
        type=path,
        help="a folder of hand-ins, or a table like answers.csv",
    )
    parser.add_argument("-o", "--output", metavar="MARKS.csv", type=path, required=True)
    add_force(parser)
    options = parser.parse_args(arguments)
    marks: Path = options.output
    if marks.suffix.lower() != ".csv":
        raise ValueError(f"Cannot save as {marks.name!r}: the name must end in .csv.")
    record = read_record(options.homework)
    if marks.resolve().is_relative_to((options.homework / "students").resolve()):
        raise ValueError("The students’ folder is no place for the marks. Choose another.")
    report = mark_class(record, read_hand_ins(options.answers, record))
    series = report.files(marks)
    for name in series.files:
        for source in options.answers, options.homework / "answers.csv":
            files.spare(source, marks.parent / name)
    with advising_force():
        files.fill(marks.parent, series, options.force)
    print(report.summary())
    stem = marks.stem
    print(f"\nSaved {marks}, with {stem}-feedback/, {stem}-parts.csv and {stem}-problems.csv.")

"""`apriori-lab homework`: a paper for each student on a roster, with the keys."""

from collections.abc import Sequence
from pathlib import Path

from ..data.words import many
from ..homework.making import STUDENTS, make_homework
from ..homework.plan import read_plan
from ..homework.roster import Ids, Student, read_roster
from .arguments import Parser, path
from .forcing import add_force, advising_force


def main(arguments: Sequence[str]) -> None:
    """Run the command."""
    parser = Parser(prog="apriori-lab homework", description=__doc__, allow_abbrev=False)
    parser.add_argument("plan", metavar="PLAN", type=path, help="a TOML file of questions")
    parser.add_argument("--roster", type=path, required=True, help="a table with a column id")
    parser.add_argument("-o", "--output", metavar="FOLDER", type=path, required=True)
    parser.add_argument(
        "--worked", metavar="ID", nargs="*", help="write worked keys for these students, or for all"
    )
    add_force(parser)
    options = parser.parse_args(arguments)
    folder: Path = options.output
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file, but -o names a folder.")
    students, plan = read_roster(options.roster), read_plan(options.plan)
    plan.sources.append(options.roster)
    with advising_force():
        make_homework(plan, students, folder, _worked(options.worked, students), options.force)
    print(
        f"{plan.title}: {many(len(students), 'paper')} in {folder / STUDENTS}. Give each student "
        f"their own two files.\nThe rest of {folder} has the answers: keep it to mark with."
    )


def _worked(given: list[str] | None, students: Sequence[Student]) -> set[str]:
    every = {student.id for student in students}
    if not given:
        return set() if given is None else every
    ids, chosen = Ids(every), set()
    for name in given:
        if (found := ids.find(name)) is None:
            raise ValueError(f"--worked has {name!r}, who is not on the roster.")
        chosen.add(found)
    return chosen

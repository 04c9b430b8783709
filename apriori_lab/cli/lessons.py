"""`apriori-lab` alone: copy the lessons to a folder of the student's, and open them."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from .arguments import Parser

_COPIED = "apriori-lab/*.ipynb", "apriori-lab/*.csv"


def lessons() -> list[Path]:
    """The installed lesson notebooks in order, and then the data that they read."""
    files = metadata.files("apriori-lab") or []
    return sorted(Path(file.locate()) for file in files if any(map(file.match, _COPIED)))


def copy_lessons(folder: Path) -> list[Path]:
    """Copy the lessons that the folder lacks, and return those. No file is written over."""
    folder.mkdir(parents=True, exist_ok=True)
    copied = []
    for lesson in lessons():
        content = lesson.read_bytes()
        with suppress(FileExistsError), (folder / lesson.name).open("xb") as copy:
            copy.write(content)
            copied.append(folder / lesson.name)
    return copied


def main(arguments: Sequence[str]) -> None:
    """Run the command."""
    parser = Parser(
        prog="apriori-lab",
        description="Copy the lessons to a folder, keeping your edits, and open JupyterLab there.",
        epilog="Other options, such as --no-browser and --port=8890, go to JupyterLab. "
        "See also: the commands trace, mine, exercise, homework, mark and site, each with --help.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "--folder",
        type=Path,
        default="~/apriori-lab-lessons",
        help="where your copies of the lessons live (default: %(default)s)",
    )
    options, rest = parser.parse_known_args(arguments)
    if rest and not rest[0].startswith("-"):
        parser.error(f"unknown command {rest[0]!r}; to choose the folder, write --folder {rest[0]}")
    folder = options.folder.expanduser().resolve()
    try:
        copied = copy_lessons(folder)
    except OSError as error:
        sys.exit(f"apriori-lab: cannot copy the lessons to {folder}: {error.strerror}")
    kept = len(lessons()) - len(copied)
    print(f"Lessons in {folder}: {len(copied)} copied, {kept} kept as you left them.", flush=True)

    from jupyterlab.labapp import main as jupyter_lab

    start = f"--LabApp.default_url=/lab/tree/{lessons()[0].name}"
    jupyter_lab([f"--ServerApp.root_dir={folder}", start, *rest])  # type: ignore[no-untyped-call]

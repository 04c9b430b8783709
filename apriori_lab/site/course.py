"""What goes on a site: notebooks, which are run here once, and the files that they read."""

import re
import shutil
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError

from ..limits import SECONDS_PER_CELL

OUR_PAGES = "index", "lab"


@dataclass(frozen=True)
class Lesson:
    """A notebook with its outputs."""

    name: str  # of its file
    notebook: nbformat.NotebookNode

    @property
    def page(self) -> str:
        return f"{Path(self.name).stem}.html"

    @property
    def title(self) -> str:
        """Its first heading, or else its file's name."""
        words = (cell.source for cell in self.notebook.cells if cell.cell_type == "markdown")
        heading = re.search(r"^#+ +(.+)", "\n".join(words), re.MULTILINE)
        return re.sub(r"[*`]", "", heading[1]).strip() if heading else Path(self.name).stem


def chosen_files(paths: Iterable[Path]) -> list[Path]:
    """The files that are named, and those that lie right in a named folder and are not hidden."""
    files: dict[str, Path] = {}
    for file in (file for path in paths for file in _within(path)):
        other = files.setdefault(file.name.casefold(), file)
        if not other.samefile(file):
            raise ValueError(f"{file} has the same name as {other}. Give it another.")
        if file.suffix == ".ipynb" and file.stem.casefold() in OUR_PAGES:
            raise ValueError(f"The site has a page {file.stem}.html of its own. Rename {file}.")
    return list(files.values())


def _within(path: Path) -> list[Path]:
    if path.is_dir():
        return sorted(f for f in path.iterdir() if f.is_file() and not f.name.startswith("."))
    if not path.is_file():
        raise FileNotFoundError(f"There is no file or folder {path}.")
    return [path]


def lessons_of(files: Sequence[Path]) -> Iterator[Lesson]:
    """Run each notebook beside copies of the other files, so that nothing of the user's changes."""
    notebooks = {file.name: _read(file) for file in files if file.suffix == ".ipynb"}
    for name, notebook in notebooks.items():
        with TemporaryDirectory() as folder:
            for file in files:
                shutil.copyfile(file, Path(folder) / file.name)
            _run(name, notebook, folder)
        yield Lesson(name, notebook)


def _read(file: Path) -> nbformat.NotebookNode:
    try:
        notebook: nbformat.NotebookNode = nbformat.read(file, as_version=4)
    except (ValueError, AttributeError, nbformat.ValidationError):
        raise ValueError(f"{file} is not a notebook that Jupyter could open.") from None
    return notebook


def _run(name: str, notebook: nbformat.NotebookNode, folder: str) -> None:
    client = NotebookClient(
        notebook,
        kernel_name="python3",
        timeout=SECONDS_PER_CELL,
        store_widget_state=False,
        extra_arguments=["--log-level=ERROR"],
    )
    try:
        client.execute(cwd=folder)
    except CellExecutionError as error:
        cause = f"{error.ename}: {error.evalue}"
        raise ValueError(
            f"In {name}, code cell {client.code_cells_executed} raised {cause}"
        ) from None
    except (CellTimeoutError, DeadKernelError):
        raise ValueError(
            f"In {name}, code cell {client.code_cells_executed} ended Python, or took more than "
            f"{SECONDS_PER_CELL} s."
        ) from None

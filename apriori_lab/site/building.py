"""Building a site apart, and then putting it in place of the older one."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from ..render.files import fill
from ..render.series import Series, read_record
from .course import lessons_of
from .editor import write_editor
from .pages import Pages
from .runtime import STARTS_WITH, write_runtime


def build(
    files: Sequence[Path], title: str, folder: Path, force: bool, tell: Callable[[str], None]
) -> int:
    """Write the site, and return its size in bytes. `tell` hears of each stage."""
    as_series({"index.html": b""}, folder).plan(folder, force)  # to refuse now, not in two minutes
    lessons = []
    for lesson in lessons_of(files):
        tell(f"Ran {lesson.name}.")
        lessons.append(lesson)
    with TemporaryDirectory() as name:
        scratch = Path(name)
        tell("Getting Python for the browser…")
        write_runtime(scratch / "python")
        tell("Building JupyterLite…")
        write_editor(scratch / "edit", title, files)
        built = (file for file in scratch.rglob("*") if file.is_file())
        site = {file.relative_to(scratch).as_posix(): file.read_bytes() for file in built}
    pages = Pages(title, lessons, [file.name for file in files if file.suffix != ".ipynb"])
    fetched = sum(len(site[f"python/{name}"]) for name in STARTS_WITH)
    site |= {name: text.encode() for name, text in pages.files(fetched).items()}
    fill(folder, as_series(site, folder), force)
    return sum(map(len, site.values()))


def as_series(site: dict[str, bytes], folder: Path) -> Series:
    """The site's files are those of this build and of the last. Any other, such as CNAME, stays."""
    names = {*site, *read_record(folder)}
    folders = {str(PurePosixPath(name).parent) for name in names} - {"."}
    return Series(site, "|".join(map(re.escape, sorted(names))), sorted(folders))

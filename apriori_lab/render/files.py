"""Writing a result to files, in the format that an extension names."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from itertools import product
from os import PathLike
from pathlib import Path

from .series import Series

type Destination = str | PathLike[str]
type Content = bytes | str | Series


def save(
    path: Destination, formats: Mapping[str, Callable[[Path], Content]], *sources: Path | None
) -> Path:
    """Write a file, or a series and return its first. `sources` are the data's, to be spared."""
    file = Path(path).expanduser()
    make = formats.get(file.suffix.lower())
    if make is None:
        *others, last = formats
        choices = f"{', '.join(others)} or {last}" if others else last
        raise ValueError(f"Cannot save as {file.name!r}: the name must end in {choices}.")
    if not file.parent.is_dir():
        raise FileNotFoundError(f"Cannot save {file.name}: there is no folder {file.parent}.")
    content = make(file)
    written = named(file, content)
    for source, target in product(sources, written):
        spare(source, target)
    if isinstance(content, Series):
        fill(file.parent, content)
    else:
        _write(written)
    return next(iter(written))


def named(file: Path, content: Content) -> dict[Path, bytes]:
    """The bytes of each file that saving under this name makes."""
    if isinstance(content, Series):
        return {file.with_name(name): data for name, data in content.files.items()}
    return {file: content.encode() if isinstance(content, str) else content}


def spare(source: Destination | None, output: Destination) -> None:
    """Refuse an output that is the file of the data, by whatever name or link."""
    if source is None:
        return
    data, file = Path(source).expanduser(), Path(output).expanduser()
    if data.exists() and file.exists() and file.samefile(data):
        raise ValueError(
            f"Saving {file.name} would write over the data that was read from {data}. "
            "Choose another name."
        )


def fill(folder: Path, series: Series, force: bool = False) -> None:
    """Put a series in place of the older one. `Series.plan` says what `force` allows."""
    plan = series.plan(folder, force)
    _write(plan.write, plan.delete, plan.set_aside)


def _write(
    contents: Mapping[Path, bytes], delete: Sequence[Path] = (), set_aside: Sequence[Path] = ()
) -> None:
    """Make all of these changes or, if one fails, undo the others."""
    for file in [*contents, *delete]:
        if file.exists() and not file.stat().st_mode & 0o222:
            raise PermissionError(f"{file} is read-only, so nothing was saved.")
    with ExitStack() as undo:
        for file, data in contents.items():
            if file.exists():
                undo.callback(_overwrite, file, file.read_bytes())
            else:
                file.parent.mkdir(parents=True, exist_ok=True)
                file.touch()
                undo.callback(file.resolve().unlink)
            _overwrite(file, data)
        for file in set_aside:
            _move_aside(file, undo)
        unwanted = [_move_aside(file, undo) for file in delete]
        undo.pop_all()
    for file in unwanted:
        file.unlink()


def _overwrite(file: Path, data: bytes) -> None:
    """Write into the file itself, which so keeps its mode, its owner and its links.

    It is not emptied first: on a full disk, there is still room to put the old bytes back.
    """
    with file.open("r+b") as stream:
        stream.write(data)
        stream.truncate()


def _move_aside(file: Path, undo: ExitStack) -> Path:
    aside = file
    while aside.exists() or aside.is_symlink():
        aside = aside.with_name(f"{aside.name}.old")
    file.rename(aside)
    undo.callback(aside.rename, file)
    return aside

"""Writing a result to files, in the format that an extension names."""

from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import TypeAlias

Destination: TypeAlias = str | PathLike[str]
Content: TypeAlias = bytes | str | Iterable[tuple[Path, bytes | str]]  # one file, or several


def save(path: Destination, formats: Mapping[str, Callable[[Path], Content]]) -> Path:
    """Write every file whole, or none: a failure leaves older ones as they were.

    Returns the file, or the first of several.
    """
    file = Path(path).expanduser()
    make = formats.get(file.suffix.lower())
    if make is None:
        *others, last = formats
        choices = f"{', '.join(others)} or {last}" if others else last
        raise ValueError(f"Cannot save as {file.name!r}: the name must end in {choices}.")
    if not file.parent.is_dir():
        raise FileNotFoundError(f"Cannot save {file.name}: there is no folder {file.parent}.")
    content = make(file)
    drafts: dict[Path, Path] = {}
    try:
        for target, data in [(file, content)] if isinstance(content, bytes | str) else content:
            drafts[target] = target.with_name(f".{target.name}.part")
            drafts[target].write_bytes(data.encode() if isinstance(data, str) else data)
        for target, draft in drafts.items():
            draft.replace(target)
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)
    return next(iter(drafts))

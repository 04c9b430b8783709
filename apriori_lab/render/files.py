"""Writing a result to a file, in the format that its extension names."""

from collections.abc import Callable, Mapping
from os import PathLike
from pathlib import Path


def save(
    path: str | PathLike[str], formats: Mapping[str, Callable[[], bytes]], hint: str = ""
) -> Path:
    """Write the file whole or not at all: a failure leaves an older one as it was."""
    file = Path(path).expanduser()
    make = formats.get(file.suffix.lower())
    if make is None:
        choices = " or ".join(formats)
        raise ValueError(f"Cannot save as {file.name!r}: the name must end in {choices}.{hint}")
    if not file.parent.is_dir():
        raise FileNotFoundError(f"Cannot save {file.name}: there is no folder {file.parent}.")
    content = make()
    draft = file.with_name(f".{file.name}.part")
    try:
        draft.write_bytes(content)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
    return file

"""`apriori-lab site`: the course as a folder for any static host."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ..data.words import listed, many
from ..site import tools
from .arguments import Parser, path
from .forcing import add_force, advising_force
from .lessons import lessons


def main(arguments: Sequence[str]) -> None:
    """Run the command."""
    parser = Parser(prog="apriori-lab site", description=__doc__, allow_abbrev=False)
    parser.add_argument(
        "own",
        metavar="FILE",
        nargs="*",
        type=path,
        help="your notebooks and data, or a folder of them",
    )
    parser.add_argument("-o", "--output", metavar="FOLDER", type=path, required=True)
    parser.add_argument("--title", default="Association analysis")
    parser.add_argument("--no-lessons", action="store_true", help="leave out the built-in lessons")
    add_force(parser)
    options = parser.parse_args(arguments)
    folder: Path = options.output
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file, but -o names a folder.")
    tools.check()

    from ..site.building import build
    from ..site.course import chosen_files

    own = chosen_files(options.own)
    ours = [] if options.no_lessons else lessons()
    # An edited lesson takes the place of the built-in one of its name.
    files = list({file.name.casefold(): file for file in [*ours, *own]}.values())
    notebooks = [file for file in files if file.suffix == ".ipynb"]
    if not notebooks:
        raise ValueError("With --no-lessons, name at least one notebook.")
    with advising_force():
        size = build(files, options.title, folder, options.force, partial(print, flush=True))
    if own:
        print(f"Anybody who opens the site can read {listed([file.name for file in own], 60)}.")
    print(
        f"{many(len(notebooks), 'lesson')} and the Lab are in {folder}, {size / 1e6:.0f} MB.\n"
        f"To see them: python -m http.server --bind 127.0.0.1 --directory {folder}"
    )

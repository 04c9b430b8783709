"""The player's script and style sheet, put together with no build step."""

import re
from functools import cache
from importlib.resources import files

from ..render.theme import BASE, INKS, PALETTE, STYLES, Style, Theme, colour

PLAYER = (
    "dom",
    "field",
    "fields",
    "tracks",
    "unpack",
    "payload",
    "scene",
    "asking",
    "panning",
    "picture",
    "python",
    "panels",
    "pointer",
    "words",
    "route",
    "controls",
    "options",
    "keys",
    "save",
    "predict",
    "player",
)
EXERCISE = *PLAYER, "trees", "marking", "exercise"
# A sheet marks and replays nothing.
SHEET = "dom", "field", "fields", "unpack", "keys", "trees", "exercise"
HAND_IN = *SHEET, "homework"
TABLE = "results", "search", "table"
BROWSER = "dom", "unpack", "keys", *TABLE, "browser"
LAB = *PLAYER, *TABLE, "line", "knobs", "editor", "reading", "panes", "sides", "outcome", "lab"

ROOTS = ".al-player", ".al-browser", ".al-lab", ".apriori-lab-exercise", ".al-homework"
DARK_HOSTS = (
    '[data-jp-theme-light="false"]',  # JupyterLab
    ".vscode-dark",
    ':root[theme="dark"]',  # Colab
    '.al-page[data-theme="dark"]',  # a saved page
)


@cache
def script(*modules: str) -> str:
    """One module. It is loaded inline or as a blob, where imports of files would fail."""
    sources = (_read(f"{name}.js") for name in modules)
    return "".join(re.sub(r"^import [^;]*;\n", "", source, flags=re.M) for source in sources)


@cache
def style_sheet(name: str = "player") -> str:
    """The frame's rules, then the palette and, for the player, the styles that figures use too."""
    rules = [
        ".al-page{color-scheme:light dark}",
        '.al-page[data-theme="light"]{color-scheme:light}',
        '.al-page[data-theme="dark"]{color-scheme:dark}',
        _palette(":root", "light"),
        _palette(f":is({','.join(DARK_HOSTS)})", "dark"),
        f"@media (prefers-color-scheme:dark){{{_palette('.al-page:not([data-theme])', 'dark')}}}",
    ]
    if name == "player":
        rules.append(_read("fields.css"))
        rules.append(f".al-player svg{{{_variables(BASE)}}}")
        for style, look in STYLES.items():
            rules.append(f".al-player .al-s-{style}{{{_variables(look)}}}")
        for kind, ink in INKS.items():
            rules.append(f".al-player .al-t-{kind}{{color:{colour(ink, 'page')}}}")
    return _read(f"{name}.css") + "\n".join(rules)


def _palette(host: str, theme: Theme) -> str:
    """A theme's colours, for all that we show in a host. Safari before 17.5 has no light-dark()."""
    colours = "".join(f"--al-{shade}:{colour(shade, theme)};" for shade in PALETTE)
    return f"{host} :is({','.join(ROOTS)}){{color-scheme:{theme};{colours}}}"


def _variables(style: Style) -> str:
    def css(name: str, value: object) -> str:
        if name == "strike":
            return "line-through" if value else "none"
        if name in ("width", "corner"):
            return f"{value}px"
        return colour(str(value), "page") if value in PALETTE else str(value)

    return "".join(f"--{name}:{css(name, value)};" for name, value in style.items())


def _read(name: str) -> str:
    source = (files(__package__) / "web" / name).read_text(encoding="utf-8")
    return re.sub(r"^ +", "", source, flags=re.M)

"""The player's script and style sheet, put together with no build step."""

import re
from functools import cache
from importlib.resources import files

from ..render.theme import BASE, PALETTE, STYLES, Style

PLAYER = (
    "dom",
    "tracks",
    "picture",
    "panels",
    "pointer",
    "controls",
    "keys",
    "save",
    "predict",
    "player",
)


@cache
def script(*modules: str) -> str:
    """One module. It is loaded inline or as a blob, where imports of files would fail."""
    sources = (_read(f"{name}.js") for name in modules)
    return "".join(re.sub(r"^import [^;]*;\n", "", source, flags=re.M) for source in sources)


@cache
def style_sheet(name: str = "player") -> str:
    """The frame's rules, then the palette and the shapes' styles that figures use too."""
    palette = "".join(f"--al-{name}:light-dark({a},{b});" for name, (a, b, _) in PALETTE.items())
    rules = [f".apriori-lab,.al-browser{{{palette}}}", f".apriori-lab svg{{{_variables(BASE)}}}"]
    rules += [f".apriori-lab .al-s-{name}{{{_variables(style)}}}" for name, style in STYLES.items()]
    return _read(f"{name}.css") + "\n".join(rules if name == "player" else rules[:1])


def _variables(style: Style) -> str:
    def css(name: str, value: object) -> str:
        if name == "strike":
            return "line-through" if value else "none"
        if name in ("width", "corner"):
            return f"{value}px"
        return f"var(--al-{value})" if value in PALETTE else str(value)

    return "".join(f"--{name}:{css(name, value)};" for name, value in style.items())


def _read(name: str) -> str:
    source = (files(__package__) / "web" / name).read_text(encoding="utf-8")
    return re.sub(r"^ +", "", source, flags=re.M)

"""The palette as a theme's colours, so that another template recolours the slides."""

from colorsys import rgb_to_hls
from functools import cache

from ..theme import Theme, colour

# Each colour is one of the theme's, or a shade of one: so a wash stays pale in any template.
SLOTS = {
    **{"ink": "tx1", "paper": "bg1", "muted": "tx2", "panel": "bg2"},
    **{"blue": "accent1", "red": "accent2", "amber": "accent3"},
}
GREY = "muted"  # of which the other colours are shades, unless they are named after one


def scheme(theme: Theme) -> dict[str, str]:
    """The theme's twelve colours. The washes are among them, for a lecturer to pick."""
    inks, papers = ("ink", "muted"), ("paper", "panel")
    dark, light = (papers, inks) if theme == "dark" else (inks, papers)
    accents = "blue", "red", "amber", "blue-wash", "red-wash", "amber-wash"
    names = {
        **{"dk1": dark[0], "lt1": light[0], "dk2": dark[1], "lt2": light[1]},
        **{f"accent{number}": name for number, name in enumerate(accents, 1)},
        **{"hlink": "blue", "folHlink": "muted"},
    }
    return {slot: colour(name, theme)[1:].upper() for slot, name in names.items()}


@cache
def reference(name: str, theme: Theme) -> str:
    """A colour of the palette, in terms of the theme's."""
    if name in SLOTS:
        return f'<a:schemeClr val="{SLOTS[name]}"/>'
    base = next((slot for slot in SLOTS if name.startswith(slot)), GREY)
    (hue, light, vivid), (to_hue, to_light, to_vivid) = _hls(base, theme), _hls(name, theme)
    changes = {}
    if vivid:
        changes = {"hueOff": 360 * 60_000 * (to_hue - hue), "satMod": 100_000 * to_vivid / vivid}
    if to_light > light:
        kept = (1 - to_light) / (1 - light)
        changes |= {"lumMod": 100_000 * kept, "lumOff": 100_000 * (1 - kept)}
    elif to_light < light:
        changes["lumMod"] = 100_000 * to_light / light
    shade = "".join(f'<a:{change} val="{round(value)}"/>' for change, value in changes.items())
    return f'<a:schemeClr val="{SLOTS[base]}">{shade}</a:schemeClr>'


def fill(name: str, theme: Theme) -> str:
    """Of a shape, a line or a run of text."""
    return (
        "<a:noFill/>" if name == "none" else f"<a:solidFill>{reference(name, theme)}</a:solidFill>"
    )


def _hls(name: str, theme: Theme) -> tuple[float, float, float]:
    return rgb_to_hls(*(part / 255 for part in bytes.fromhex(colour(name, theme)[1:])))

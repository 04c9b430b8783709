"""Several tables, ranked under several measures."""

from collections.abc import Mapping
from itertools import pairwise

from .fonts import SMALL, text_width
from .labels import short_forms
from .scene import MARGIN, Entry, Scene, Stage, node_width
from .tracks import Clock

ROW = 32


def bump_chart(ranks: Mapping[str, Mapping[str, int]]) -> Stage:
    """A column for each measure, best at the top. Lines that cross are disagreements."""
    scene, names = Scene(Clock()), list(next(iter(ranks.values())))
    long = any(text_width(name) > 60 for name in names)
    short = dict(zip(names, short_forms(names) if long else names, strict=True))
    tied = {m: {n for n in names if [*r.values()].count(r[n]) > 1} for m, r in ranks.items()}
    width = node_width(f"={name}" for name in short.values())
    pitch = max(width + 34, *(text_width(word, SMALL) + 6 for m in ranks for word in m.split("_")))
    swing = {
        n: max(r[n] for r in ranks.values()) - min(r[n] for r in ranks.values()) for n in names
    }
    wildest = max(names, key=swing.__getitem__)
    top = 32 + 16 * max(len(measure.split("_")) for measure in ranks)
    for row in range(len(names)):
        scene.label((MARGIN + 16, top + ROW * row), str(row + 1), anchor="end")
    columns = []
    for column, (measure, rank) in enumerate(ranks.items()):
        x = MARGIN + 20 + pitch * (column + 0.5)
        for line, word in enumerate(measure.split("_")):
            scene.box((x, 16 + 16 * line), pitch, word, "caption", height=16, size=SMALL)
        columns.append(
            {
                name: scene.box(
                    (x, top + ROW * row),
                    width,
                    "=" * (name in tied[measure]) + short[name],
                    "node lit" if name == wildest and swing[name] else "node",
                    height=24,
                )
                for row, name in enumerate(sorted(names, key=rank.__getitem__))
            }
        )
    for name in names:
        pairs = pairwise(column[name] for column in columns)
        strokes = [((a.x + width / 2, a.y), (b.x - width / 2, b.y)) for a, b in pairs]
        scene.edge(strokes, "lead" if name == wildest and swing[name] else "branch")
    keys = [f"{label}: {name}" for name, label in short.items() if label != name]
    key = " · ".join(["=: tied with its neighbour"] * any(tied.values()) + keys)
    return Stage("Ranks under each measure", (scene,), (Entry("lit", "moves most"),), key)

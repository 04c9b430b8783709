"""Several tables, ranked under several measures."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from ...engine.fonts import SMALL, text_width
from ...engine.scene import HALL, MARGIN, Entry, Point, Room, Scene, Stage, node_width
from ...engine.tracks import Clock
from ...shapes.labels import short_forms

TITLE = "Ranks under each measure"
ROW, CLOSE = 32, 21  # from one rank to the next: as a rule, and at least


def bump_chart(ranks: Mapping[str, Mapping[str, int]], room: Room) -> Stage:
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
    columns = []
    row = ROW
    if room == HALL:
        row = max(CLOSE, min(ROW, (room.height - 2 * ROW) // len(names)))
    places = _columns(scene, list(ranks), len(names), pitch, row)
    for (measure, rank), column in zip(ranks.items(), places, strict=True):
        columns.append(
            {
                name: scene.box(
                    place,
                    width,
                    "=" * (name in tied[measure]) + short[name],
                    "node lit" if name == wildest and swing[name] else "node",
                    height=min(24, row - 3),
                )
                for place, name in zip(column, sorted(names, key=rank.__getitem__), strict=True)
            }
        )
    for name in names:
        pairs = pairwise(column[name] for column in columns)
        strokes = [((a.x + width / 2, a.y), (b.x - width / 2, b.y)) for a, b in pairs]
        scene.edge(strokes, "lead" if name == wildest and swing[name] else "branch")
    keys = [f"{label}: {name}" for name, label in short.items() if label != name]
    legend = [Entry("lit", "moves most")]
    if any(tied.values()) and room == HALL:  # a slide's notes are to fit one line
        legend.append(Entry("node", "with =: tied with its neighbour"))
    elif any(tied.values()):
        keys.insert(0, "=: tied with its neighbour")
    blank = _blank(names, list(ranks), width, pitch)
    return Stage(TITLE, (scene,), tuple(legend), " · ".join(keys), blank=blank)


def _columns(
    scene: Scene, measures: Sequence[str], rows: int, pitch: float, apart: int = ROW
) -> Iterator[list[Point]]:
    """Write the ranks, then each measure's heading, and give the places beneath it."""
    top = 32 + 16 * max(len(measure.split("_")) for measure in measures)
    for row in range(rows):
        scene.label((MARGIN + 16, top + apart * row), str(row + 1), anchor="end")
    for column, measure in enumerate(measures):
        x = MARGIN + 20 + pitch * (column + 0.5)
        for line, word in enumerate(measure.split("_")):
            scene.box((x, 16 + 16 * line), pitch, word, "caption", height=16, size=SMALL)
        yield [(x, top + apart * row) for row in range(rows)]


def _blank(names: Sequence[str], measures: Sequence[str], width: float, pitch: float) -> Stage:
    scene = Scene(Clock())
    for column in _columns(scene, measures, len(names), pitch):
        for place in column:
            scene.box(place, width, style="node", height=24)
    return Stage(TITLE, (scene,), key=f"The tables: {', '.join(names)}")

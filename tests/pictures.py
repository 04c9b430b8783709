"""What every picture of a homework run must be, by its geometry."""

from itertools import pairwise

from apriori_lab.engine.fonts import SMALL, text_width
from apriori_lab.engine.scene import PLAYER, Box
from apriori_lab.render.theme import FOCUS


def marks(stage, step):
    """Each box in view, where it stands on the stage: its x, itself, its styles and its text."""
    for scene, left in stage.offsets.items():
        for shape in scene.shapes:
            look = shape.track.at(step)
            if look.style and isinstance(shape, Box):
                box = shape.at(step)
                yield left + box.x, box, set(look.style.split()), look.content


def texts(run, step, choice=None):
    frame = run._board.frames[step]
    stage = frame.choices[choice] if choice else frame.stage
    return [text for *_, text in marks(stage, step % len(run.trace)) if text]


def lit_baskets(run, step):
    """The ids of the baskets that are lit in the pane of evidence."""
    (scene,) = (scene for scene in run._board.frames[step].stage.scenes if scene.evidence)
    boxes = [(s, s.track.at(step)) for s in scene.shapes if isinstance(s, Box)]
    bands = [box for box, look in boxes if box.layer == 1 and "wash" in look.style.split()]
    labels = [(box, look.content) for box, look in boxes if box.anchor == "end"]
    return {text for box, text in labels if any(band.covers((box.x, box.y)) for band in bands)}


def ink(x, box, text):
    """The left, top, right and bottom of a box's text."""
    width, height = text_width(text, box.size), box.size
    if box.turned:
        width, height = height, width
    slack = (box.width - width) / 2
    x += {"start": -slack, "middle": 0, "end": slack}[box.anchor]
    return x - width / 2, box.y - height / 2, x + width / 2, box.y + height / 2


def faults(stage, step):
    width, height = stage.size
    if width > PLAYER.width + 0.5 or height > PLAYER.height + 0.5:
        yield f"it is {width:.0f} × {height:.0f}"
    inks = []
    for x, box, _, text in marks(stage, step):
        if min(x - box.width / 2, box.y - box.height / 2, box.width) < -0.5:
            yield f"{text!r} is off the picture"
        if text:
            if box.size < SMALL:
                yield f"{text!r} is small"
            if text_width(text, box.size) > (box.height if box.turned else box.width) + 0.5:
                yield f"{text!r} is wider than its box"
            inks.append((ink(x, box, text), text))
    inks.sort()
    for i, ((_, top, right, bottom), text) in enumerate(inks):
        for (left, other_top, _, other_bottom), other in inks[i + 1 :]:
            if left >= right - 0.5:
                break
            if top < other_bottom - 0.5 and other_top < bottom - 0.5:
                yield f"{text!r} overlaps {other!r}"


def assert_teachable(run, most_steps=400):
    """Replayed in full, within the player, with no text over other text, and with a subject.

    Of a long run, the steps are spread evenly.
    """
    board = run._board
    assert board.detailed, run.trace.notice
    assert not board.naming.short
    stride = len(run.trace) // most_steps + 1
    turns = (i + 1 for i, (a, b) in enumerate(pairwise(board.frames)) if a.stage is not b.stage)
    for step in sorted({*range(0, len(run.trace), stride), *turns, len(run.trace) - 1}):
        told = run.trace[step]
        for choice, stage in board.frames[step].choices.items():
            assert list(faults(stage, step)) == [], (step, choice, told)
            if any(span.role and span.itemset for span in told.sentence) and told.size > 0:
                about = (styles.intersection(FOCUS) for _, _, styles, _ in marks(stage, step))
                assert any(about), ("nothing is lit", step, choice, told)

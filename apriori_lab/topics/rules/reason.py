"""The picture of why a rule is kept or is not: the test that settles it."""

from ...engine.canvas import EDGE, LEADING, Canvas, Rect
from ...engine.scene import WIDTH, Room, Stage
from ...engine.tracks import Clock
from .events import RuleTested
from .narration import RulesNarrator
from .rows import RuleRows, minconf_entry
from .splits import Split
from .views import RULED_OUT, TOO_LONG, fate_after, working_of
from .working import WORKING_HEIGHT, WorkingPane

TITLE, GAP = "The reason", 8


def reason_stage(narrator: RulesNarrator, asked: Split, test: RuleTested, room: Room) -> Stage:
    """The test is the rule's own, or else the last one on the way down to it."""
    canvas, tested = Canvas(Clock()), Split(test.antecedent, test.consequent)
    if tested != asked and test.confident:
        fates = {asked: TOO_LONG}
    else:
        fates = {asked: RULED_OUT} | {tested: fate_after(narrator, test)}
    rules, minconf = list(fates), narrator.min_confidence
    width = min(WIDTH, room.width) - 2 * EDGE
    rows = RuleRows(narrator, rules, list(fates.values()), minconf, width)
    y = float(GAP)
    if tested in fates:
        rows.draw(canvas, tested, tested, fates[tested], EDGE, y)
        rows.draw_minconf(canvas, tested, Rect(EDGE, y, 0, rows.height(tested)))
        y += rows.height(tested) + GAP
        pane = WorkingPane(canvas.scene, EDGE + rows.width, marks=False)
        pane.draw(working_of(narrator, test), y)
        y += WORKING_HEIGHT + 2 * GAP
    if tested != asked:
        words = "A rule beneath it is no more confident, so this one is never evaluated:"
        if test.confident:
            words = f"With max_consequent={narrator.largest}, this rule is never evaluated:"
        canvas.text("so", (EDGE, y + LEADING / 2), words, "caption")
        rows.draw(canvas, asked, asked, fates[asked], EDGE, y + LEADING + GAP)
    return Stage(TITLE, (canvas.scene,), (minconf_entry(minconf),), rows.key)

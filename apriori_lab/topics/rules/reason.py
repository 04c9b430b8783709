"""The picture of why a rule is kept or is not: the test that settles it."""

from ...engine.canvas import EDGE, LEADING, Canvas, Rect
from ...engine.scene import WIDTH, Room, Stage
from ...engine.tracks import Clock
from .events import LiftTested, RuleTested
from .narration import RulesNarrator
from .rows import RuleRows, minconf_entry
from .splits import Split
from .views import BARRED, RULED_OUT, TOO_LONG, fate_after, fate_by_lift, lift_working, working_of
from .working import WORKING_HEIGHT, WorkingPane

TITLE, GAP = "The reason", 8


def reason_stage(
    narrator: RulesNarrator, asked: Split, test: RuleTested | LiftTested | None, room: Room
) -> Stage:
    """The test is the rule's own, or the last one on the way down to it. A barred rule has none."""
    tested = Split(test.antecedent, test.consequent) if test else asked
    fates, working, words = {}, None, ""
    if test is None:
        fates[asked] = BARRED
        words = "consequents= leaves out an item on its right, so this rule is never evaluated:"
    elif isinstance(test, LiftTested):
        fates[asked], working = fate_by_lift(narrator, test), lift_working(narrator, test)
    elif tested != asked and test.confident:
        fates[asked] = TOO_LONG
        words = f"With max_consequent={narrator.largest}, this rule is never evaluated:"
    else:
        fates[asked] = RULED_OUT
        fates[tested], working = fate_after(narrator, test), working_of(narrator, test)
        if tested != asked:
            words = "A rule beneath it is no more confident, so this one is never evaluated:"

    canvas, minconf = Canvas(Clock()), narrator.min_confidence
    width = min(WIDTH, room.width) - 2 * EDGE
    rows = RuleRows(narrator, list(fates), list(fates.values()), minconf, width)
    y = float(GAP)
    if working:
        rows.draw(canvas, tested, tested, fates[tested], EDGE, y)
        rows.draw_minconf(canvas, tested, Rect(EDGE, y, 0, rows.height(tested)))
        y += rows.height(tested) + GAP
        WorkingPane(canvas.scene, EDGE + rows.width, marks=False).draw(working, y)
        y += WORKING_HEIGHT + 2 * GAP
    if words:
        canvas.text("so", (EDGE, y + LEADING / 2), words, "caption")
        rows.draw(canvas, asked, asked, fates[asked], EDGE, y + LEADING + GAP)
    return Stage(TITLE, (canvas.scene,), (minconf_entry(minconf),), rows.key)

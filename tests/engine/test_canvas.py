from apriori_lab.engine.canvas import Canvas, Rect
from apriori_lab.engine.tracks import Clock


def in_view(canvas, step):
    shown = (shape for shape in canvas.scene.shapes if shape.track.at(step).style)
    return [(shape.track.at(step).content, shape.at(step).y) for shape in shown]


def test_a_shape_keeps_its_identity_as_it_moves_and_is_hidden_when_it_is_not_drawn():
    clock = Clock()
    canvas = Canvas(clock)
    for clock.now, rows in enumerate(["ab", "ba", "b", "ab"]):
        with canvas.redraw():
            for number, name in enumerate(rows):
                canvas.box(name, Rect(0, 20 * number, 40, 20), "node", name)
    assert len(canvas.scene.shapes) == 2
    assert in_view(canvas, 1) == [("a", 30), ("b", 10)]
    assert in_view(canvas, 2) == [("b", 10)]
    assert in_view(canvas, 3) == in_view(canvas, 0) == [("a", 10), ("b", 30)]


def test_text_stays_over_a_box_that_is_made_later():
    clock = Clock()
    canvas = Canvas(clock)
    for clock.now, width in enumerate([60, 90]):
        with canvas.redraw():
            canvas.node("key", Rect(0, 0, width, 20), "node", ["tea"])
    assert [text for text, _ in in_view(canvas, 1)] == ["", "tea"]


def test_a_rule_stands_between_a_count_and_a_name_that_ends_in_a_digit():
    def parts(name, count, width=60):
        canvas = Canvas(Clock())
        with canvas.redraw():
            canvas.node("key", Rect(0, 0, width, 20), "node", [name], count=count)
        _, *inside = canvas.scene.shapes
        return [box.track.content or box.track.style for box in sorted(inside, key=lambda b: b.x)]

    assert parts("2, 10", "2") == ["2, 10", "divider", "2"]
    assert parts("7up", "2") == ["7up", "2"]
    assert parts("10", "2", width=200) == ["10", "2"]
    assert parts("10", "") == ["10"]

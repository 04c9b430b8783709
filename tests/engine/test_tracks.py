"""A track has, at every step, the last look that it was given."""

import random

import pytest

from apriori_lab.engine.tracks import Clock, Track


@pytest.mark.parametrize("seed", range(20))
def test_a_track_agrees_with_a_look_written_down_for_every_step(seed):
    rng, clock = random.Random(seed), Clock()
    track, style, mark, expected = Track(clock, "node", "text"), "node", "", []
    for step in range(40):
        clock.now, flash = step, ""
        for _ in range(rng.randrange(4)):
            action = rng.choice(["show", "mark", "flash", "flash"])
            if action == "show":
                style, flash = rng.choice(["node", "frequent"]), ""
                track.show(style)
            elif action == "mark":
                mark, flash = rng.choice(["", "ring"]), ""
                track.mark(mark)
            else:
                flash = rng.choice(["lit", "about"])
                track.flash(flash)
        expected.append(" ".join(filter(None, [style, mark, flash])))
    assert [track.at(step).style for step in range(40)] == expected

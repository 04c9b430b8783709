"""The line of Python that a step lights is the one that ran."""

import re

import pytest

from tests.helpers import random_runs


@pytest.mark.parametrize("seed", range(20))
def test_the_lit_line_emits_its_event_or_calls_on_what_does(seed):
    for run in random_runs(seed)[1]:
        for step in run.trace:
            listing, position = step.python
            assert re.match(rf"\s*(@.*|def {listing.title.split('.')[-1]}[(\[])", listing.lines[0])
            emitted = re.findall(r"emit\((\w+)\(", listing.lines[position])
            if emitted and emitted[0][0].isupper():
                assert emitted == [type(step.event).__name__]
            else:
                assert "(" in listing.lines[position]

"""Reading a function's source, for the player and for figures."""

import pytest

from apriori_lab.engine.source import running_line
from apriori_lab.engine.steps import Line, Listing
from apriori_lab.render.slide import SLIDE
from apriori_lab.render.syntax import reported, tokens
from tests.helpers import random_runs

SOURCE = '''\
def prune(candidates, frequent, emit):
    """Keep those for which
    all σ hold."""
    if emit.phases: emit(Started(len(candidates)))
    for c in candidates:
        if emit.details: emit(Taken(c))
        n = count(c, "in",  # why not
                  2)
        if emit.details and n:
            emit(Counted(c, n))
        if not n:
            continue
        if emit.details: emit(Spared(c, n))
        least = need[c]
        if emit.details: emit(Judged(c, n >= least))
        if n >= least:
            found.add(c)
        for s in subsets(c):
            if emit.details: emit(Tested(s, s in frequent))
            if s not in frequent:
                if emit.details: emit(Pruned(c, s))
                break
            elif emit.details: emit(Passed(s))
            else: pass
        else:
            if emit.details: emit(Kept(c))
            yield c'''
PRUNE = Listing("prune", **{str(n): line for n, line in enumerate(SOURCE.splitlines())})


def line_with(words):
    return Line(PRUNE, next(i for i, line in enumerate(PRUNE.lines) if words in line))


def of_kind(wanted):
    return [text.strip() for line in tokens(PRUNE) for text, kind in line if kind == wanted]


def test_tokens_have_their_kinds_and_join_up_to_the_source():
    assert tuple("".join(token.text for token in line) for line in tokens(PRUNE)) == PRUNE.lines
    assert of_kind("literal") == ['"in"', "2"]
    assert of_kind("comment") == ['"""Keep those for which', 'all σ hold."""', "# why not"]
    assert of_kind("keyword")[:3] == ["def", "for", "in"]
    assert of_kind("event") == [line.strip() for line in PRUNE.lines[1:] if "emit" in line]


@pytest.mark.parametrize(
    ("running", "statement"),
    [
        ("Started", ["def prune"]),
        ("Taken", ["for c in"]),
        ("Counted", ["n = count", "  2)"]),
        ("Spared", ["if not n"]),
        ("Judged", ["if n >= least"]),
        ("Tested", ["if s not in"]),
        ("Pruned", ["if s not in"]),
        ("Kept", ["yield c"]),
        ("n = count", ["n = count", "  2)"]),
        ("for s in", ["for s in"]),
    ],
)
def test_the_statement_that_a_line_stands_for(running, statement):
    assert list(reported(line_with(running))) == [line_with(words).position for words in statement]


def test_a_line_prints_alone_and_shows_in_its_function():
    line = line_with("break")
    assert str(line) == line.text == "break"
    assert [row for row in repr(line).splitlines() if "→" in row] == [f"→ {' ' * 16}break"]
    assert str(line.listing) == SOURCE


def test_every_function_fits_a_slide_with_its_line_lit():
    for run in random_runs(3)[1]:
        for step in {told.python: i for i, told in enumerate(run.trace)}.values():
            figure = run.figure(step, view="python")
            assert figure.drawing.width <= SLIDE[0] + 0.01
            assert figure.drawing.height <= SLIDE[1] + 0.01
            lit = [i for i, row in enumerate(figure.shot.python.rows) if row.lit]
            assert lit == [run.trace[step].python.position]
        assert not any(row.lit for row in run.figure(view="python", blank=True).shot.python.rows)


@pytest.mark.parametrize(
    ("name", "now", "line"),
    [
        ("kept", "def kept():\n    return running_line()\n", "return running_line()"),
        ("replaced", "def other():\n    return 0\n", None),
        ("gone", None, None),
    ],
)
def test_only_the_source_that_is_running_gives_a_line(tmp_path, name, now, line):
    file, scope = tmp_path / "algorithm.py", {"running_line": running_line}
    exec(compile(f"def {name}():\n    return running_line()\n", file, "exec"), scope)
    if now:
        file.write_text(now)
    running = scope[name]()
    assert (running and running.text) == line

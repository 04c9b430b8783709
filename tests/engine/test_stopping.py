"""A function that never returns is stopped, and all else is left as it was."""

import contextlib
import itertools
import sys
import threading
import time
import tracemalloc

import pytest

from apriori_lab.engine.stopping import RunawayError, limited, listed_out


def spins():
    while True:
        pass


def yields_for_ever():
    yield from itertools.count()


def catches_exceptions():
    while True:
        with contextlib.suppress(Exception):
            spins()


def catches_everything():
    while True:
        try:  # noqa: SIM105
            spins()
        except:  # noqa: E722
            pass


def catches_and_returns():
    with contextlib.suppress(BaseException):
        spins()
    return []


def catches_and_raises():
    try:
        spins()
    except BaseException:
        raise KeyError from None


def recurses_twice():
    try:
        recurses_twice()
    except:  # noqa: E722
        recurses_twice()


def naps():
    while True:
        time.sleep(0.01)


def tools():
    return [sys.monitoring.get_tool(tool) for tool in range(6)]


@pytest.mark.parametrize(
    "function",
    [
        spins,
        yields_for_ever,
        itertools.count,
        catches_exceptions,
        catches_everything,
        catches_and_returns,
        catches_and_raises,
        recurses_twice,
        naps,
    ],
)
def test_what_never_ends_is_stopped(function):
    before = tools()
    with pytest.raises(RunawayError, match=r"still running after 0\.1 s"):
        limited(lambda: listed_out(function()), 0.1)
    assert tools() == before
    assert not tracemalloc.is_tracing()


def test_a_list_that_doubles_is_stopped_before_time_is_up():
    def doubles():
        made = bytearray(1)
        while len(made) < 10**9:
            made += bytes(len(made))

    with pytest.raises(RunawayError, match=r"(?s)memory.*in doubles, line \d+"):
        limited(doubles, 60)


def test_a_stopped_function_tidies_up(monkeypatch):
    monkeypatch.setattr("apriori_lab.engine.stopping.SECONDS_TO_TIDY", 60)
    tidied = []

    def work():
        with contextlib.ExitStack() as stack:
            stack.callback(tidied.append, True)
            spins()

    with pytest.raises(RunawayError):
        limited(work, 0.05)
    assert tidied


def test_an_import_is_not_cut_short(tmp_path, monkeypatch):
    source = "import time\nfor _ in range(3): time.sleep(0.1)\ndone = True"
    (tmp_path / "slow_to_import.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    with contextlib.suppress(RunawayError):
        limited(lambda: __import__("slow_to_import"), 0.25)
    assert sys.modules.pop("slow_to_import").done


def test_a_tracer_goes_on_tracing():
    called, before = [], sys.gettrace()

    def tracer(frame, event, argument):
        called.append(frame.f_code.co_name)

    sys.settrace(tracer)
    try:
        with pytest.raises(RunawayError):
            limited(spins, 0.05)
        assert sys.gettrace() is tracer
    finally:
        sys.settrace(before)
    assert "spins" in called


def test_another_thread_is_not_stopped():
    done, ended = threading.Event(), []

    def other():
        while not done.is_set():
            pass
        ended.append(True)

    thread = threading.Thread(target=other)
    thread.start()
    try:
        with pytest.raises(RunawayError):
            limited(catches_everything, 0.05)
    finally:
        done.set()
        thread.join()
    assert ended


def test_one_limit_may_stand_within_another():
    assert limited(lambda: limited(lambda: 7, 60), 60) == 7
    with pytest.raises(RunawayError, match=r"0\.1 s"):
        limited(lambda: limited(spins, 60), 0.1)

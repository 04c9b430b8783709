"""Which layout a file has: clear samples, doubtful ones, a round trip and a fuzz."""

import contextlib
import random
from io import StringIO

import pandas as pd
import polars as pl
import pytest

import apriori_lab as al

from . import writers
from .samples import CLEAR, DOUBTFUL, baskets_of

from_text = al.Transactions.from_text


def sets(baskets):
    return [set(map(str, basket)) for basket in baskets]


def offered(text):
    """The baskets, if they are read with no question; else those under each reading."""
    try:
        return [sets(from_text(text))]
    except al.AmbiguousError as error:
        return [sets(from_text(text, **reading)) for reading in error.readings]


@pytest.mark.parametrize("name", CLEAR)
def test_what_a_person_reads_at_a_glance_needs_no_option(name, tmp_path):
    text, right = CLEAR[name]
    file = tmp_path / "baskets.txt"
    file.write_bytes(text.replace("\n", "\r\n").encode())
    assert sets(al.read(file)) == sets(from_text(text)) == baskets_of(right)


@pytest.mark.parametrize("name", DOUBTFUL)
def test_a_doubt_offers_the_right_reading(name):
    text, right = DOUBTFUL[name]
    with pytest.raises(al.AmbiguousError):
        from_text(text)
    assert baskets_of(right) in offered(text)


def test_a_question_shows_the_first_baskets_and_keeps_the_options_given():
    with pytest.raises(al.AmbiguousError) as raised:
        from_text(DOUBTFUL["names and flags"][0], exact=True)
    assert raised.value.readings[0] == {"exact": True, "layout": "one_hot", "drop": ["V1", "V2"]}
    assert "3 baskets, 3 items: {pen, ink} {pen} {ink, pad}" in str(raised.value)


@pytest.mark.parametrize("write", writers.WRITERS, ids=lambda write: write.__name__)
def test_random_baskets_come_back(write):
    asked = 0
    for seed in range(120):
        rng = random.Random(seed)
        baskets = writers.random_baskets(rng)
        readings = offered(text := write(rng, baskets))
        assert sets(baskets) in readings, text
        asked += len(readings) > 1
    assert asked <= 6


def test_random_tables_come_back():
    for seed in range(150):
        text, baskets = writers.random_table(random.Random(seed))
        assert sets(baskets) in offered(text), text


@pytest.mark.parametrize("write", [writers.long, writers.one_hot, writers.listed_in_a_cell])
def test_a_frame_reads_as_its_file_does(write):
    for seed in range(40):
        rng = random.Random(seed)
        text = write(rng, writers.random_baskets(rng))
        mark = max(",;\t|", key=text.splitlines()[0].count)
        if len(readings := offered(text)) == 1:
            frames = (
                pd.read_csv(StringIO(text), sep=mark),
                pl.read_csv(text.encode(), separator=mark),
            )
            for frame in frames:
                assert sets(al.Transactions(frame)) == readings[0], text


@pytest.mark.parametrize("seed", range(8))
def test_damaged_text_gives_baskets_or_a_clear_error(seed):
    rng, texts = random.Random(seed), [text for text, _ in (CLEAR | DOUBTFUL).values()]
    pieces = [*",;\t| \n\"'{}[]():%@#=-?01x", "", "\n\n", "NA", "1e999", "²", "٣", "@data\n"]
    options = [{}, {}, {}, {"header": True}, {"ids": True}, {"footer": True}, {"drop": [0]}]
    options += [{"basket": 0}, {"item": 1}, {"bins": {1: 2}}, {"separator": ";"}, {"columns": [1]}]
    options += [{"layout": layout} for layout in ("baskets", "long", "one_hot", "table")]
    read = 0
    for _ in range(400):
        text = rng.choice(texts)
        for _ in range(rng.randint(1, 5)):
            at = rng.randint(0, len(text))
            text = text[:at] + rng.choice(pieces) + text[at + rng.choice([0, 0, 1, 3, 20]) :]
        with contextlib.suppress(ValueError):
            db = from_text(text, **rng.choice(options))
            assert db.items
            read += 1
    assert read > 50

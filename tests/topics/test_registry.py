"""What the topics offer fits together."""

import inspect
import subprocess
import sys
from pathlib import Path

import pytest

import apriori_lab as al
from apriori_lab.cli.trace import ALGORITHMS
from apriori_lab.lab.settings import MENU
from apriori_lab.practice.drawing import DIFFICULTIES
from apriori_lab.practice.setting import KINDS
from apriori_lab.topics import registry
from apriori_lab.topics.registry import FOLDERS, MINERS, TOPICS
from tests.helpers import random_runs


def test_every_topic_is_listed():
    files = Path(registry.__file__).parent.glob("*/topic.py")
    assert sorted(FOLDERS) == sorted(file.parent.name for file in files)


def test_no_topic_hides_anothers_name():
    assert len(ALGORITHMS) == sum(bool(topic.miner) + len(topic.commands) for topic in TOPICS)
    assert len(MENU) == sum(len(topic.menu) for topic in TOPICS)
    assert len(KINDS) == sum(len(topic.exercises) for topic in TOPICS)


def test_a_shared_flag_or_control_is_the_same_for_all():
    options = [option for algorithm in ALGORITHMS.values() for option in algorithm.options]
    shapes = {(option.name, option.kind, option.words) for option in options}
    assert len(shapes) == len({option.name for option in options})
    controls = [control for entry in MENU.values() for control in entry.controls]
    by_name = {control.name: control for control in controls}
    assert all(control == by_name[control.name] for control in controls)


@pytest.mark.parametrize("name", MINERS)
def test_a_miners_flags_and_columns_exist(name):
    miner = MINERS[name]
    keywords = inspect.signature(miner.mine).parameters
    assert all(option.name in keywords for option in miner.options)
    found = miner.mine(al.datasets.market_basket(), min_count=3)
    runs = [strategy.mine(found.db, min_count=3) for strategy in miner.strategies(found)]
    counters = {counter for run in runs for counter in run.work}
    assert {counter for column in miner.columns.values() for counter in column} <= counters
    assert set(miner.curves) <= set(miner.columns)


def test_every_topic_has_random_runs():
    runs = [run for seed in range(3) for run in random_runs(seed)[1]]
    assert {type(run).__module__.split(".")[2] for run in runs} == set(FOLDERS)


def test_every_exercise_has_an_effort_for_each_difficulty():
    assert {len(kind.efforts) for kind in KINDS.values()} == {len(DIFFICULTIES)}


def test_importing_the_package_leaves_the_registry_until_it_is_needed():
    code = "import sys, apriori_lab; assert 'apriori_lab.topics.registry' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)

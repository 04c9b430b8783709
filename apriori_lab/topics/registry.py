"""The topics, in the order of the menus. Each folder's `topic.py` says what it offers."""

from importlib import import_module

from .topic import Topic

FOLDERS = (
    "apriori",
    "hash_tree",
    "eclat",
    "fp_growth",
    "top_k",
    "rules",
    "condensed",
    "ms_apriori",
    "contingency",
)

TOPICS: list[Topic] = [import_module(f".{folder}.topic", __package__).TOPIC for folder in FOLDERS]

MINERS = {topic.miner.name: topic.miner for topic in TOPICS if topic.miner}
QUICKEST = MINERS["eclat"]  # it mines wherever the user has chosen no miner

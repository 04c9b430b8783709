"""Make up notebooks/shop.csv, the till roll of the real-data lesson's assignment."""

import csv
import random
from pathlib import Path

# The chance that a visit has each of these, whatever else is bought.
STAPLES = {"whole milk": 0.6, "bread": 0.4, "bananas": 0.25, "eggs": 0.2, "coffee": 0.12}
# The chance of each errand, and then of each of its items.
ERRANDS = [
    (0.16, {"pasta": 0.9, "tomato sauce": 0.75, "parmesan": 0.4}),
    (0.14, {"yogurt": 0.8, "muesli": 0.6, "honey": 0.3}),
    (0.10, {"flour": 0.9, "sugar": 0.7, "eggs": 0.7, "butter": 0.6}),
    (0.10, {"beer": 0.9, "crisps": 0.6}),
    (0.03, {"birthday cake": 0.95, "candles": 0.8}),
]
WHIM = 0.015  # the chance of an errand's item with no errand


def visit(chance: random.Random) -> list[str]:
    wishes = [STAPLES]
    for likely, items in ERRANDS:
        wishes.append(items if chance.random() < likely else dict.fromkeys(items, WHIM))
    return sorted({item for wish in wishes for item, p in wish.items() if chance.random() < p})


if __name__ == "__main__":
    chance = random.Random(13)
    with (Path(__file__).parents[1] / "notebooks" / "shop.csv").open("w", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(["Member", "Date", "Item"])
        for day in range(1, 29):
            for member in chance.sample(range(1001, 1201), 25):
                writer.writerows([member, f"2026-02-{day:02}", item] for item in visit(chance))

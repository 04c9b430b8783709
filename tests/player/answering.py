"""Entering an exercise's answers through its controls, as a student does."""

import math
from fractions import Fraction

from apriori_lab.marking import lists, parts


def press(place, name):
    place.get_by_role("button", name=name, exact=True).click()


def inside(items):
    return ", ".join(map(str, items))


def enter(form, task, answers):
    """`answers` has a Python value for each part, by name."""
    for number, part in enumerate(task.parts):
        if part.name in answers:
            place = form.locator(".al-parts > li").nth(number)
            enter_part(place, task, part, answers[part.name])


def enter_part(place, task, part, answer):
    match part:
        case parts.YesOrNo():
            press(place, "yes" if answer else "no")
        case parts.Number():
            enter_number(place, answer)
        case lists.Tids() | lists.ItemOrder():
            for name in answer:
                press(place, str(name))
        case lists.Rules(known=False):
            for left, right in answer:
                for name in *(f"If {i}" for i in left), *(f"then {i}" for i in right), "Add":
                    press(place, name)
        case lists.Rules():
            for _, consequent in answer:
                for name in *consequent, "Add":
                    press(place, name)
        case lists.Leaves():
            enter_leaves(place, task, answer)
        case lists.PatternBase():
            enter_list(place, answer)
        case lists.TreeNodes():
            enter_tree(place, answer)
        case lists.LatticeNodes() if place.locator(".al-wide").count():
            letters = all(len(item) == 1 for item in task.transactions.items)
            for itemset in answer:
                press(place, "".join(itemset) if letters else inside(itemset))
        case lists.Candidates() if part.among:
            for itemset in answer:
                press(place, f"{{{inside(itemset)}}}")
        case _:
            enter_list(place, answer, sized=getattr(part, "size", 0))


def enter_number(place, value):
    fields = place.get_by_role("spinbutton")
    if isinstance(value, Fraction):
        fields.first.fill(str(value.numerator))
        fields.last.fill(str(value.denominator))
    elif math.isfinite(value):
        fields.first.fill(str(round(value, 2)))
    else:
        press(place, "undefined" if math.isnan(value) else "∞")


def enter_list(place, answer, sized=False):
    for itemset in answer:
        for name in map(str, itemset):
            press(place, name)
        if not sized:
            press(place, "Add")
        if isinstance(answer, dict):
            place.get_by_role("spinbutton").last.fill(str(answer[itemset]))


def enter_tree(place, counts):
    for path in sorted(counts, key=len):
        press(place, f"Add a child to {f'⟨{inside(path[:-1])}⟩' if path[1:] else 'the root'}")
        press(place, path[-1])
        place.get_by_label(f"The count of ⟨{inside(path)}⟩", exact=True).fill(str(counts[path]))


def enter_leaves(place, task, leaves):
    """Each leaf goes as deep as it must, to stand apart from the others' first candidates."""
    ways = [[task.run.hashing.branch[item] for item in leaf[0]] for leaf in leaves]

    def name(way):
        return f"leaf {'·'.join(map(str, way))}" if way else "the root"

    def depth(number):
        right = next(leaf for leaf in task.run.leaves if leaves[number][0] in leaf)
        under = [[task.run.hashing.branch[item] for item in c] for c in task.run.candidates]
        return next(
            d
            for d in range(len(ways[number]) + 1)
            if sum(way[:d] == ways[number][:d] for way in under) <= max(3, len(right))
            and (d == len(ways[number]) or len(right) <= 3)
        )

    homes = [tuple(way[: depth(number)]) for number, way in enumerate(ways)]
    for way in sorted({home[:d] for home in homes for d in range(len(home))}):
        press(place, f"Split {name(way)}")
    for home, leaf in zip(homes, leaves, strict=True):
        for candidate in leaf:
            press(place, f"{{{inside(candidate)}}}")
            press(place, f"Put it in {name(home)}")


def key_of(task):
    return {part.name: part.answer for part in task.parts}

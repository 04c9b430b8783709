"""Answers with more structure than a list of itemsets: rules, leaves, and a tree's branches."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from ..data.items import Itemset
from .grammar import every, itemsets, sequence
from .pieces import Gap, Piece, Pieces, split, typed
from .unreadable import UnreadableError, ambiguous, quoted

type Sides = tuple[Itemset, Itemset]


def rules(pieces: Pieces, size: int) -> Iterator[Sides]:
    """Rules with arrows, or as Python prints pairs. Each should have `size` items in all."""
    if not any(piece.arrow for piece in every(pieces)):
        yield from _pairs(pieces)
        return
    for line in split(pieces, Gap.SEMICOLON):
        if any(piece.arrow for piece in line):
            yield from _rules_in_line(line, size)
        elif all(piece.inside and piece.count is None for piece in line):
            for bracket in line:
                if not any(piece.arrow for piece in every(bracket.inside)):
                    raise _no_rule(line)
                yield from rules(bracket.inside, size)
        else:
            raise _no_rule(line)


def _rules_in_line(line: Pieces, size: int) -> Iterator[Sides]:
    arrows = [at for at, piece in enumerate(line) if piece.arrow]
    if arrows[0] == 0 or any(inner.arrow for piece in line for inner in every(piece.inside)):
        raise _no_rule(line)
    left = sequence(line[: arrows[0]])
    for arrow, following in pairwise(arrows):
        between = line[arrow:following]  # one rule's right side, and the next one's left
        cut = _end_of_rule(between, size - len(left))
        if cut is None:
            raise ambiguous(typed(line))
        yield left, sequence(between[:cut])
        left = sequence(between[cut:])
    yield left, sequence(line[arrows[-1] :])


def _end_of_rule(between: Pieces, missing: int) -> int | None:
    """At the strongest gap. Of several, at the one where the rule has its `missing` items."""
    strongest = max([Gap.SPACE, *(piece.gap for piece in between)])
    cuts = [at for at, piece in enumerate(between) if piece.gap == strongest]
    if len(cuts) == 1:
        return cuts[0]
    return missing if missing in cuts and not any(p.inside for p in between) else None


def _pairs(pieces: Pieces) -> Iterator[Sides]:
    if len(pieces) == 1 and pieces[0].nested:
        pieces = pieces[0].inside
    for pair in pieces:
        sides = split(pair.inside, Gap.COMMA)
        if len(sides) != 2 or not pair.text.startswith(("(", "[")) or pair.count is not None:
            raise _no_rule([pair] if pair.inside else pieces)
        yield sequence(sides[0]), sequence(sides[1])


def _no_rule(pieces: Pieces) -> UnreadableError:
    return UnreadableError(f"{quoted(typed(pieces))} is not a rule.")


def leaves(pieces: Pieces, size: int, letters: bool) -> list[list[Itemset]]:
    """Groups of candidates of one size: each after its label, in its bracket, or set apart."""

    def candidates(some: Pieces) -> list[Itemset]:
        return [entry.items for entry in itemsets(some, size, letters)]

    sections = split(pieces, Gap.LABEL)
    if len(sections) > 1:
        return list(map(candidates, sections))
    if len(pieces) == 1 and pieces[0].nested:
        pieces = pieces[0].inside
    if _brackets_are_leaves(pieces, size):
        return [candidates(leaf) for run in split(pieces, Gap.SEMICOLON) for leaf in _apart(run)]
    entries = list(itemsets(pieces, size, letters))
    gaps = {entry.gap for entry in entries[1:]}
    parting = min(min(gaps) + 1, Gap.BAR) if len(gaps) > 1 else Gap.SEMICOLON
    found: list[list[Itemset]] = []
    for entry in entries:
        if not found or entry.gap >= parting:
            found.append([])
        found[-1].append(entry.items)
    return found


def _brackets_are_leaves(pieces: Pieces, size: int) -> bool:
    """Or else each is a candidate. They are if one holds several; or in a plain {179}, {127}."""
    if any(piece.nested or len(piece.inside) >= 2 * size for piece in pieces):
        return True
    run_together = all(len(p.inside) > 1 and p.inside[1].gap == Gap.NONE for p in pieces)
    return run_together and len(split(pieces, Gap.SEMICOLON)) == 1


def _apart(pieces: Pieces) -> list[Pieces]:
    """Each bracket on its own. Outside brackets, it is not clear where a leaf ends."""
    if all(piece.inside for piece in pieces):
        return [[piece] for piece in pieces]
    if any(piece.inside for piece in pieces):
        raise ambiguous(typed(pieces))
    return [pieces]


def unfolded(pieces: Pieces) -> list[Piece]:
    """A tree's nodes as paths, where they were given as whole branches or as an outline."""
    if _is_outline(pieces):
        return list(_outline(pieces))
    found, seen = [], set()
    for run in split(pieces, Gap.SPACE):
        if not _is_branch(branch := _out_of_angles(run)):
            found += run
            continue
        for depth in range(1, len(branch) + 1):
            nodes = tuple((node.thing, node.count) for node in branch[:depth])
            if nodes not in seen:  # branches that start alike share their nodes
                found.append(_path(branch[:depth]))
            seen.add(nodes)
    return found


def as_paths(pieces: Pieces) -> list[Piece]:
    """A pattern base, in which a path may have a count at each node, as in ⟨c:2, b:2⟩."""
    found: list[Piece] = []
    for run in split(pieces, Gap.SPACE):
        found += [_path(branch)] if _is_branch(branch := _out_of_angles(run)) else run
    return found


def _out_of_angles(run: Pieces) -> Pieces:
    in_angles = len(run) == 1 and run[0].text.startswith(("<", "⟨", "〈"))
    return run[0].inside if in_angles and run[0].count is None else run


def _is_branch(nodes: Pieces) -> bool:
    """As in c:7 → b:5, or Han's ⟨c:7, b:5⟩."""
    return len(nodes) > 1 and all(node.count is not None and not node.inside for node in nodes)


def _is_outline(nodes: Pieces) -> bool:
    """A node a line, indented beneath its parent."""
    on_lines = _is_branch(nodes) and all(node.gap == Gap.LINE for node in nodes[1:])
    return on_lines and len(set(map(_indent, nodes))) > 1


def _outline(nodes: Pieces) -> Iterator[Piece]:
    branch: list[Piece] = []
    for node in nodes:
        branch = [*(above for above in branch if _indent(above) < _indent(node)), node]
        yield _path(branch)


def _indent(node: Piece) -> int:
    return len(node.before.rpartition("\n")[2].expandtabs())


def _path(branch: Pieces) -> Piece:
    """A branch's last node, as a bracket with its count."""
    names = [replace(node, count=None, gap=Gap.COMMA, before=", ") for node in branch]
    sequence(names)  # refuses a repeated item, so no branch grows long
    return Piece(typed(names), inside=names, count=branch[-1].count, gap=Gap.LINE)

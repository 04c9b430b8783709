"""Predict's questions as JSON. Many have the same field, and all fields have the same names."""

import json
from hashlib import sha256

from ..engine import fields
from ..engine.board import Board
from ..engine.questions import questions


def predictions(board: Board) -> dict[str, object]:
    """The `id` is what a browser keeps the answers under: it changes if any question does."""
    naming, names = board.naming, list[str]()
    shared: dict[str, int] = {}  # each field's number, by its JSON
    asked: dict[int, object] = {}
    for step, question in questions(board).items():
        field = dict(question.field)
        names = field.pop("names", names)
        asked[step] = {
            "prompt": question.prompt,
            "field": shared.setdefault(json.dumps(field), len(shared)),
            "words": question.words,
            "right": question.right,
            "number": question.number,
            "clicks": question.clicks,
            "about": [fields.key(naming, naming.db.itemset(c)) for c in question.about],
            "shown": question.shown,
            "picture": question.picture,
            "choice": question.choice,
            "told": step + 1 if question.overruled else step,
        }
    whole = {"names": names, "fields": list(map(json.loads, shared)), "questions": asked}
    digest = sha256(json.dumps([board.settings, whole]).encode()).hexdigest()
    return {"id": digest[:16], **whole}

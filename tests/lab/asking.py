"""The Lab's page, played by a test."""

import json
from base64 import b64encode


def ask(bench, action, **details):
    """Both the request and its answer go through JSON."""
    request = json.loads(json.dumps({"action": action, "with": details}))
    return json.loads(json.dumps(bench.answer(request)))


def form(bench, action="show", **details):
    return ask(bench, action, **details)["form"]


def choose(bench, **values):
    return [form(bench, "set", name=name, value=value) for name, value in values.items()][-1]


def upload(bench, name, content, part=7):
    for start in range(0, max(1, len(content)), part):
        piece = b64encode(content[start : start + part]).decode()
        if answer := ask(bench, "part", name=name, start=start, part=piece):
            return answer
    return ask(bench, "upload")


def baskets(bench):
    return [set(basket) for basket in bench.listing.run.db]


def executed(code):
    """The variables that some Python leaves."""
    names = {}
    exec(code, names)
    return names

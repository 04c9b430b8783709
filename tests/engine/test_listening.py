import pytest

from apriori_lab.engine.events import Event, Started
from apriori_lab.engine.listening import Listener
from apriori_lab.engine.narrator import Narrator
from apriori_lab.topics.candidates.events import Kept, Pruned


def descendants(cls):
    children = [child for child in cls.__subclasses__() if child.__module__.startswith("apriori")]
    return {*children, *(each for child in children for each in descendants(child))}


def test_an_event_reaches_the_handler_of_its_type():
    class Verdicts(Listener):
        def on_kept(self, e: Kept | Pruned):
            return e.candidate

    assert Verdicts().hear(Pruned(("a", "b"), ("a",))) == ("a", "b")
    assert Verdicts().hear(Started(1, 1, 1)) is None


@pytest.mark.parametrize("name", ["on_kep", "no_kept", "on_pruned"])
def test_a_misspelt_handler_is_refused(name):
    def handler(self, e: Kept): ...

    with pytest.raises(TypeError, match="not named for the event"):
        type("Misspelt", (Listener,), {name: handler})


def test_every_event_has_a_sentence():
    events = {kind for kind in descendants(Event) if not kind.__subclasses__()}
    told = {kind for narrator in descendants(Narrator) for kind in narrator.handlers}
    assert len(events) > 70
    assert events == told

"""How events reach those that tell, draw, count or ask about them: by their type."""

from collections.abc import Callable
from inspect import isfunction
from typing import Any, ClassVar, get_args

from .events import Event


class Listener[R]:
    """A handler is a method `on_<kind>`. It hears the events that its parameter's type names.

    So mypy checks each handler against the very events that reach it. A handler whose name and
    type disagree, or that a sibling would hide, is an error when its class is made.
    """

    handlers: ClassVar[dict[type[Event], Callable[[Any, Any], Any]]] = {}

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.handlers = {}
        for ancestor in reversed(cls.__mro__):
            cls.handlers |= _own_handlers(ancestor)

    def hear(self, event: Event) -> R | None:
        """What the event's handler gives, if there is one."""
        handler = self.handlers.get(type(event))
        return None if handler is None else handler(self, event)


def _own_handlers(cls: type) -> dict[type[Event], Callable[[Any, Any], Any]]:
    handlers: dict[type[Event], Callable[[Any, Any], Any]] = {}
    for name, method in vars(cls).items():
        if name.startswith("_") or not isfunction(method):
            continue
        heard = _events_of(method)
        if heard or name.startswith("on_"):
            if not heard or name != f"on_{heard[0].kind}":
                raise TypeError(f"{cls.__name__}.{name} is not named for the event that it takes.")
            if twice := handlers.keys() & heard:
                raise TypeError(f"{cls.__name__} has two handlers of {twice.pop().__name__}.")
            handlers |= dict.fromkeys(heard, method)
    return handlers


def _events_of(method: Callable[..., object]) -> list[type[Event]]:
    """The kinds of event that a method takes as its one parameter."""
    hints = [hint for name, hint in method.__annotations__.items() if name != "return"]
    kinds = (get_args(hints[0]) or hints) if len(hints) == 1 else []
    return [k for k in kinds if isinstance(k, type) and Event in k.__mro__[1:]]

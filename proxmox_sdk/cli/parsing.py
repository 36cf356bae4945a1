"""For commands whose line also holds words that are not ours to parse."""

from collections import deque
from collections.abc import Callable
from typing import Any, TypeVar

from typer.core import TyperCommand

_Function = TypeVar("_Function")


def parsed_by(command_class: type[TyperCommand]) -> Callable[[_Function], _Function]:
    def mark(function: _Function) -> _Function:
        vars(function)["command_class"] = command_class
        return function

    return mark


class OwnOptions:
    def __init__(self, command: TyperCommand, ctx: Any) -> None:
        self._takes_value = {
            flag: not getattr(option, "is_flag", True)
            for option in command.get_params(ctx)
            for flag in option.opts
            if flag.startswith("-")
        }

    def __contains__(self, word: str) -> bool:
        return word.partition("=")[0] in self._takes_value

    def take(self, words: deque[str]) -> list[str]:
        """Remove the option at the front, with its value."""
        flag = words.popleft()
        return [flag, words.popleft()] if self._takes_value.get(flag) and words else [flag]

    def take_leading(self, words: deque[str]) -> list[str]:
        taken = []
        while words and words[0].startswith("-") and words[0] != "--":
            taken += self.take(words)
        return taken

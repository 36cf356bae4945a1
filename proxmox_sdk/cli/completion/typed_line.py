"""Finds out where the cursor stands in a command line, by the generated table of commands."""

import json
from collections import deque
from pathlib import Path
from typing import NamedTuple

TABLE = Path(__file__).with_name("commands.json")


class Slot(NamedTuple):
    """An option, or with no `flags` an argument.

    Attributes:
        takes: Its choices, or a kind of value such as `GUEST`. None for a switch.
    """

    flags: list[str]
    takes: str | list[str] | None
    repeats: bool
    help: str


class TypedLine:
    """The whole words so far.

    Attributes:
        summaries: Of every command.
        command: The one that is named, if any.
        given: The values of the options so far, by first flag.
        waiting: The option that the next word belongs to.
    """

    def __init__(self, words: list[str]) -> None:
        table = json.loads(TABLE.read_bytes())
        self.summaries: dict[str, str] = {name: table[name]["summary"] for name in table if name}
        self.command = ""
        self.slots = [Slot(*each) for each in table[""]["slots"]]
        self.arguments: list[str] = []
        self.given: dict[str, str] = {}
        self.waiting: Slot | None = None
        self.has_options = True
        rest = deque(words)
        while rest:
            word = rest.popleft()
            if word == "--":
                self.has_options = False
            elif self.has_options and word.startswith("-"):
                self._read_option(word, rest)
            elif self.command:
                self.arguments.append(word)
                # What follows a program's name is that program's.
                self.has_options &= not (self.command == "exec" and len(self.arguments) > 1)
            else:
                self.command = word
                self.slots = [Slot(*each) for each in table.get(word, {}).get("slots", ())]

    def option(self, flag: str) -> Slot | None:
        return next((each for each in self.slots if flag in each.flags), None)

    def next_argument(self) -> Slot | None:
        arguments = [each for each in self.slots if not each.flags]
        for place, slot in enumerate(arguments):
            if slot.repeats or place == len(self.arguments):
                return slot
        return None

    def _read_option(self, word: str, rest: deque[str]) -> None:
        flag, equals, value = word.partition("=")
        if slot := self.option(flag):
            is_short_of_value = slot.takes is not None and not equals
            self.waiting = slot if is_short_of_value and not rest else None
            self.given[slot.flags[0]] = rest.popleft() if is_short_of_value and rest else value

"""How a command reads its line and writes its help."""

import shlex
from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

from typer.core import TyperCommand, TyperOption

GLOBAL_OPTIONS = ("demo", "cluster", "json", "yes", "safety_net")


class Command(TyperCommand):
    """Its help spells arguments as a manual does, without Python's types."""

    def invoke(self, ctx: Any) -> Any:
        """Its time limit is for all that it does, from finding the guest on."""
        seconds = ctx.params.get("timeout", ctx.params.get("max_wait"))
        if seconds is not None and not seconds >= 0:
            ctx.fail(f"a time limit is a number of seconds, not {seconds}")
        from proxmox_sdk.core.deadlines import deadline
        from proxmox_sdk.core.spelling import spelling

        with deadline(seconds), spelling(self._advice):
            return super().invoke(ctx)

    def _advice(self, keyword: str, value: str | None) -> str:
        """How a job's keyword is given to this command."""
        flags = (each.opts[0] for each in self.params if each.name == keyword)
        flag = next((each for each in flags if each.startswith("-")), None)
        typed = [] if value is None else [value]
        return (
            f"add {shlex.join([flag, *typed])}"
            if flag
            else f"give it {keyword} {value or ''}".rstrip()
        )

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return ["[OPTIONS]", *(str(each.metavar) for each in self._of_kind(ctx, "argument"))]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        options = self._of_kind(ctx, "option")
        shared = [each for each in options if each.name in (*GLOBAL_OPTIONS, "help")]
        sections = {
            "Arguments": [(each.metavar, each.help) for each in self._of_kind(ctx, "argument")],
            "Options": [each.get_help_record(ctx) for each in options if each not in shared],
            "Options of every command": [each.get_help_record(ctx) for each in shared],
        }
        for title, rows in sections.items():
            if rows:
                with formatter.section(title):
                    formatter.write_dl(rows)

    def _of_kind(self, ctx: Any, kind: str) -> list[Any]:
        return [each for each in self.get_params(ctx) if each.param_type_name == kind]


class Definition(NamedTuple):
    """The function's signature has the options, and its docstring continues the menu's summary."""

    function: Callable[..., None]
    parsed_by: type[Command] = Command


class OwnOptions:
    def __init__(self, command: Command, ctx: Any) -> None:
        self._takes_value = {
            flag: isinstance(option, TyperOption) and not option.is_flag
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

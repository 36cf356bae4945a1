"""What the shell offers, from the table of commands and names seen earlier. Nothing is sent."""

from contextlib import suppress

from proxmox_sdk.cli.completion.typed_line import Slot, TypedLine
from proxmox_sdk.cli.menu import COMMANDS, METHODS
from proxmox_sdk.core.errors import ProxmoxError


def offers(before: list[str], begun: str) -> dict[str, str]:
    """The words that can finish `begun`, each with its description if it has one."""
    line = TypedLine(before)
    if line.waiting:
        return _values(line, line.waiting, begun)
    if line.has_options and begun.startswith("-"):
        flag, equals, value = begun.partition("=")
        if equals:
            return {f"{flag}={each}": "" for each in _values(line, line.option(flag), value)}
        found = _parameters(line) | _options(line)
    elif line.command:
        return _values(line, line.next_argument(), begun)
    else:
        found = line.summaries
    return {word: text for word, text in found.items() if word.startswith(begun)}


def _options(line: TypedLine) -> dict[str, str]:
    return {
        flag: slot.help
        for slot in line.slots
        for flag in slot.flags
        if slot.repeats or slot.flags[0] not in line.given
    }


def _parameters(line: TypedLine) -> dict[str, str]:
    """Those of the operation that a raw command names."""
    entry = COMMANDS.get(line.command)
    if not (entry and entry.module == "raw" and line.arguments):
        return {}
    from proxmox_sdk import catalog

    with suppress(ProxmoxError):
        method = METHODS.get(line.command, line.command)
        operation = catalog.resolve(line.arguments[0], method).operation
        own = (each.name for each in operation.parameters.values() if not each.in_path)
        return {f"--{name.replace('[n]', '0')}": "" for name in own}
    return {}


def _values(line: TypedLine, slot: Slot | None, begun: str) -> dict[str, str]:
    if slot is None or not slot.takes:
        return {}
    if isinstance(slot.takes, list):
        return {each: "" for each in slot.takes if each.startswith(begun.lower())}
    from proxmox_sdk.cli.completion.named_values import named_values

    with suppress(ProxmoxError, OSError):  # The command itself says what is wrong with settings.
        names = named_values(line, slot.takes, begun)
        return {each: "" for each in names if each.startswith(begun)}
    return {}

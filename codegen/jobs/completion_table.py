"""Every command's options and arguments as data, so that the Tab key need build no command."""

import json
from pathlib import Path
from typing import Any

from codegen.output import Files

FILE = Path("proxmox_sdk/cli/completion/commands.json")

_COMPLETED = ("GUEST", "NODE", "STORAGE", "SNAPSHOT", "POOL", "TAG", "TAG,...")


def render_table() -> Files:
    """Builds the real commands, so the other generated files have to be written first."""
    from typer.main import get_command

    from proxmox_sdk.cli.app import app
    from proxmox_sdk.cli.menu import COMMANDS

    root: Any = get_command(app)
    help_option = [["-h", "--help"], None, False, "Show this message and exit."]
    entries = []
    for name in ("", *COMMANDS):
        entry = COMMANDS.get(name)
        is_raw = bool(entry and entry.section == "The whole API")
        parameters = (root.get_command(None, name) if name else root).params
        slots = [*(_slot(each, is_raw) for each in parameters), help_option]
        rows = ",\n".join(f"  {json.dumps(slot)}" for slot in slots)
        summary = json.dumps(entry.summary if entry else "")
        entries.append(f'"{name}": {{"summary": {summary}, "slots": [\n{rows}\n]}}')
    return {FILE: "{\n" + ",\n".join(entries) + "\n}\n"}


def _slot(parameter: Any, is_raw: bool) -> list[object]:
    if parameter.param_type_name == "argument":
        return [[], _takes(parameter, is_raw), parameter.nargs == -1, ""]
    takes = None if parameter.is_flag else _takes(parameter, is_raw)
    flags = [*parameter.opts, *parameter.secondary_opts]
    return [flags, takes, bool(parameter.multiple), parameter.help or ""]


def _takes(parameter: Any, is_raw: bool) -> str | list[str]:
    """What the help calls a value tells which names fit."""
    if choices := parameter.type_descriptor.choices:
        return list(choices)
    if parameter.opts == ["--cluster"]:
        return "CLUSTER"
    word = str(parameter.metavar).removesuffix("]...").strip("[]")
    return word if word in _COMPLETED or (is_raw and word == "PATH") else ""

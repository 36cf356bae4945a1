"""A job's parameters as arguments and options, and what was typed as the job's keywords."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from inspect import Parameter
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from proxmox_sdk.catalog import Job, JobParameter
from proxmox_sdk.cli.arguments import shared_options as opt

_METAVARS = {
    "guest": "GUEST",
    "node": "NODE",
    "storage": "STORAGE",
    "snapshot": "SNAPSHOT",
    "tags": "TAG,...",
    "words": "WORD",
    "mebibytes": "SIZE",
    "password": "FILE",
    "public_keys": "FILE",
    "settings": "KEY=VALUE",
    "content": "FILE",
}
_HOW_TO_TYPE = {
    "image": "Or a local file.",
    "password": "A file's first line, or - for stdin.",
    "public_keys": "A key's file or text.",
    "content": "A local file, or - for stdin.",
}


def offered(job: Job) -> list[JobParameter]:
    return [each for each in job.parameters.values() if not each.is_for_scripts]


def is_switch(parameter: JobParameter) -> bool:
    return parameter.types == ("boolean",)


def is_argument(parameter: JobParameter) -> bool:
    """A password never is one: it would stay in the shell's history."""
    is_needed = parameter.required and not is_switch(parameter) and parameter.holds != "password"
    return is_needed or parameter.holds == "words" or parameter.name == "guest"


def is_repeated(parameter: JobParameter) -> bool:
    is_collection = bool({"array", "object"} & set(parameter.types))
    return parameter.holds == "words" or (
        is_collection and parameter.holds not in ("tags", "cluster_file")
    )


def flags_of(parameter: JobParameter) -> list[str]:
    """Its flag, and then the opposite if it is a switch that has one."""
    if parameter.holds == "password":
        return [f"{parameter.flag}-file"]
    return [each or f"--{parameter.name.replace('_', '-')}" for each in parameter.flag.split("/")]


def metavar(parameter: JobParameter) -> str:
    """As in the usage line, if it is an argument."""
    is_number = set(parameter.types) <= {"integer", "number"} and not parameter.required
    word = _METAVARS.get(parameter.holds or "", "N" if is_number else parameter.name.upper())
    if not is_argument(parameter):
        return "|".join(parameter.choices) or word
    return (word if parameter.required else f"[{word}]") + ("..." if is_repeated(parameter) else "")


def label(parameter: JobParameter) -> str:
    return metavar(parameter) if is_argument(parameter) else "/".join(flags_of(parameter))


def details_of(job: Job) -> str:
    """A declaration marks its parameters with backticks, and here they have other names."""
    labels = {f"`{each.name}`": label(each) for each in offered(job)}
    return re.sub(r"`\w+`", lambda found: labels.get(found[0], found[0]), job.details)


def help_of(parameter: JobParameter) -> str:
    parts = [parameter.help, _HOW_TO_TYPE.get(parameter.holds or "")]
    if is_argument(parameter):
        parts.append(f"One of {', '.join(parameter.choices)}." if parameter.choices else None)
    elif is_repeated(parameter):
        parts.append("May be repeated.")
    if is_switch(parameter):
        parts.append(f"Default: {flags_of(parameter)[0]}." if parameter.default else None)
    elif parameter.default not in (None, (), ""):
        parts.append(f"Default: {parameter.default}.")
    return " ".join(filter(None, parts))


def declared(parameters: Iterable[JobParameter]) -> list[Parameter]:
    """For a command's signature. None has a default, so that what was not typed can be told."""
    found = []
    for each in parameters:
        is_needed = each.required and is_argument(each)
        found.append(keyword(each.name, _annotation(each), Parameter.empty if is_needed else None))
        if each.holds == "password":
            ask = opt.switch(f"--ask-{each.flag[2:]}", "Ask for it instead, unseen.")
            found.append(keyword(f"ask_{each.name}", Annotated[bool, ask], False))
    return found


def keyword(name: str, annotation: Any, default: Any = None) -> Parameter:
    return Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


def given(parameters: Iterable[JobParameter], typed: Mapping[str, Any]) -> dict[str, Any]:
    """Only what the user gave, so that the job's own defaults hold for the rest."""
    values = {each.name: _value(each, typed) for each in parameters}
    return {name: value for name, value in values.items() if value is not None}


def _annotation(parameter: JobParameter) -> Any:
    details: dict[str, Any] = {"help": help_of(parameter), "show_default": False}
    if not is_switch(parameter):
        details["metavar"] = metavar(parameter)
    if parameter.holds == "mebibytes":
        details["parser"] = _memory
    if parameter.choices:
        details["case_sensitive"] = False
    kind = _kind(parameter)
    if is_argument(parameter):
        return Annotated[kind | None, typer.Argument(**details)]
    return Annotated[kind | None, typer.Option(label(parameter), **details)]


def _kind(parameter: JobParameter) -> Any:
    if is_repeated(parameter):
        return list[str]
    if parameter.choices:
        return Literal[parameter.choices]
    # What may be text is passed on as typed: the job knows what "+10G" or "600" means.
    kinds = (("string", str), ("number", float), ("integer", int), ("boolean", bool))
    return next((kind for name, kind in kinds if name in parameter.types), str)


def _memory(typed: str) -> str:
    """The job reads it. What it could never take is a wrong command line."""
    from proxmox_sdk import InvalidRequestError
    from proxmox_sdk.workflows.inputs import mebibytes

    try:
        mebibytes(typed, has=2**40)
    except InvalidRequestError as error:
        raise typer.BadParameter(error.message) from None
    return typed


def _value(parameter: JobParameter, typed: Mapping[str, Any]) -> Any:
    from proxmox_sdk.cli.arguments import local_files
    from proxmox_sdk.cli.changes import asking

    value = typed[parameter.name]
    if parameter.holds == "password" and typed[f"ask_{parameter.name}"]:
        if value is not None:
            both = f"{label(parameter)} or --ask-{parameter.flag[2:]}"
            raise typer.BadParameter(f"give only one of them: {both}")
        return asking.secret(parameter.name.replace("_", " ").capitalize())
    if value is None or value == []:
        if parameter.required:
            raise typer.BadParameter(f"add {label(parameter)}")
        return None
    match parameter.holds:
        case "password":
            return local_files.file_secret(value)
        case "content":
            from proxmox_sdk.workflows.exec.command_result import MOST_OUTPUT

            return local_files.file_bytes(value, MOST_OUTPUT)
        case "public_keys":
            return [each if _is_key(each) else local_files.file_value(each) for each in value]
        case "image":
            return Path(value) if _is_local(value) else value
        case "cluster_file":
            return Path(value)
        case "words":
            return " ".join(value)
    return opt.assignments(label(parameter), value) if "object" in parameter.types else value


def _is_local(typed: str) -> bool:
    """A path that leads nowhere counts too, so that the error says that the file is missing."""
    is_path = re.match(r"[~.]|[A-Za-z]:[/\\]|[^:@]*[/\\]", typed)
    with suppress(OSError):
        return "://" not in typed and bool(is_path or Path(typed).is_file())
    return False


def _is_key(typed: str) -> bool:
    """A private one too, which the job refuses. As a file's name it would be in the error."""
    return " AAAA" in typed or "PRIVATE KEY" in typed

"""Turns config keys as people write them into the keywords of a generated method."""

import re
from collections.abc import Mapping
from typing import Any

from proxmox_sdk import catalog
from proxmox_sdk.catalog import Parameter
from proxmox_sdk.core.errors import InvalidRequestError
from proxmox_sdk.workflows.guests.matching import suggestion

# Parameters that are not settings: they break a lock, overwrite a guest or bypass the job's checks.
_NOT_SETTINGS = re.compile(
    "archive|background_delay|delete|digest|force|live-restore|lock|ostemplate|restore|revert"
    "|skiplock|start|template|vmid"
)


def lowered(config: Mapping[str, Any] | None) -> dict[str, Any]:
    """The settings that have a value, under keys as the config spells them."""
    return {key.strip().lower(): each for key, each in (config or {}).items() if each is not None}


def for_new_guest(name: str, config: Mapping[str, Any] | None) -> dict[str, Any]:
    """`lowered`, if it does not rename the guest that the plan describes."""
    settings = lowered(config)
    for key in ("name", "hostname"):
        if settings.get(key, name) != name:
            raise InvalidRequestError(
                f"the guest is given two names, {name!r} and {settings[key]!r}",
                advice=f"Leave {key} out of config.",
            )
    return settings


def setting(operation_id: str, key: str) -> Parameter:
    operation = catalog.get(operation_id)
    parameter = operation.parameter(key) or operation.parameter(key.replace("_", "-"))
    if parameter is None:
        known = (each.replace("[n]", "0") for each in operation.parameters)
        raise InvalidRequestError(f"this guest has no setting {key!r}.{suggestion(key, known)}")
    if parameter.keyword is None or _NOT_SETTINGS.fullmatch(parameter.name):
        raise InvalidRequestError(f"{key!r} is not a setting that this job changes")
    return parameter


def as_keywords(operation_id: str, *layers: Mapping[str, Any]) -> dict[str, Any]:
    """Merge settings by wire name, later over earlier. `None` sets nothing."""
    keywords: dict[str, Any] = {}
    for name, value in (item for layer in layers for item in lowered(layer).items()):
        parameter = setting(operation_id, name)
        assert parameter.keyword is not None
        if parameter.name.endswith("[n]"):
            index = int(name[len(parameter.name) - len("[n]") :])
            keywords.setdefault(parameter.keyword, {})[index] = value
        else:
            keywords[parameter.keyword] = value
    return keywords

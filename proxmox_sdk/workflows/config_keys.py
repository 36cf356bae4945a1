"""Turns config keys as people write them into the keywords of a generated method."""

import re
from collections.abc import Mapping
from typing import Any

from proxmox_sdk import catalog
from proxmox_sdk.core.errors import InvalidRequestError
from proxmox_sdk.workflows.matching import suggestion

# Parameters that are not settings: they break a lock, overwrite a guest or bypass the job's checks.
_NOT_SETTINGS = re.compile(
    "archive|background_delay|delete|digest|force|live-restore|lock|ostemplate|restore|revert"
    "|skiplock|start|template|vmid"
)


def as_keywords(operation_id: str, *layers: Mapping[str, Any]) -> dict[str, Any]:
    """Merge settings by wire name, later over earlier. `None` sets nothing."""
    operation = catalog.get(operation_id)
    keywords: dict[str, Any] = {}
    for key, value in (item for layer in layers for item in layer.items() if item[1] is not None):
        name = key.strip().lower()
        parameter = operation.parameter(name) or operation.parameter(name.replace("_", "-"))
        if parameter is None:
            known = (each.replace("[n]", "0") for each in operation.parameters)
            raise InvalidRequestError(f"this guest has no setting {key!r}.{suggestion(key, known)}")
        if parameter.keyword is None or _NOT_SETTINGS.fullmatch(parameter.name):
            raise InvalidRequestError(f"{key!r} is not a setting that this job changes")
        if parameter.name.endswith("[n]"):
            index = int(name[len(parameter.name) - len("[n]") :])
            keywords.setdefault(parameter.keyword, {})[index] = value
        else:
            keywords[parameter.keyword] = value
    return keywords

"""The results of operations that are chosen at run time."""

from collections.abc import Mapping
from typing import Any

from proxmox_sdk.api import models
from proxmox_sdk.catalog.operation import Operation
from proxmox_sdk.core.codec.model import Model, wire_items
from proxmox_sdk.core.codec.property_string import PropertyString
from proxmox_sdk.core.codec.shape_check import misfits
from proxmox_sdk.core.secrets.masking import AS_SENT

_TYPES = {"string": str, "integer": int, "number": float, "boolean": bool, "bytes": bytes}


def python_type(operation: Operation) -> Any:
    """What the operation's method decodes its reply as; None if it does not."""
    kind = operation._facts["returns"]
    return None if kind["type"] in ("none", "task", "any") else _python_type(kind)


def _python_type(kind: Mapping[str, Any]) -> Any:
    if "of" in kind:
        inner = _python_type(kind["of"])
        return list[inner] if kind["type"] == "list" else dict[str, inner]  # type: ignore[valid-type]
    return getattr(models, kind["model"]) if "model" in kind else _TYPES.get(kind["type"], Any)


def schema_data(result: Any) -> Any:
    """Like `to_dict()`, but every declared field that is present has its declared type."""
    if isinstance(result, list):
        return [schema_data(item) for item in result]
    if isinstance(result, dict):
        return {key: schema_data(item) for key, item in result.items()}
    if isinstance(result, PropertyString):
        return result._text_if_any()
    if not isinstance(result, Model):
        return result
    odd = misfits(result)
    data = {}
    for name, value in wire_items(result).items():
        if value is not None:
            shaped = value if type(value) in (str, int, float, bool) else schema_data(value)
            data[name + AS_SENT if name in odd or _lacks_text(value, shaped) else name] = shaped
    return data


def _lacks_text(value: Any, shaped: Any) -> bool:
    """A property string that came as an object may have no form as text."""
    if isinstance(value, list):
        return any(map(_lacks_text, value, shaped))
    return isinstance(value, PropertyString) and not isinstance(shaped, str)

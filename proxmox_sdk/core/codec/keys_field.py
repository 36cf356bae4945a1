"""The base of the models of a user, whose `keys` is a field and so cannot be the method."""

from typing import TYPE_CHECKING, Any

from proxmox_sdk.core.codec.model import Model


class _Absent:
    def __get__(self, instance: object, owner: type) -> Any:
        raise AttributeError("keys")


class ModelWithKeysField(Model):
    """Hides the inherited method, which pydantic would warn that the field shadows."""


if not TYPE_CHECKING:
    ModelWithKeysField.keys = _Absent()

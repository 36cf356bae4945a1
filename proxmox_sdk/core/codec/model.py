"""What every result has in common."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar

from pydantic import BaseModel, ConfigDict, model_validator

from proxmox_sdk.core.secrets.scrubbing import MASK, is_secret_name

FAMILY_SUFFIX = "[n]"
_INDEXED = re.compile(r"(.*\D)(0|[1-9][0-9]*)")


class Model(BaseModel):
    """A result. A field that the server left out, or sent in an unusable form, is None.

    `to_dict()` and `model["wire-name"]` reach whatever was sent, unknown fields too.
    """

    model_config = ConfigDict(
        extra="allow",
        defer_build=True,
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
        validate_by_name=True,
        protected_namespaces=(),
        hide_input_in_errors=True,
    )
    __secrets__: ClassVar[tuple[str, ...]] = ()

    def to_dict(self) -> dict[str, Any]:
        """Every field that the server sent, under its wire name, as JSON-ready data."""
        return {name: plain(value) for name, value in wire_items(self).items()}

    def get(self, wire_name: str, default: Any = None) -> Any:
        """What `to_dict()` has under this name, or else `default`."""
        return plain(wire_items(self).get(wire_name, default))

    def __getitem__(self, wire_name: str) -> Any:
        return plain(wire_items(self)[wire_name])

    def __contains__(self, wire_name: object) -> bool:
        return wire_name in wire_items(self)

    def __repr_args__(self) -> Iterator[tuple[str, Any]]:
        from proxmox_sdk.core.secrets.masking import masked, pending_secrets

        def is_secret(name: str) -> bool:
            return name in self.__secrets__ or is_secret_name(name, "/lxc")

        secrets = {*self.__secrets__, *pending_secrets(self.__dict__.get("key"), is_secret)}
        for name, wire_name in wire_names(type(self)).items():
            value = self.__dict__[name]
            if value is not None and (value or name in self.__pydantic_fields_set__):
                yield name, MASK if wire_name in secrets else masked(value, is_secret)
        yield from masked(self.__pydantic_extra__ or {}, is_secret).items()

    def _plain(self) -> Any:
        return self.to_dict()

    @property
    def model_fields_set(self) -> set[str]:
        """The names of the fields that were sent, or have been set since."""
        return _own_names(self)

    if not TYPE_CHECKING:  # Which would let any name be set.

        def __setattr__(self, name, value):
            _own_names(self)
            super().__setattr__(name, value)


class _Shared(set[str]):
    """The names of the fields that were sent, for several rows. No row may change it."""


class SharedNames:
    """Lets rows that were sent the same fields share that set, which is over half of a row."""

    def __init__(self) -> None:
        self._known: dict[frozenset[str], _Shared] = {}

    def share_among(self, rows: Iterable[Model]) -> None:
        for row in rows:
            names = frozenset(row.__pydantic_fields_set__)
            shared = self._known.get(names) or self._known.setdefault(names, _Shared(names))
            object.__setattr__(row, "__pydantic_fields_set__", shared)


def _own_names(model: Model) -> set[str]:
    if isinstance(names := model.__pydantic_fields_set__, _Shared):
        object.__setattr__(model, "__pydantic_fields_set__", set(names))
    return model.__pydantic_fields_set__


class IndexedModel(Model):
    """A result whose numbered fields, such as `net0` and `net1`, form mappings by index."""

    @model_validator(mode="before")
    @classmethod
    def _gather_families(cls, sent: Any) -> Any:
        if not isinstance(sent, dict):
            return sent
        declared = field_names(cls)
        gathered: dict[str, Any] = {}
        for name, value in sent.items():
            found = None if name in declared or value is None else _INDEXED.fullmatch(name)
            if found and (family := found[1] + FAMILY_SUFFIX) in declared:
                gathered.setdefault(family, {})[int(found[2])] = value
            else:
                gathered[name] = value
        for family in gathered.keys() - sent.keys():
            gathered[family] = dict(sorted(gathered[family].items()))
        return gathered


@cache
def wire_names(model: type[Model]) -> dict[str, str]:
    """Each field's name on the wire, by its name in Python."""
    return {name: field.alias or name for name, field in model.__pydantic_fields__.items()}


@cache
def field_names(model: type[Model]) -> dict[str, str]:
    """Each field's name in Python, by its name on the wire."""
    return {wire_name: name for name, wire_name in wire_names(model).items()}


def wire_items(model: Model) -> dict[str, Any]:
    """What the model holds under each wire name. An unusable value is as it was sent."""
    unknown = model.__pydantic_extra__ or {}
    given = model.__pydantic_fields_set__
    items: dict[str, Any] = {}
    for name, wire_name in wire_names(type(model)).items():
        value = model.__dict__[name]
        if wire_name.endswith(FAMILY_SUFFIX):
            family = wire_name.removesuffix(FAMILY_SUFFIX)
            items |= {f"{family}{index}": member for index, member in value.items()}
        elif value or (name in given and name not in unknown and wire_name not in unknown):
            items[wire_name] = value
    return items | {name: value for name, value in unknown.items() if name not in items}


def plain(value: Any) -> Any:
    """A result of any shape as JSON-ready data."""
    if isinstance(value, Model):
        return value._plain()
    if isinstance(value, list):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if hasattr(value, "passed_as"):  # A YAML dumper, for one, refuses a subclass.
        return str(value) if isinstance(value, str) else int(value)
    return value

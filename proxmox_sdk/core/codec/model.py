"""What every result has in common."""

import re
from collections.abc import ItemsView, Iterable, Iterator, KeysView, Mapping, ValuesView
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from proxmox_sdk.core.secrets.scrubbing import MASK, is_secret_name

FAMILY_SUFFIX = "[n]"
_NO_DEFAULT: Any = object()
_INDEXED = re.compile(r"(.*\D)(0|[1-9][0-9]*)")


class Model(BaseModel):
    """A result. A field that the server left out, or sent in an unusable form, is None.

    It is also a mapping of whatever was sent, unknown fields too, by wire name.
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
        try:
            return self[wire_name]
        except KeyError:
            return default

    def keys(self) -> KeysView[str]:
        """The wire names of the fields that were sent."""
        return wire_items(self).keys()

    def values(self) -> ValuesView[Any]:
        """Their values, as a subscript gives them."""
        return {name: self[name] for name in self}.values()

    def items(self) -> ItemsView[str, Any]:
        """Both together."""
        return {name: self[name] for name in self}.items()

    def pop(self, wire_name: str, default: Any = _NO_DEFAULT) -> Any:
        """Remove a field from this result, and return its value."""
        if wire_name not in self and default is not _NO_DEFAULT:
            return default
        value = self[wire_name]
        del self[wire_name]
        return value

    def setdefault(self, wire_name: str, default: Any = None) -> Any:
        """A field's value, which becomes `default` if it was not sent."""
        if wire_name not in self:
            self[wire_name] = default
        return self[wire_name]

    def update(self, other: Any = (), /, **more: Any) -> None:
        """Assign several fields of this result, as `dict.update` does."""
        for wire_name, value in dict(other, **more).items():
            self[wire_name] = value

    def __getitem__(self, wire_name: str) -> Any:
        unknown = self.__pydantic_extra__ or {}
        name = field_names(type(self)).get(wire_name)
        if wire_name in unknown and (name or _member(self, wire_name) is None):
            return unknown[wire_name]
        if name in self.__pydantic_fields_set__ and name not in unknown:
            value = self.__dict__[name]
        else:
            value = wire_items(self)[wire_name]
        is_words = isinstance(value, list) and all(type(item) is str for item in value)
        if not is_words:
            return plain(value)
        return _Tags(value) if wire_name == "tags" else value

    def __setitem__(self, wire_name: str, value: Any) -> None:
        """The subscript then gives the value as it is, and the attribute gives it converted."""
        self.pop(wire_name, None)
        assert self.__pydantic_extra__ is not None
        try:
            converted = type(self).model_validate({wire_name: value}, by_name=False)
        except ValidationError:
            self.__pydantic_extra__[wire_name] = value
            return
        if name := field_names(type(self)).get(wire_name):
            setattr(self, name, converted.__dict__[name])
        elif member := _member(converted, wire_name):
            family, index = member
            self.__dict__[family] = self.__dict__[family] | {
                index: converted.__dict__[family][index]
            }
        kept = self.get(wire_name, _NO_DEFAULT)
        is_model = isinstance(value, Model) and kept is not _NO_DEFAULT
        if not (is_model or _member(self, wire_name) or (type(kept), kept) == (type(value), value)):
            self.__pydantic_extra__[wire_name] = value

    def __delitem__(self, wire_name: str) -> None:
        if wire_name not in self:
            raise KeyError(wire_name)
        (self.__pydantic_extra__ or {}).pop(wire_name, None)
        if name := field_names(type(self)).get(wire_name):
            field = type(self).__pydantic_fields__[name]
            self.__dict__[name] = field.get_default(call_default_factory=True)
        elif member := _member(self, wire_name):
            family, index = member
            self.__dict__[family] = {n: it for n, it in self.__dict__[family].items() if n != index}
        _own_names(self).discard(name or wire_name)

    def __contains__(self, wire_name: object) -> bool:
        return wire_name in wire_items(self)

    def __iter__(self) -> Iterator[str]:  # type: ignore[override]
        return iter(wire_items(self))

    def __len__(self) -> int:
        return len(wire_items(self))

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
            # A value that could not be converted must not outlive its replacement.
            (self.__pydantic_extra__ or {}).pop(wire_names(type(self)).get(name), None)
            super().__setattr__(name, value)


# pandas, for one, asks.
Mapping.register(Model)


class _Tags(list[str]):
    """A list that also prints and splits as the text that the server sent."""

    def __str__(self) -> str:
        return ";".join(self)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def split(self, sep: str | None = None, maxsplit: int = -1) -> list[str]:
        return str(self).split(sep, maxsplit)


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


def _member(model: Model, wire_name: str) -> tuple[str, int] | None:
    """The field and index under which the model has a numbered setting, if it does."""
    found = _INDEXED.fullmatch(wire_name) if isinstance(model, IndexedModel) else None
    family = field_names(type(model)).get(found[1] + FAMILY_SUFFIX) if found else None
    return (
        (family, int(found[2]))
        if found and family and int(found[2]) in model.__dict__[family]
        else None
    )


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
        elif wire_name not in unknown and (value or (name in given and name not in unknown)):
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

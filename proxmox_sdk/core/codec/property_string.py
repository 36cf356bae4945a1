"""Settings of the form `virtio,bridge=vmbr0`, as models that parse and print without loss."""

import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from types import MappingProxyType
from typing import Any, ClassVar, NamedTuple, Self

from pydantic import ModelWrapValidatorHandler, ValidationInfo, model_validator

from proxmox_sdk.core.codec.decoding import IN_PLACE_OF_OBJECT, salvaged_model
from proxmox_sdk.core.codec.encoding import joined
from proxmox_sdk.core.codec.model import Model, wire_items
from proxmox_sdk.core.errors import InvalidRequestError

_SIZE = re.compile(r"(\d+(?:\.\d+)?)(?:([KMGT])(?:iB)?)?")


class Grammar(NamedTuple):
    """How a format is written.

    Attributes:
        default_key: The key of a value that is written without one.
        required: The keys that are printed first.
        aliases: Other names of keys.
        pair: Two keys that are written as one, as `virtio=MAC` is a model and an address.
        pair_names: The values of the pair's first key.
        exclusive: Two keys, of which the server heeds only the first if both are set.
    """

    default_key: str | None = None
    required: tuple[str, ...] = ()
    aliases: Mapping[str, str] = MappingProxyType({})
    pair: tuple[str, str] | None = None
    pair_names: tuple[str, ...] = ()
    exclusive: tuple[str, str] | None = None


class PropertyString(Model):
    """A setting with keys of its own. `str()` gives its text, and keywords take either form."""

    __slots__ = ("_came_as_object", "_source")
    __grammar__: ClassVar[Grammar] = Grammar()

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read the text. Unknown keys are kept, and values are the server's to judge.

        Raises:
            InvalidRequestError: The text breaks the syntax, as by giving a key twice.
        """
        parsed = salvaged_model(cls, _values(cls, text))
        object.__setattr__(parsed, "_source", text)
        return parsed

    def to_wire(self) -> str:
        """The text to send: as it was read if nothing has changed, else in the server's order.

        Raises:
            InvalidRequestError: A value would be read as more than one key.
        """
        if isinstance(unreadable := self.get(IN_PLACE_OF_OBJECT), str):
            return unreadable
        source: str | None = getattr(self, "_source", None)
        if source is not None and wire_items(self.parse(source)) == wire_items(self):
            return source
        if (keys := self.__grammar__.exclusive) and all(map(self.get, keys)):
            raise InvalidRequestError(
                f"the server would ignore {keys[1]} beside {keys[0]}; clear one of them"
            )
        return ",".join(self._parts())

    def __str__(self) -> str:
        return self.to_wire()

    def __bool__(self) -> bool:
        """False where the setting is empty or a switch that is off, such as an `agent` of `0`."""
        return len(self) > 0 and self.get(self.__grammar__.default_key or "") is not False

    def _parts(self) -> Iterator[str]:
        grammar = self.__grammar__
        texts = {
            key: _text(key, value)
            for key, value in sorted(wire_items(self).items())
            if value is not None and value != []
        }
        if grammar.pair and grammar.pair[1] in texts:
            name_key, value_key = grammar.pair
            if texts.get(name_key) in grammar.pair_names:
                yield f"{texts.pop(name_key)}={texts.pop(value_key)}"
        # Without its key, a value that holds "=" would be read as another key.
        if grammar.default_key and "=" not in texts.get(grammar.default_key, "="):
            yield texts.pop(grammar.default_key)
        for key in sorted(texts, key=lambda key: key not in grammar.required):
            yield f"{key}={texts[key]}"

    def _plain(self) -> Any:
        return self.to_dict() if hasattr(self, "_came_as_object") else self._text_if_any()

    def _text_if_any(self) -> Any:
        try:
            return self.to_wire()
        except InvalidRequestError:
            return self.to_dict()

    @model_validator(mode="wrap")
    @classmethod
    def _from_text(
        cls, sent: Any, validate: ModelWrapValidatorHandler[Self], info: ValidationInfo
    ) -> Self:
        if not isinstance(sent, str | int | float):
            setting = validate(sent)
            if isinstance(sent, dict) and info.field_name:
                object.__setattr__(setting, "_came_as_object", True)
            return setting
        if sent == "":
            raise ValueError("an empty setting is an unset one")
        try:
            return cls.parse(joined(cls.__name__, sent) or "")
        except InvalidRequestError as error:
            raise ValueError(error.message) from None


class SizedPropertyString(PropertyString):
    """A setting that has a `size`, such as a disk."""

    @property
    def size_bytes(self) -> int | None:
        """`size` in bytes, or None where it is not given."""
        found = _SIZE.fullmatch(str(self.get("size")))
        return int(Decimal(found[1]) * 1024 ** " KMGT".index(found[2] or " ")) if found else None


def _values(model: type[PropertyString], text: str) -> dict[str, str]:
    grammar, name = model.__grammar__, model.__name__
    values: dict[str, str] = {}
    has_bare_value = False
    for part in filter(str.strip, text.split(",")):
        key, equals, value = part.partition("=")
        if not equals:
            if grammar.default_key is None or has_bare_value:
                raise InvalidRequestError(f"{name} has a value that needs a key")
            # As on the server, this replaces one that was given with its key.
            values[grammar.default_key], has_bare_value = part, True
            continue
        if not key or not value:
            raise InvalidRequestError(f"{name} has an empty key or value")
        named = {grammar.aliases.get(key, key): value}
        if grammar.pair and key in grammar.pair_names:
            named = dict(zip(grammar.pair, (key, value), strict=True))
        if twice := named.keys() & values.keys():
            raise InvalidRequestError(f"{name} has the key {min(twice)!r} twice")
        values |= named
    return values


def _text(key: str, value: object) -> str:
    # The format has no quoting, so nothing makes these characters harmless.
    if not key.strip() or re.search(r"[,=\r\n]", key):
        raise InvalidRequestError(f"{key!r} cannot be a key of a property string")
    text = joined(key, value, ";") or ""
    if not text.strip() or re.search(r"[,\r\n]", text):
        raise InvalidRequestError(f"{key} cannot be empty or hold a comma or a line break")
    return text

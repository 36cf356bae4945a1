"""Turns replies into typed results. One odd value never fails a call or drops a row."""

import logging
from collections.abc import Iterator
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Optional, TypeVar, Union, get_args, get_origin

from pydantic import ConfigDict, TypeAdapter, ValidationError, with_config
from pydantic.fields import FieldInfo
from typing_extensions import TypedDict

from proxmox_sdk.core.call import Reply, json_value
from proxmox_sdk.core.codec.certainties import is_always_sent, missing_fields
from proxmox_sdk.core.codec.list_slices import SLICE_BYTES, slices_of
from proxmox_sdk.core.codec.model import FAMILY_SUFFIX, Model, SharedNames, field_names

_Result = TypeVar("_Result")
_Model = TypeVar("_Model", bound=Model)

IN_PLACE_OF_OBJECT = "(value)"
"""The key under which `to_dict()` has what was sent in place of an object."""

_UNUSABLE: Any = object()
_NOTHING: tuple[Any, ...] = (None, "", [], {})
_CONFIG = ConfigDict(coerce_numbers_to_str=True, allow_inf_nan=False)


def decode(reply: Reply, shape: type[_Result]) -> _Result:
    """The reply's data in the given shape."""
    with missing_fields(reported=True):
        rows: Any = _long_listing(reply, shape) if len(reply.content) > SLICE_BYTES else None
        return rows or _decoded(reply, shape)


def _long_listing(reply: Reply, shape: Any) -> list[Model] | None:
    """None for another kind of result, or one that cannot be taken a slice at a time."""
    row = get_args(shape)[0] if get_origin(shape) is list else None
    if not (isinstance(row, type) and issubclass(row, Model)):
        return None
    rows: list[Model] = []
    names = SharedNames()
    for piece in slices_of(reply.content):
        try:
            some = _adapter(shape).validate_json(piece, by_name=False)
        except ValidationError:
            if (sent := json_value(piece)) is None:
                return None
            some = _salvaged(shape, sent)
        names.share_among(some)
        rows += some
    return rows


def _decoded(reply: Reply, shape: type[_Result]) -> _Result:
    key: Any = shape
    try:
        result: _Result = _envelope(key).validate_json(reply.content, by_name=False)["data"]
    except ValidationError:
        sent = reply.data
    else:
        return result
    result = _salvaged(shape, sent)
    if result is _UNUSABLE:
        _log_once(str(shape), "the whole result", type(sent).__name__)
        result = sent
    return result


def salvaged_model(model: type[_Model], sent: dict[str, Any]) -> _Model:
    """The model, with every value that it cannot convert set aside among its unknown fields."""
    try:
        return model.model_validate(sent, by_name=False)
    except ValidationError as error:
        odd = set(_odd_names(error))
    usable = {name: value for name, value in sent.items() if name not in odd}
    with missing_fields(reported=False):
        salvaged = model.model_validate(usable, by_name=False)
    for wire_name in sent.keys() & odd:
        name = field_names(model).get(wire_name)
        value = (
            _salvaged_field(model.__pydantic_fields__[name], sent[wire_name]) if name else _UNUSABLE
        )
        if name and value is not _UNUSABLE:
            setattr(salvaged, name, value)
        else:
            _set_aside(salvaged, wire_name, sent[wire_name])
    return salvaged


def alternatives(annotation: Any) -> list[Any]:
    """The types that an annotation admits, without None."""
    if get_origin(annotation) is Annotated:
        return alternatives(get_args(annotation)[0])
    if get_origin(annotation) in (Union, UnionType):
        return [kind for member in get_args(annotation) for kind in alternatives(member)]
    return [] if annotation is NoneType else [annotation]


def _salvaged_field(field: FieldInfo, sent: Any) -> Any:
    if not is_always_sent(field):
        return _salvaged(field.annotation, sent)
    value = _salvaged(Optional[field.annotation], sent)  # noqa: UP045
    return field.get_default(call_default_factory=True) if value is None else value


def _salvaged(annotation: Any, sent: Any) -> Any:
    kind = alternatives(annotation)[-1]
    is_optional = NoneType in get_args(annotation)
    if is_optional and sent in (None, ""):
        # Perl's false is the empty string.
        return False if kind is bool and sent == "" else None
    if get_origin(kind) is list:
        rows = [] if sent in _NOTHING else sent if isinstance(sent, list) else [sent]
        items = [_salvaged(get_args(kind)[0], row) for row in rows]
        return _UNUSABLE if any(item is _UNUSABLE for item in items) else items
    if get_origin(kind) is dict:
        if not isinstance(sent, dict):
            return {} if sent in _NOTHING else _UNUSABLE
        members = {key: _salvaged(get_args(kind)[1], value) for key, value in sent.items()}
        return _UNUSABLE if any(item is _UNUSABLE for item in members.values()) else members
    is_model = isinstance(kind, type) and issubclass(kind, Model)
    if is_model and isinstance(sent, dict):
        return salvaged_model(kind, sent)
    try:
        return _adapter(kind).validate_python(sent)
    except ValidationError:
        return _stand_in(kind, sent, is_optional) if is_model else _blank(kind, sent)


def _stand_in(model: type[Model], sent: Any, is_optional: bool) -> Any:
    if sent in _NOTHING:
        return model()
    if is_optional:
        return _UNUSABLE
    row = model()
    _set_aside(row, IN_PLACE_OF_OBJECT, sent)
    return row


def _blank(kind: Any, sent: Any) -> Any:
    return kind() if kind in (bool, str) and sent in (None, "") else _UNUSABLE


def _odd_names(error: ValidationError) -> Iterator[str]:
    for detail in error.errors(include_url=False, include_context=False, include_input=False):
        name, *below = map(str, detail["loc"])
        is_member = below and name.endswith(FAMILY_SUFFIX)
        yield name.removesuffix(FAMILY_SUFFIX) + below[0] if is_member else name


def _set_aside(model: Model, wire_name: str, sent: Any) -> None:
    assert model.__pydantic_extra__ is not None
    model.__pydantic_extra__[wire_name] = sent
    _log_once(type(model).__name__, wire_name, type(sent).__name__)


@cache
def _log_once(owner: str, field: str, sent_type: str) -> None:
    # The value itself may be a secret.
    logging.getLogger("proxmox_sdk").warning(
        "%s: cannot convert the %s sent for %s; it is kept as sent (see to_dict())",
        owner,
        sent_type,
        field,
    )


@cache
def _envelope(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(with_config(_CONFIG)(TypedDict("Envelope", {"data": shape})))  # type: ignore[operator]


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    is_model = isinstance(kind, type) and issubclass(kind, Model)
    return TypeAdapter(kind, config=None if is_model else _CONFIG)

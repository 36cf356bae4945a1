"""Turns Python values into the text that Proxmox VE expects in paths and parameters."""

import math
import os
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from enum import Enum
from typing import Any
from urllib.parse import quote, unquote

from proxmox_sdk.core.call import Call
from proxmox_sdk.core.errors import InvalidRequestError
from proxmox_sdk.core.secrets.free_text import holds_mask, is_mask
from proxmox_sdk.core.secrets.scrubbing import MASK, is_secret_name

_METHODS = ("GET", "POST", "PUT", "DELETE")
_FAMILY_SUFFIX = "[n]"

# Proxmox VE reads an empty selection as "every guest".
_GUEST_SELECTIONS = ("vms", "guests", "vmid")
# NUL separates a container's variables, and the server splits no standard input.
_MAY_HOLD_NUL = ("env", "input-data")
# What goes into a guest is never shown in part masked, so stars inside it are its own.
_GUEST_INPUT = ("content", "input-data")
# These are read as objects, and written as pairs.
_PAIRS = ("content-dirs", "entries")


def path_segment(name: str, value: object, *, slashes: bool = False) -> str:
    """`value` percent-encoded for a path. Refuses whatever would select another operation."""
    if type(value) is int:
        return str(value)
    if value is None or isinstance(value, bool):
        raise InvalidRequestError(f"{name} is {value}, but the path needs a name or an id")
    text = _text(name, value)
    # The server decodes %2F before it routes, so encoding does not make a slash harmless.
    if "/" in text and not slashes:
        raise InvalidRequestError(f"{name} cannot hold a slash: {text!r}")
    if any(part.strip() in ("", ".", "..") for part in text.split("/")):
        raise InvalidRequestError(f"{name} cannot be, or have a part that is, empty, '.' or '..'")
    if not text.isprintable():
        raise InvalidRequestError(f"{name} cannot hold a control character: {text!r}")
    return quote(text, safe="")


def checked_path(path: str, method: str = "GET") -> str:
    """A typed path in the one form that the server routes it by, below /api2/json."""
    typed = path.strip()
    if "?" in typed or "#" in typed:
        raise InvalidRequestError("a path cannot hold '?' or '#': give parameters separately")
    if "://" in typed:
        raise InvalidRequestError("give a path such as /nodes, without the host")
    if placeholder := re.search(r"\{[\w-]*\}", typed):
        raise InvalidRequestError(f"replace {placeholder[0]} in the path with its value")
    decoded = re.sub(r"^/?(api2/json(/|$))?", "", unquote(typed))
    # An empty last value looks the same, and would change or delete the parent.
    if decoded.endswith("/") and method.upper() in ("PUT", "DELETE"):
        raise InvalidRequestError(f"the path ends in a slash; is a value missing? {path}")
    parts = decoded.removesuffix("/").split("/") if decoded else []
    return "/" + "/".join(path_segment(f"a segment of {typed!r}", part) for part in parts)


def joined(name: str, value: object, separator: str = ",") -> str | None:
    """The text of a list parameter, from its items or from text that is joined already."""
    if value is None:
        return None
    if not _is_several(value):
        return _text(name, value)
    items = _items(name, value)
    for item in items:
        if not item or re.search(r"[,;\s]", item):
            shown = MASK if is_secret_name(name) else repr(item)
            raise InvalidRequestError(
                f"an item of {name} cannot be empty or hold a comma, semicolon or space: {shown}"
            )
    return separator.join(items)


def required(name: str, value: object) -> object:
    if value is None:
        raise InvalidRequestError(f"{name} is None, but it is required")
    return value


def build_call(method: str, path: str, params: Mapping[str, object] | None = None) -> Call:
    """A call to an encoded `path`, with `params` in their wire form. None is left out."""
    method = method.upper()
    if method not in _METHODS:
        raise InvalidRequestError(f"the method is one of {', '.join(_METHODS)}, not {method!r}")
    encoded: dict[str, str | tuple[str, ...]] = {}
    upload = None
    takes_file = method == "POST" and re.fullmatch(r"/nodes/[^/]+/storage/[^/]+/upload", path)
    for name, value in _expanded(params or {}):
        if name in encoded:
            raise InvalidRequestError(f"{name} is given twice")
        if name == "filename" and takes_file:
            from proxmox_sdk.core.files.upload import Upload

            upload = value if isinstance(value, Upload) else Upload(value)
        else:
            given = value.passed_as(name, path) if hasattr(value, "passed_as") else value
            encoded[name] = _wire_value(name, given)
    if path.startswith("/cluster/acme/plugins") and isinstance(encoded.get("data"), str):
        encoded["data"] = _plugin_data(str(encoded["data"]))
    _refuse_lost_selection(encoded)
    if takes_file and upload is None:
        # The server would wait for the file, and never answer.
        raise InvalidRequestError("an upload needs filename, the file to send")
    return Call(method, path, encoded, upload)


def form(params: Mapping[str, str | tuple[str, ...]]) -> str:
    """`params` as a query or a form body."""
    return "&".join(
        f"{quote(name, safe='')}={quote(item, safe='')}"
        for name, value in params.items()
        for item in ((value,) if isinstance(value, str) else value)
    )


def _expanded(params: Mapping[str, object]) -> Iterator[tuple[str, Any]]:
    for name, value in params.items():
        if value is None:
            continue
        if not name.endswith(_FAMILY_SUFFIX):
            yield name, value
            continue
        family = name.removesuffix(_FAMILY_SUFFIX)
        if not isinstance(value, Mapping):
            raise InvalidRequestError(f"{family} takes a mapping by index, such as {{0: ...}}")
        for index, member in value.items():
            if not re.fullmatch(r"0|[1-9][0-9]*", str(index)):
                raise InvalidRequestError(f"an index of {family} counts from 0; got {index!r}")
            if member is not None:
                yield f"{family}{index}", member


def _wire_value(name: str, value: object) -> str | tuple[str, ...]:
    wire = _items(name, value) if _is_several(value) else _text(name, value)
    _refuse_masks(name, (wire,) if isinstance(wire, str) else wire)
    if name in ("sshkeys", "ssh-public-keys"):
        keys = wire if isinstance(wire, str) else "\n".join(map(str.strip, wire))
        keys = "\n".join(map(_plain_key, keys.replace("\r\n", "\n").split("\n")))
        return quote(keys, safe="") if name == "sshkeys" else keys
    if name == "master-pubkey" and wire == "1":
        raise InvalidRequestError(
            "master-pubkey is the 1 that the server shows in place of the key",
            advice="Leave it out to keep the key.",
        )
    if wire == "" and hasattr(value, "to_wire"):
        raise InvalidRequestError(f"{name} has no keys", advice=f"Unset it with delete={name!r}.")
    if name in _GUEST_SELECTIONS and not "".join(wire).strip(",; "):
        raise InvalidRequestError(f"{name} is empty, which the server would take as every guest")
    if wire == ():
        if name not in ("delete", "tags"):
            raise InvalidRequestError(
                f"{name} is an empty list, which cannot be sent",
                advice=f"Leave it out, or unset it with delete={name!r}.",
            )
        return ""
    return wire


def _refuse_masks(name: str, texts: tuple[str, ...]) -> None:
    if name != "command" and any(map(is_mask if name in _GUEST_INPUT else holds_mask, texts)):
        raise InvalidRequestError(
            f"{name} holds the mask that is shown in place of a secret, and would overwrite it",
            advice=f"Leave {name} out to keep it as it is, or give the real value.",
        )


def _plain_key(line: str) -> str:
    # Every key has a space, so a line without one is as the server returned it: encoded.
    return line if " " in line else unquote(line)


def _plugin_data(text: str) -> str:
    """An ACME plugin's KEY=value lines are read decoded, a character a byte, but sent as base64."""
    if not re.search(r"=[ \t]*[^=\s]", text):
        return text
    from base64 import b64encode

    with suppress(UnicodeError):
        text = text.encode("latin-1").decode()
    return b64encode(text.encode()).decode()


def _refuse_lost_selection(params: Mapping[str, str | tuple[str, ...]]) -> None:
    # To a backup, that `exclude` is present at all means "every guest".
    is_empty = not "".join(params.get("exclude", "x")).strip(",; ")
    if is_empty and params.get("all") != "1":
        raise InvalidRequestError(
            "exclude is empty, which the server would take as every guest",
            advice="Pass all=True if you mean that, or leave exclude out.",
        )


def _is_several(value: object) -> bool:
    return isinstance(value, Collection) and not (
        isinstance(value, str | bytes | bytearray | Mapping) or hasattr(value, "to_wire")
    )


def _items(name: str, values: Any) -> tuple[str, ...]:
    items = [_text(name, item) for item in values]
    return tuple(sorted(items) if isinstance(values, set | frozenset) else items)


def _text(name: str, value: object) -> str:
    if isinstance(value, Enum):
        return _text(name, value.value)
    if isinstance(value, str):
        # NUL would split an item of a list in two.
        # A lone surrogate has no UTF-8 form.
        forbidden = "[\ud800-\udfff]" if name in _MAY_HOLD_NUL else "[\0\ud800-\udfff]"
        if not value.isprintable() and re.search(forbidden, value):
            raise InvalidRequestError(f"{name} holds a NUL or a character that is not valid text")
        return value
    if isinstance(value, int):
        return str(int(value))
    if isinstance(value, float):
        if not math.isfinite(value):
            raise InvalidRequestError(f"{name} must be a finite number, not {value}")
        return str(int(value)) if value.is_integer() else repr(value)
    if to_wire := getattr(value, "to_wire", None):
        return _text(name, to_wire())
    if isinstance(value, Mapping) and name in _PAIRS:
        pairs = (f"{key}={_text(name, each)}" for key, each in value.items() if each is not None)
        return joined(name, list(pairs)) or ""
    if isinstance(value, os.PathLike):
        return _text(name, os.fspath(value))
    raise InvalidRequestError(
        f"{name} takes text, a number or a boolean, not {type(value).__name__}"
    )

"""One API call, ready to send, and its reply."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from proxmox_sdk.core.errors import UnexpectedReplyError
from proxmox_sdk.core.secrets.scrubbing import mask

if TYPE_CHECKING:
    from proxmox_sdk.core.files.upload import Upload

NOT_THE_API = "Check that the address leads to Proxmox VE, and look at any proxy in between."


@dataclass(frozen=True, slots=True, repr=False)
class Call:
    """A request as it goes on the wire.

    Attributes:
        method: GET, POST, PUT or DELETE.
        path: Percent-encoded, below /api2/json.
        params: Final values by wire name. A tuple is a repeated key.
        upload: The file to send, if any.
    """

    method: str
    path: str
    params: Mapping[str, str | tuple[str, ...]] = field(default_factory=dict)
    upload: Upload | None = None

    def __post_init__(self) -> None:
        # What an interceptor approved is what is sent.
        object.__setattr__(self, "params", MappingProxyType(dict(self.params)))

    @property
    def is_write(self) -> bool:
        """Whether its verb says that it changes something. A login does not count."""
        return self.method != "GET" and self.path != "/access/ticket"

    def __str__(self) -> str:
        return f"{self.method} {self.path}"

    def __repr__(self) -> str:
        upload = f", upload={self.upload!r}" if self.upload else ""
        return f"Call({self.method!r}, {self.path!r}, {mask(self.params, self.path)!r}{upload})"


@dataclass(frozen=True, slots=True)
class Reply:
    """The server's answer to a call, with its body not yet parsed."""

    call: Call
    status: int
    content: bytes = field(repr=False)
    content_type: str = "application/json"

    def envelope(self) -> dict[str, Any]:
        """The whole JSON object: `data`, and at times `total` or `changes` beside it."""
        body = json_object(self.content)
        if "data" not in body:
            raise UnexpectedReplyError(
                f"the reply is not API JSON ({self.content_type or 'no content type'})",
                status=self.status,
                request=str(self.call),
                advice=NOT_THE_API,
            )
        return body

    @property
    def data(self) -> Any:
        """The result, as plain data."""
        return self.envelope()["data"]


def json_object(content: bytes) -> dict[str, Any]:
    """The JSON object that `content` holds, or else an empty one."""
    body = json_value(content)
    return body if isinstance(body, dict) else {}


def json_value(content: bytes) -> Any:
    """What `content` holds, or None if it is not JSON."""
    from pydantic_core import from_json

    try:
        return from_json(content)
    except ValueError:
        pass
    # The server passes on control characters and broken UTF-8, which the faster parser refuses.
    try:
        return json.loads(content.decode(errors="replace"), strict=False)
    except (ValueError, RecursionError):
        return None

"""Fields whose text on the wire stands for something more useful."""

import re
from typing import Annotated, Any
from urllib.parse import unquote

from pydantic import AfterValidator, BeforeValidator

_ITEM = re.compile(r"[^;,\s\0]+")


def _split(sent: Any) -> Any:
    if sent is None:
        return []
    return _ITEM.findall(str(sent)) if isinstance(sent, str | int) else sent


def _current(sent: Any) -> Any:
    return sent.removeprefix("current=") if isinstance(sent, str) else sent


Items = Annotated[list[str], BeforeValidator(_split)]
"""A list that is sent as one text, such as a guest's tags."""

DecodedText = Annotated[str, AfterValidator(lambda sent: unquote(sent))]
"""Text that is sent percent-encoded, such as a VM's SSH keys."""

Mebibytes = Annotated[int, BeforeValidator(_current)]
"""A VM's memory, which is a property string with one key."""

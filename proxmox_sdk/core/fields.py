"""Fields whose text on the wire stands for something more useful."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator

_ITEM = re.compile(r"[^;,\s\0]+")


def _split(sent: Any) -> Any:
    if sent is None:
        return []
    return _ITEM.findall(str(sent)) if isinstance(sent, str | int) else sent


def _current(sent: Any) -> Any:
    return sent.removeprefix("current=") if isinstance(sent, str) else sent


Items = Annotated[list[str], BeforeValidator(_split)]
"""A list that is sent as one text, such as a guest's tags."""

Mebibytes = Annotated[int, BeforeValidator(_current)]
"""A VM's memory, which is a property string with one key."""

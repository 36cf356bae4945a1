"""Fields that are read in another unit or form than the parameter of their name takes."""

import re
from typing import Annotated

from pydantic import AfterValidator, PlainSerializer


class _ByteCount(int):
    def passed_as(self, name: str, path: str) -> int:
        """A new volume's size is in KiB. A resize takes bytes."""
        is_in_kib = name == "size" and path.endswith("/content")
        return -(-self // 1024) if is_in_kib else int(self)


class _JoinedPaths(str):
    def passed_as(self, name: str, path: str) -> str | list[str]:
        """Any other comma can be part of a name, and too short a pattern would exclude too much."""
        return re.split(r",(?=[/*?])", self) if name == "exclude-path" else str(self)


Bytes = Annotated[int, AfterValidator(_ByteCount), PlainSerializer(int)]
"""A volume's size."""

JoinedPaths = Annotated[str, AfterValidator(_JoinedPaths), PlainSerializer(str)]
"""Patterns of files, which the server has joined with commas."""

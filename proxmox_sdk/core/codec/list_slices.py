"""Cuts a long list into short ones without parsing it.

pydantic parses all that it is given before it validates any, at several kilobytes for a row.
"""

import re
from collections.abc import Iterator

SLICE_BYTES = 2**15

# `total` and `changes` are numbers, and come on either side of `data`.
_START = re.compile(rb'\{(?:"(?!data)\w+":\d+,)*"data":\[')
_END = re.compile(rb'\](?:,"(?!data)\w+":\d+)*\}\Z')
_LONGEST_END = 100


def slices_of(content: bytes) -> Iterator[bytes]:
    """The reply's `data` as several lists, or nothing if it is not laid out as the server does it.

    A cut can fall within a row, but then the slice before it is not JSON.
    """
    opening, closing = _START.match(content), _END.search(content, len(content) - _LONGEST_END)
    if not (opening and closing):
        return
    start, end = opening.end(), closing.start()
    while (cut := content.find(b"},{", start + SLICE_BYTES, end)) > 0:
        yield b"[%b]" % content[start : cut + 1]
        start = cut + 2
    yield b"[%b]" % content[start:end]

"""Risk classes, and the arguments that raise them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal, get_args

Risk = Literal["read", "sensitive", "write", "destructive", "exec"]
RISKS: tuple[Risk, ...] = get_args(Risk)
"""From the least to the most dangerous."""

WireArguments = Mapping[str, str | tuple[str, ...]]


def raised_by(
    rules: Iterable[Mapping[str, Any]], arguments: WireArguments
) -> Iterator[Mapping[str, Any]]:
    for rule in rules:
        texts = [
            text
            for name, given in arguments.items()
            if re.fullmatch(rule["parameter"], name)
            for text in ((given,) if isinstance(given, str) else given)
        ]
        value = rule.get("value", "").replace("{vmid}", re.escape(str(arguments.get("vmid"))))
        if any(re.search(value, text) for text in texts) or (rule.get("or_absent") and not texts):
            yield rule

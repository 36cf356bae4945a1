"""Risk classes, and the rules by which arguments raise them or interrupt a guest."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal, get_args

Risk = Literal["read", "sensitive", "write", "destructive", "exec"]
RISKS: tuple[Risk, ...] = get_args(Risk)
"""From the least to the most dangerous."""

WireArguments = Mapping[str, str | tuple[str, ...]]
Rule = Mapping[str, Any]


def holding(rules: Iterable[Rule], arguments: WireArguments, *, state_known: bool) -> list[Rule]:
    """The rules whose every condition these arguments meet."""
    return [
        rule
        for rule in rules
        if not (state_known and rule.get("unless_state"))
        and all(_is_met(condition, arguments) for condition in rule["when"])
    ]


def texts_of(given: str | tuple[str, ...]) -> tuple[str, ...]:
    return given if isinstance(given, tuple) else (str(given),)


def pairs_of(given: str | tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """A property string's keys and values, split as the server does. A bare value's key is ""."""
    for text in texts_of(given):
        for part in filter(str.strip, text.split(",")):
            key, equals, value = part.partition("=")
            yield (key, value) if equals else ("", part)


def _is_met(condition: Rule, arguments: WireArguments) -> bool:
    named = [arguments[name] for name in arguments if re.fullmatch(condition["parameter"], name)]
    if "key" in condition:
        pairs = (pair for given in named for pair in pairs_of(given))
        texts = [value for key, value in pairs if re.fullmatch(condition["key"], key)]
    else:
        texts = [text for given in named for text in texts_of(given)]
    if not texts:
        return bool(condition.get("or_absent"))
    pattern = condition.get("value", "").replace("{vmid}", re.escape(str(arguments.get("vmid"))))
    return any(re.search(pattern, text, re.DOTALL) for text in texts)

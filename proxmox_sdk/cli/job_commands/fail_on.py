"""`--fail-on`, which turns findings into an exit status for cron and monitoring."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Literal

import typer

if TYPE_CHECKING:
    from proxmox_sdk.workflows import Finding

FOUND, NOT_CHECKED = 4, 5

FailOn = Annotated[
    Literal["critical", "warning"] | None,
    typer.Option(
        "--fail-on",
        metavar="critical|warning",
        case_sensitive=False,
        help=f"Exit with {FOUND} for a finding this bad or worse, or else with {NOT_CHECKED} if a "
        "check could not run.",
    ),
]


def status_for(findings: Sequence[Finding], least: str) -> int:
    severities = {each.severity for each in findings}
    if severities & {"critical", least}:
        return FOUND
    return NOT_CHECKED if "not_checked" in severities else 0

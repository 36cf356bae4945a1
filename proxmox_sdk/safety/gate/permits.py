"""The requests that a gate has been opened for."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from proxmox_sdk.catalog import Request
    from proxmox_sdk.catalog.risk import WireArguments
    from proxmox_sdk.workflows import Step


class Permits:
    """The steps of a plan. Finding one takes no longer for thousands than for one."""

    def __init__(self, steps: Iterable[Step] = ()) -> None:
        self._exact: dict[str, Step] = {}
        # A new guest's id and volumes are known only once they are sent.
        self._loose: list[Step] = []
        for step in steps:
            self._exact[_key(step.operation, step.arguments)] = step
            self._loose += [step] if step.free_id or step.late else []

    def __contains__(self, step: Step) -> bool:
        return _key(step.operation, step.arguments) in self._exact

    def find(self, request: Request) -> Step | None:
        """The step that this request takes."""
        operation = request.operation
        exact = self._exact.get(_key(operation.id, operation.masked_arguments(request.arguments)))
        return exact or next((step for step in self._loose if step.matches(request.call)), None)


def _key(operation: str, arguments: WireArguments) -> str:
    return json.dumps([operation, dict(arguments)], sort_keys=True)

"""The calls of a plan, in a form that can be shown and checked."""

from dataclasses import dataclass

from proxmox_sdk import catalog
from proxmox_sdk.catalog.risk import WireArguments
from proxmox_sdk.core.call import Call
from proxmox_sdk.workflows.plain_data import PlainData


@dataclass(frozen=True)
class Step(PlainData):
    """One API call that changes something.

    Attributes:
        operation: Its id in the catalogue.
        arguments: The path's placeholders and the parameters, by wire name and as wire text, with
            secrets masked.
        free_id: The argument that holds an id which the job picks itself. A plan shows the id
            that is free now; the job takes another if that one has gone.
    """

    summary: str
    operation: str
    arguments: WireArguments
    free_id: str | None = None

    def __str__(self) -> str:
        return self.summary

    def matches(self, call: Call) -> bool:
        """Whether a call that an interceptor sees is this step, but for secrets and `free_id`."""
        operation, arguments = _described(call)
        if self.free_id in arguments:
            arguments[self.free_id] = self.arguments[self.free_id]
        return (operation, arguments) == (self.operation, self.arguments)


def step_for(summary: str, call: Call, *, free_id: bool) -> Step:
    operation, arguments = _described(call)
    id_argument = "newid" if "newid" in arguments else "vmid"
    return Step(summary, operation, arguments, id_argument if free_id else None)


def _described(call: Call) -> tuple[str, dict[str, str | tuple[str, ...]]]:
    request = catalog.identify(call)
    if request is None:
        return "", {}
    return request.operation.id, request.operation.masked_arguments(request.arguments)

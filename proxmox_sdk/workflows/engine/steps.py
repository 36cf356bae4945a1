"""The calls of a plan, in a form that can be shown and checked."""

from dataclasses import dataclass

from proxmox_sdk import catalog
from proxmox_sdk.catalog.risk import WireArguments
from proxmox_sdk.core.call import Call
from proxmox_sdk.workflows.engine import late_values
from proxmox_sdk.workflows.engine.judgement import Judgement
from proxmox_sdk.workflows.guests.info import GuestKind
from proxmox_sdk.workflows.guests.meaning.stored import family
from proxmox_sdk.workflows.plain_data import PlainData


@dataclass(frozen=True)
class Step(Judgement, PlainData):
    """One API call that changes something, and how dangerous it is.

    Attributes:
        summary: What it does.
        operation: Its id in the catalogue.
        arguments: The path's placeholders and the parameters, by wire name and as wire text, with
            secrets masked.
        free_id: The argument that holds an id which the job picks itself. A plan shows the id
            that is free now; the job takes another if that one has gone.
        late: The arguments that hold a volume, MAC address or UUID which a clone has yet to be
            given. A plan guesses the volume's name and leaves the others out. `digest` is late
            where it can only be read once the step before is done. For a VM from an OVA that the
            node has yet to get, they are the families of keys that the OVA may add.
    """

    summary: str
    operation: str
    arguments: WireArguments
    free_id: str | None = None
    late: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.summary

    def matches(self, call: Call) -> bool:
        """Whether an intercepted call is this step, but for secrets, `free_id` and `late`."""

        request = catalog.identify(call)
        if request is None or request.operation.id != self.operation:
            return False
        arguments = request.operation.masked_arguments(request.arguments)
        kind: GuestKind = "vm" if self.operation.startswith("qemu") else "container"
        if "digest" in self.late:
            arguments.pop("digest", None)
        if self.operation == "qemu_post" and self.late:
            # What an OVA adds must not make the call any graver than the one that was agreed to.
            if catalog.RISKS.index(request.risk) > catalog.RISKS.index(self.risk):
                return False
            added = {key for key in arguments.keys() - self.arguments if family(key) in self.late}
            arguments = {key: value for key, value in arguments.items() if key not in added}
        for key in () if self.operation == "qemu_post" else arguments.keys() & self.late:
            planned, sent = str(self.arguments[key]), str(arguments[key])
            if late_values.fits(kind, key, planned, sent, str(arguments["vmid"])):
                arguments[key] = planned
        if self.free_id in arguments:
            arguments[self.free_id] = self.arguments[self.free_id]
        return arguments == self.arguments

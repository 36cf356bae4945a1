"""Sends a request that was prepared from the catalogue."""

from dataclasses import dataclass
from typing import Any

from proxmox_sdk.catalog import Request
from proxmox_sdk.catalog.result_types import python_type, schema_data
from proxmox_sdk.core.codec.resource import AsyncResource
from proxmox_sdk.core.codec.shape_check import fits
from proxmox_sdk.core.errors import InvalidRequestError
from proxmox_sdk.core.secrets.masking import AS_SENT
from proxmox_sdk.core.tasks.task import AsyncTask
from proxmox_sdk.core.transport.session import AsyncSession


@dataclass(frozen=True)
class AsyncOutcome:
    """What an operation answered.

    Attributes:
        result: What the operation's method would return, unless that is a task.
        total: How many rows the server has, where it says so.
        task: The task, for an operation that can start one. It may still be running.
        extras: What else the reply held beside its data, such as a network's pending `changes`.
    """

    result: Any
    total: int | None
    task: AsyncTask | None
    extras: dict[str, Any]

    @property
    def data(self) -> Any:
        """The result as JSON that fits `Operation.output_schema()`, secrets not masked.

        Null fields are left out, and a value of the wrong type is under `NAME (as sent)`.
        """
        return schema_data(self.result)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.task or type(self.result).__name__}>"


async def send_request(session: AsyncSession, request: Request) -> AsyncOutcome:
    operation, call = request.operation, request.call
    shape = python_type(operation)
    if shape is bytes or (operation.is_paged and call.params.get("download") == "1"):
        raise InvalidRequestError(
            f"{call} would answer with a file, not with data",
            advice=f"Read it without `download`, or in Python use {operation.python[:-3]}save().",
        )
    reply = await session.send(call)
    extras = reply.envelope()
    data, total = extras.pop("data"), extras.pop("total", None)
    if operation.starts_task:
        task = AsyncTask._from_reply(session, reply)
        return AsyncOutcome(task.value, None, task, extras)
    result = (data or None) if shape is None else AsyncResource(session)._decoded(reply, shape)
    if shape is not None and not fits(result, shape):
        result, extras[f"data{AS_SENT}"] = None, result
    return AsyncOutcome(result, total if isinstance(total, int) else None, None, extras)

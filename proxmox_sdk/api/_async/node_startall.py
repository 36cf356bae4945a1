# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.core._async.resource import AsyncResource
from proxmox_sdk.core.encoding import joined

if TYPE_CHECKING:
    from collections.abc import Sequence

    from proxmox_sdk.core._async.task import AsyncTask


class AsyncNodeStartallApi(AsyncResource):
    """`/nodes/{node}/startall`"""

    __slots__ = ()

    async def post(
        self,
        *,
        force: bool | None = None,
        max_workers: int | None = None,
        vms: str | int | Sequence[str | int] | None = None,
    ) -> AsyncTask:
        """Start a node's VMs and containers that are set to start at boot, in startup order.

        HA guests are skipped unless named in vms. The task can succeed although some guests
        failed, so check them.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/startall`, in PVE 8.4 to 9.2. Privileges: checked per item or
        argument (VM.PowerMgmt).

        Args:
            force: Also start guests that are not set to start at boot; needed even for those
                named in vms.
            max_workers: Most guests to handle at once. From PVE 9.1.
            vms: Ids of the guests to act on; omit for all.
        """
        return await self._task(
            "POST", {"force": force, "max-workers": max_workers, "vms": joined("vms", vms)}
        )

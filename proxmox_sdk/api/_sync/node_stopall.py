# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.core._sync.resource import Resource
from proxmox_sdk.core.encoding import joined

if TYPE_CHECKING:
    from collections.abc import Sequence

    from proxmox_sdk.core._sync.task import Task


class NodeStopallApi(Resource):
    """`/nodes/{node}/stopall`"""

    __slots__ = ()

    def post(
        self,
        *,
        force_stop: bool | None = None,
        max_workers: int | None = None,
        timeout: int | None = None,
        vms: str | int | Sequence[str | int] | None = None,
    ) -> Task:
        """Shut down all VMs and containers on a node, in reverse startup order.

        HA guests are skipped unless named in vms. The task can succeed although some guests
        failed, so check them. The node stays up.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/stopall`, in PVE 8.4 to 9.2. Privileges: checked per item or
        argument (VM.PowerMgmt).

        Args:
            force_stop: Cut the power of guests that are still running when their time is up.
                Default: on.
            max_workers: Most guests to handle at once. From PVE 9.1.
            timeout: Seconds that each guest gets to shut down, unless its startup setting has
                its own. Default: 180.
            vms: Ids of the guests to act on; omit for all.
        """
        return self._task(
            "POST",
            {
                "force-stop": force_stop,
                "max-workers": max_workers,
                "timeout": timeout,
                "vms": joined("vms", vms),
            },
        )

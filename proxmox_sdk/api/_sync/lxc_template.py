# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.core._sync.resource import Resource

if TYPE_CHECKING:
    from proxmox_sdk.core._sync.task import Task


class LxcTemplateApi(Resource):
    """`/nodes/{node}/lxc/{vmid}/template`"""

    __slots__ = ()

    def post(self) -> Task:
        """Turn a stopped container into a template to clone from.

        There is no way back, and the container must have no snapshots. The reply may come
        before the conversion has finished.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/lxc/{vmid}/template`, in PVE 8.4 to 9.2. Privileges: VM.Allocate on
        /vms/{vmid}.
        """
        return self._task("POST", {})

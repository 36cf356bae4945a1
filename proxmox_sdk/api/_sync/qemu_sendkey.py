# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.core._sync.resource import Resource

if TYPE_CHECKING:
    pass


class QemuSendkeyApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/sendkey`"""

    __slots__ = ()

    def put(self, *, key: str, skiplock: bool | None = None) -> None:
        """Press a key or key combination on a VM's keyboard.

        `PUT /nodes/{node}/qemu/{vmid}/sendkey`, in PVE 8.4 to 9.2. Privileges: VM.Console on
        /vms/{vmid}.

        Args:
            key: Key names as QEMU spells them, joined by dashes, such as ctrl-alt-delete.
            skiplock: Act even though the guest is locked; root@pam only.
        """
        self._nothing("PUT", {"key": key, "skiplock": skiplock})

# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._sync.resource import Resource

if TYPE_CHECKING:
    from typing import Literal


class NodeSpiceshellApi(Resource):
    """`/nodes/{node}/spiceshell`"""

    __slots__ = ()

    def post(
        self,
        *,
        cmd: Literal["upgrade", "login", "ceph_install"] | None = None,
        cmd_opts: str | None = None,
        proxy: str | None = None,
    ) -> models.SpiceConnection:
        """Open a shell on a node over SPICE and get the settings for a viewer.

        `POST /nodes/{node}/spiceshell`, in PVE 8.4 to 9.2. Privileges: Sys.Console on
        /nodes/{node}.

        Args:
            cmd: What to run: a login, the package upgrade or the Ceph installer; all but login
                are for root@pam. Default: login.
            cmd_opts: Arguments for cmd, separated by NUL characters.
            proxy: Host that the viewer should connect through; any node of the cluster will do.
        """
        return self._typed(
            "POST", {"cmd": cmd, "cmd-opts": cmd_opts, "proxy": proxy}, models.SpiceConnection
        )

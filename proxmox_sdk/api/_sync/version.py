# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._sync.resource import Resource

if TYPE_CHECKING:
    pass


class VersionApi(Resource):
    """`/version`"""

    __slots__ = ()

    def get(self) -> models.Version:
        """Show the Proxmox VE version of the node that answers.

        For a particular node, use `nodes(node).version.get()`.

        `GET /version`, in PVE 8.4 to 9.2. Privileges: any signed-in user.
        """
        return self._typed("GET", {}, models.Version)

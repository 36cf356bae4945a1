# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._sync.resource import Resource

if TYPE_CHECKING:
    pass


class NodeSubscriptionApi(Resource):
    """`/nodes/{node}/subscription`"""

    __slots__ = ()

    def get(self) -> models.NodeSubscription:
        """Show a node's subscription status, level and due date.

        `GET /nodes/{node}/subscription`, in PVE 8.4 to 9.2. Privileges: any signed-in user.
        """
        return self._typed("GET", {}, models.NodeSubscription)

    def post(self, *, force: bool | None = None) -> None:
        """Check a node's subscription with Proxmox again.

        `POST /nodes/{node}/subscription`, in PVE 8.4 to 9.2. Privileges: Sys.Modify on
        /nodes/{node}.

        Args:
            force: Ask Proxmox's server although the last answer is still fresh. Default: off.
        """
        self._nothing("POST", {"force": force})

    def put(self, *, key: str) -> None:
        """Enter a subscription key on a node and check it with Proxmox.

        `PUT /nodes/{node}/subscription`, in PVE 8.4 to 9.2. Privileges: Sys.Modify on
        /nodes/{node}.

        Args:
            key: The key as bought, such as pve2c-0123456789; it must cover the node's CPU
                sockets.
        """
        self._nothing("PUT", {"key": key})

    def delete(self) -> None:
        """Remove the subscription key from a node.

        `DELETE /nodes/{node}/subscription`, in PVE 8.4 to 9.2. Privileges: Sys.Modify on
        /nodes/{node}.
        """
        self._nothing("DELETE", {})

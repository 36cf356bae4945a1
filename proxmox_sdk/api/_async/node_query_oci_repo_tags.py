# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.core._async.resource import AsyncResource

if TYPE_CHECKING:
    pass


class AsyncNodeQueryOciRepoTagsApi(AsyncResource):
    """`/nodes/{node}/query-oci-repo-tags`"""

    __slots__ = ()

    async def get(self, *, reference: str) -> list[str]:
        """Have a node list the tags of an image in an OCI registry.

        `GET /nodes/{node}/query-oci-repo-tags`, in PVE 9.1 to 9.2. Privileges:
        Sys.AccessNetwork on /nodes/{node}.

        Args:
            reference: Image without a tag, such as docker.io/library/alpine.
        """
        return await self._typed("GET", {"reference": reference}, list[str])

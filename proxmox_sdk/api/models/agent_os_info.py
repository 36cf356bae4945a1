# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model


class AgentOsInfo(Model):
    """`result` in the result of `nodes(node).qemu(vmid).agent.get_osinfo.get()`."""

    id: str | None = None
    kernel_release: Annotated[str | None, Field(alias="kernel-release")] = None
    kernel_version: Annotated[str | None, Field(alias="kernel-version")] = None
    machine: str | None = None
    name: str | None = None
    pretty_name: Annotated[str | None, Field(alias="pretty-name")] = None
    variant: str | None = None
    variant_id: Annotated[str | None, Field(alias="variant-id")] = None
    version: str | None = None
    version_id: Annotated[str | None, Field(alias="version-id")] = None

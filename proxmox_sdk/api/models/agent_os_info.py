# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model


class AgentOsInfo(Model):
    """`result` in the result of `nodes(node).qemu(vmid).agent.get_osinfo.get()`."""

    id: str | None = None
    """Short name of the OS, such as debian or mswindows."""
    kernel_release: Annotated[str | None, Field(alias="kernel-release")] = None
    """Release of the kernel, as uname -r gives it; the build number on Windows."""
    kernel_version: Annotated[str | None, Field(alias="kernel-version")] = None
    """Build text of the kernel, as uname -v gives it; the version number on Windows."""
    machine: str | None = None
    """Processor architecture, such as x86_64."""
    name: str | None = None
    """Name of the OS, without its version."""
    pretty_name: Annotated[str | None, Field(alias="pretty-name")] = None
    """Name and version of the OS, for display."""
    variant: str | None = None
    """Edition of the OS, for display."""
    variant_id: Annotated[str | None, Field(alias="variant-id")] = None
    """Edition of the OS in short form, such as server."""
    version: str | None = None
    """Version of the OS, for display."""
    version_id: Annotated[str | None, Field(alias="version-id")] = None
    """Version of the OS in short form, such as 12."""

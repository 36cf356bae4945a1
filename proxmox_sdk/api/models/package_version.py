# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Literal

from pydantic import Field

from proxmox_sdk.core.model import Model


class PackageVersion(Model):
    """A row of the result of `nodes(node).apt.versions.get()`."""

    Arch: str | None = None
    """Processor architecture that the package is built for."""
    CurrentState: (
        Literal[
            "Installed",
            "NotInstalled",
            "UnPacked",
            "HalfConfigured",
            "HalfInstalled",
            "ConfigFiles",
        ]
        | str
        | None
    ) = None
    """How far the package is installed."""
    Description: str | None = None
    """Long account of the package."""
    ManagerVersion: str | None = None
    """Version of pve-manager that is running; on that package only."""
    NotifyStatus: str | None = None
    """Last version that a notification went out for."""
    OldVersion: str | None = None
    """Version that is installed now."""
    Origin: str | None = None
    """Who publishes the package."""
    Package: str | None = None
    """Name of the package."""
    Priority: str | None = None
    """How essential Debian rates the package; not how urgent the update is."""
    RunningKernel: str | None = None
    """Kernel that is running; on proxmox-ve only."""
    Section: str | None = None
    """Category of the package, such as admin."""
    Title: str | None = None
    """One-line account of the package."""
    Version_: Annotated[str | None, Field(alias="Version")] = None
    """Version that APT would install."""

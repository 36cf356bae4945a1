# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model


class Version(Model):
    """The result of `version.get()`."""

    console: Literal["applet", "vv", "html5", "xtermjs"] | str | None = None
    """Viewer that the web interface opens consoles with."""
    release: str | None = None
    """Major and minor release, such as 9.1."""
    repoid: str | None = None
    """Abbreviated commit that pve-manager was built from."""
    version: str | None = None
    """Exact version of pve-manager, such as 9.1.2."""

# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model


class SpiceConnection(Model):
    """The result of `nodes(node).lxc(vmid).spiceproxy.post()` and similar calls."""

    __secrets__ = ("password",)

    ca: str | None = None
    """The cluster's CA certificate, with line breaks escaped."""
    delete_this_file: Annotated[bool | None, Field(alias="delete-this-file")] = None
    """Whether the viewer should delete its settings file after reading it."""
    host: str | None = None
    """Signed token that tells the SPICE proxy where to connect; not a host name."""
    host_subject: Annotated[str | None, Field(alias="host-subject")] = None
    """Subject that the node's certificate must have."""
    password: str | None = None
    """Short-lived password for the session."""
    proxy: str | None = None
    """URL of the SPICE proxy."""
    release_cursor: Annotated[str | None, Field(alias="release-cursor")] = None
    """Keys that free the mouse."""
    secure_attention: Annotated[str | None, Field(alias="secure-attention")] = None
    """Keys that send Ctrl+Alt+Del."""
    title: str | None = None
    """Caption of the viewer's window."""
    tls_port: Annotated[int | None, Field(alias="tls-port")] = None
    """Encrypted SPICE port."""
    toggle_fullscreen: Annotated[str | None, Field(alias="toggle-fullscreen")] = None
    """Keys that switch full screen on and off."""
    type: str | None = None
    """Viewer protocol; always spice."""

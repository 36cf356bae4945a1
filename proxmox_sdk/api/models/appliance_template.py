# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model


class ApplianceTemplate(Model):
    """A row of the result of `nodes(node).aplinfo.get()`."""

    architecture: str | None = None
    """Processor architecture that the template is built for."""
    description: str | None = None
    """Long account of the template."""
    headline: str | None = None
    """One-line account of the template."""
    infopage: str | None = None
    """Web page about the template."""
    location: str | None = None
    """URL that the file is downloaded from."""
    maintainer: str | None = None
    """Who looks after the template."""
    md5sum: str | None = None
    """MD5 checksum of the file."""
    os: str | None = None
    """Distribution inside the template."""
    package: str | None = None
    """Name of the template, without its version."""
    section: str | None = None
    """Category, such as system or turnkeylinux."""
    sha512sum: str | None = None
    """SHA-512 checksum of the file."""
    source: str | None = None
    """URL of the catalogue that lists it."""
    template: str | None = None
    """File name, to give `nodes(node).aplinfo.post()`."""
    type: Literal["lxc", "openvz"] | str | None = None
    """Kind of container that it is made for."""
    version: str | None = None
    """Version of the template."""

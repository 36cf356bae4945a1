# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model

from .apt_repository_option import AptRepositoryOption


class AptRepository(Model):
    """`repositories` in the result of `nodes(node).apt.repositories.get()`."""

    Comment: str | None = None
    """Note kept with the repository."""
    Components: list[str] | None = None
    """Parts of the repository in use, such as main or pve-no-subscription."""
    Enabled: bool | None = None
    """Whether APT uses the repository."""
    FileType: Literal["list", "sources"] | str | None = None
    """Syntax of its file: one line each (list) or deb822 (sources)."""
    Options: list[AptRepositoryOption] | None = None
    """Further APT options, such as Signed-By."""
    Suites: list[str] | None = None
    """Releases that it is used for, such as trixie."""
    Types: list[Literal["deb", "deb-src"] | str] | None = None
    """Whether it supplies binaries (deb), sources (deb-src) or both."""
    URIs: list[str] | None = None
    """Addresses of the repository."""

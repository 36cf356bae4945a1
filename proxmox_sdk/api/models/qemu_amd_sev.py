# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Literal

from pydantic import Field

from proxmox_sdk.core.property_string import Grammar, PropertyString


class QemuAmdSev(PropertyString):
    """The `amd-sev` setting of `nodes(node).qemu.post()`, as keys and values."""

    __grammar__ = Grammar(default_key="type")

    allow_smt: Annotated[bool | None, Field(alias="allow-smt")] = None
    """Permit running on a node with hyper-threading; SEV-SNP only."""
    kernel_hashes: Annotated[bool | None, Field(alias="kernel-hashes")] = None
    """Include the kernel's hashes in the launch measurement."""
    no_debug: Annotated[bool | None, Field(alias="no-debug")] = None
    """Forbid the node to debug the guest."""
    no_key_sharing: Annotated[bool | None, Field(alias="no-key-sharing")] = None
    """Forbid sharing the encryption key with other guests; not for SEV-SNP."""
    type: Literal["std", "es", "snp"] | str | None = None
    """SEV generation: plain (std), SEV-ES or SEV-SNP."""

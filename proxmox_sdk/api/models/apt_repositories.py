# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model

from .apt_source_error import AptSourceError
from .apt_source_file import AptSourceFile
from .apt_source_note import AptSourceNote
from .apt_standard_repository import AptStandardRepository


class AptRepositories(Model):
    """The result of `nodes(node).apt.repositories.get()`."""

    digest: str | None = None
    """Fingerprint of the configuration; pass it to a change to detect concurrent edits."""
    errors: list[AptSourceError] | None = None
    """Files that could not be read."""
    files: list[AptSourceFile] | None = None
    """The source files that could be read."""
    infos: list[AptSourceNote] | None = None
    """Remarks and warnings on single repositories."""
    standard_repos: Annotated[list[AptStandardRepository] | None, Field(alias="standard-repos")] = (
        None
    )
    """Proxmox's own repositories, and whether the node uses each."""

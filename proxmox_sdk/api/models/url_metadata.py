# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class UrlMetadata(Model):
    """The result of `nodes(node).query_url_metadata.get()`."""

    filename: str | None = None
    """Name that the file would be saved under."""
    mimetype: str | None = None
    """Content type that the server reports."""
    size: int | None = None
    """Length of the file, in bytes."""

# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.property_string import Grammar, PropertyString


class RemoteEndpoint(PropertyString):
    """The `target-endpoint` setting of `nodes(node).lxc(vmid).remote_migrate.post()`, as keys
    and values.
    """

    __grammar__ = Grammar(required=("apitoken", "host"))
    __secrets__ = ("apitoken",)

    apitoken: str | None = None
    """Whole authorization value for the remote cluster: PVEAPIToken=user@realm!name=secret."""
    fingerprint: str | None = None
    """SHA-256 fingerprint of the remote certificate, if the node does not already trust it."""
    host: str | None = None
    """Name or address of the remote node."""
    port: int | None = None
    """API port of the remote node; 8006 if omitted."""

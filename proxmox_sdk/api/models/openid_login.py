# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class OpenidLogin(Model):
    """The result of `access.openid.login.post()`."""

    __secrets__ = ("CSRFPreventionToken", "ticket")

    CSRFPreventionToken: str | None = None
    """Value for the header of this name, which writes made with the ticket need."""
    cap: dict[str, dict[str, bool]] | None = None
    """The user's privileges by area, from which the web interface decides what to show."""
    clustername: str | None = None
    """Name of the cluster, if the node is in one."""
    ticket: str | None = None
    """Session ticket, sent as the PVEAuthCookie cookie; lasts two hours."""
    username: str | None = None
    """Who logged in, as name@realm."""

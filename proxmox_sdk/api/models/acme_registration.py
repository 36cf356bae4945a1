# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class AcmeRegistration(Model):
    """`account` in the result of `cluster.acme.account(name).get()`."""

    contact: list[str] | None = None
    """Addresses that the authority may write to, as mailto: URLs."""
    orders: str | None = None
    """URL of the account's orders at the authority."""
    status: str | None = None
    """Standing of the account, such as valid or deactivated."""
    termsOfServiceAgreed: bool | None = None
    """Whether the authority's terms were accepted."""

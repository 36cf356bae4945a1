# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model

from .acme_registration import AcmeRegistration


class AcmeAccount(Model):
    """The result of `cluster.acme.account(name).get()`."""

    account: AcmeRegistration | None = None
    """The authority's record of the account, with its contacts and status."""
    directory: str | None = None
    """Directory URL of the authority."""
    location: str | None = None
    """URL of the account at the authority."""
    tos: str | None = None
    """URL of the terms that were accepted."""

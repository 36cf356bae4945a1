"""Looks at a host's certificate. The handshake is broken off, so no request follows it."""

import hashlib
import ssl

from proxmox_sdk import CertificateError, Proxmox
from proxmox_sdk.core.auth.tls import Trust

ANY_CERTIFICATE = Trust(False, frozenset())


def certificate_at(url: str, proxy: str | None, trust: Trust = ANY_CERTIFICATE) -> bytes:
    """The certificate, as DER. Raises `CertificateError` if `trust` does not accept it."""
    accepted: list[bytes] = []

    def keep(certificate: bytes) -> None:
        accepted.append(certificate)
        raise ssl.SSLCertVerificationError

    context = trust.context(then=keep)
    # A client wants credentials, though this one never gets to send any.
    with Proxmox(url, environ={}, ticket="none", verify=context, proxy=proxy, retries=0) as pve:
        try:
            pve.request("GET", "/version")
        except CertificateError:
            if not accepted:
                raise
    return accepted[0]


def fingerprint_of(certificate: bytes) -> str:
    """As Proxmox VE shows it."""
    return hashlib.sha256(certificate).digest().hex(":").upper()

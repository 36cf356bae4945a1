"""Decides which certificates to trust: by a CA, by a pinned fingerprint, or any."""

import os
import re
import ssl
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from proxmox_sdk.core.config.address import unquoted
from proxmox_sdk.core.config.environment import BOOLEAN_WORDS
from proxmox_sdk.core.errors import SettingsError


class FingerprintMismatchError(ssl.SSLCertVerificationError):
    """Ends a handshake with a certificate other than the pinned ones."""


@dataclass(frozen=True)
class Trust:
    """`verify` is whether to check at all, a CA file, or a finished context."""

    verify: bool | Path | ssl.SSLContext
    fingerprints: frozenset[str]

    def context(self, then: Callable[[bytes], None] | None = None) -> ssl.SSLContext:
        """`then` gets each certificate that has passed, and can still end the handshake."""
        if isinstance(self.verify, ssl.SSLContext):
            return self.verify
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        # Not the default context: from Python 3.13 it refuses the CA of clusters set up before
        # PVE 9.1, which lacks a key usage. Chain, dates and name are checked all the same.
        context.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN
        if isinstance(self.verify, Path):
            try:
                context.load_verify_locations(self.verify)
            except OSError as error:
                raise SettingsError(f"{self.verify} holds no PEM certificate: {error}") from None
        elif self.verify and not self.fingerprints:
            context.load_default_certs()
        else:
            context.check_hostname = False
            context.verify_mode = ssl.CERT_NONE
        if self.fingerprints or then:
            _pin(context, self.fingerprints, then)
        return context


def read_trust(verify: object, fingerprint: str | Sequence[str]) -> Trust:
    listed = fingerprint if isinstance(fingerprint, str) else ",".join(fingerprint)
    pins = frozenset(map(_digest, listed.split(","))) if fingerprint != () else frozenset()
    if isinstance(verify, str):
        verify = BOOLEAN_WORDS.get(unquoted(verify).lower(), unquoted(verify))
    if isinstance(verify, str | os.PathLike):
        verify = Path(os.path.expanduser(verify)).absolute()
        if not verify.is_file():
            raise SettingsError(f"the CA file {verify} does not exist")
    if not isinstance(verify, bool | Path | ssl.SSLContext):
        raise SettingsError(f"verify is true, false, a CA file or an SSL context, not {verify!r}")
    if pins and isinstance(verify, ssl.SSLContext):
        raise SettingsError("give either a fingerprint or an SSL context, not both")
    return Trust(verify, pins)


def _digest(fingerprint: str) -> str:
    # openssl prints "sha256 Fingerprint=AB:CD:...".
    digits = re.sub(r"^sha256( fingerprint)?[=:]|[\s:]", "", unquoted(fingerprint).lower())
    if not re.fullmatch(r"[0-9a-f]{64}", digits):
        raise SettingsError(
            f"{fingerprint!r} is not a SHA-256 fingerprint",
            advice="It is 32 pairs of hex digits, as `pvenode cert info` prints on the node.",
        )
    return digits


def _pin(
    context: ssl.SSLContext, fingerprints: frozenset[str], then: Callable[[bytes], None] | None
) -> None:
    """Make the check part of the handshake, so that no request can get ahead of it."""
    import hashlib

    def check(certificate: bytes | None) -> None:
        digest = hashlib.sha256(certificate or b"").digest()
        if fingerprints and digest.hex() not in fingerprints:
            raise FingerprintMismatchError(
                ssl.SSL_ERROR_SSL, f"its fingerprint {digest.hex(':').upper()} is not pinned"
            )
        if then:
            then(certificate or b"")

    class PinnedSocket(ssl.SSLSocket):
        def do_handshake(self, block: bool = False) -> None:
            super().do_handshake(block)
            check(self.getpeercert(binary_form=True))

    class PinnedObject(ssl.SSLObject):
        def do_handshake(self) -> None:
            super().do_handshake()
            check(self.getpeercert(binary_form=True))

    context.sslsocket_class = PinnedSocket
    context.sslobject_class = PinnedObject

"""A throw-away certificate authority, and servers' contexts signed by it."""

import hashlib
import ssl
from datetime import UTC, datetime, timedelta

import trustme
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization


class Pki:
    def __init__(self, folder, *, key_usage=True):
        self._ca = trustme.CA()
        self.ca_file = folder / "pve-root-ca.pem"
        pem = self._ca.cert_pem.bytes()
        self.ca_file.write_bytes(pem if key_usage else self._without_key_usage(pem))

    def server(self, name="127.0.0.1", **validity):
        """A server's context. Its `fingerprint` is written as a node shows it."""
        leaf = self._ca.issue_cert(name, **validity)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        leaf.configure_cert(context)
        der = ssl.PEM_cert_to_DER_cert(leaf.cert_chain_pems[0].bytes().decode())
        context.fingerprint = hashlib.sha256(der).digest().hex(":").upper()
        return context

    def _without_key_usage(self, pem):
        """The same CA as clusters set up before PVE 9.1 have it."""
        modern, now, day = x509.load_pem_x509_certificate(pem), datetime.now(UTC), timedelta(1)
        old = x509.CertificateBuilder(
            modern.issuer, modern.subject, modern.public_key(), 1, now - day, now + day
        )
        for extension in modern.extensions:
            if not isinstance(extension.value, x509.KeyUsage):
                old = old.add_extension(extension.value, extension.critical)
        key = serialization.load_pem_private_key(self._ca.private_key_pem.bytes(), None)
        return old.sign(key, hashes.SHA256()).public_bytes(serialization.Encoding.PEM)

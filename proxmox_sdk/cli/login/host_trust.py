"""Makes sure of a host's certificate, and finds the way to trust it that lasts longest."""

from __future__ import annotations

import tempfile
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import typer

from proxmox_sdk import CertificateError, Proxmox, ProxmoxError, SettingsError
from proxmox_sdk.cli.doctor.handshake import certificate_at, fingerprint_of
from proxmox_sdk.cli.login.file_entry import FileEntry
from proxmox_sdk.cli.output import terminal
from proxmox_sdk.cli.output.streams import has_terminal
from proxmox_sdk.core.auth.tls import Trust, read_trust
from proxmox_sdk.settings.file_editing import save_authority
from proxmox_sdk.settings.file_text import read_text

_WHERE = "`pvenode cert info` on the node, or System > Certificates in its web interface"


@dataclass(frozen=True)
class LastingTrust:
    """With neither a CA's `pem` nor `fingerprints`, the system's CAs."""

    pem: str | None = None
    fingerprints: tuple[str, ...] = ()

    def save(self) -> dict[str, object]:
        """Keep the CA, and give the cluster's keys."""
        pins = self.fingerprints
        return {
            "verify": save_authority(self.pem) if self.pem else None,
            "fingerprint": list(pins) if len(pins) > 1 else next(iter(pins), None),
        }


@dataclass(frozen=True)
class Host:
    url: str
    proxy: str | None = field(repr=False)

    def confirmed_fingerprint(self, given: Mapping[str, Any], entry: FileEntry) -> str:
        """An option, the settings, the system or else the user vouches for it."""
        if given:
            try:
                return fingerprint_of(certificate_at(self.url, self.proxy, _trust(given)))
            except CertificateError as error:
                error.advice = (
                    "No password was sent. Check what --fingerprint and --ca-file say, or else "
                    f"PROXMOX_FINGERPRINT and PROXMOX_CA_FILE, against {_WHERE}."
                )
                raise
        if known := self._passing(_saved_trust(entry)) or self._passing({}):
            return known
        fingerprint = fingerprint_of(certificate_at(self.url, self.proxy))
        host = self.url.split("/")[2]
        if _saved_trust(entry) is not None:
            terminal.warn(f"the settings of {entry.name} do not accept this host's certificate.")
        if not has_terminal():
            raise CertificateError(
                f"nothing vouches for the certificate of {host}, and nobody can be asked",
                advice=f"No password was sent. Add --ca-file, or --fingerprint with what {_WHERE} "
                f"shows. The host now presents\n{fingerprint}",
            )
        terminal.note(f"The certificate of {host} has the SHA-256 fingerprint\n", "")
        terminal.note(f"{fingerprint}\n", "bold")
        terminal.note(f"Compare it with {_WHERE}.", "")
        if not typer.confirm("Is it the same?", err=True):
            raise CertificateError("the certificate was not confirmed, so no password was sent")
        return fingerprint

    def lasting_trust(
        self, pve: Proxmox, fingerprint: str, given: Mapping[str, Any], entry: FileEntry
    ) -> LastingTrust | None:
        """None if the saved trust still holds. `pve` is pinned to the confirmed `fingerprint`."""
        saved = _saved_trust(entry)
        if self._passing(saved) == fingerprint:
            return None
        if saved and len(entry.addresses) > 1 and (pins := _pins(saved)):
            # The other nodes need theirs.
            return LastingTrust(fingerprints=(*pins, fingerprint))
        if self._passing({}) == fingerprint:
            return LastingTrust()
        authority = _trust(given).verify
        pem = read_text(authority) if isinstance(authority, Path) else _cluster_authority(pve)
        with tempfile.TemporaryDirectory() as folder:
            (file := Path(folder, "ca.pem")).write_text(pem, encoding="utf-8")
            if self._passing({"verify": file}) == fingerprint:
                return LastingTrust(pem)
        return LastingTrust(fingerprints=(fingerprint,))

    def _passing(self, options: Mapping[str, Any] | None) -> str | None:
        """The certificate's fingerprint, if these options accept it."""
        if options is not None:
            with suppress(CertificateError, SettingsError):
                return fingerprint_of(certificate_at(self.url, self.proxy, _trust(options)))
        return None


def _trust(options: Mapping[str, Any]) -> Trust:
    return read_trust(options.get("verify", True), options.get("fingerprint", ()))


def _saved_trust(entry: FileEntry) -> dict[str, Any] | None:
    """None if there is none, or if it accepts anything."""
    saved = entry.part("verify", "fingerprint")
    is_blind = saved.get("verify") is False and not saved.get("fingerprint")
    return saved if entry.addresses and not is_blind else None


def _pins(saved: Mapping[str, Any]) -> tuple[str, ...]:
    pins = saved.get("fingerprint", ())
    return (pins,) if isinstance(pins, str) else tuple(pins)


def _cluster_authority(pve: Proxmox) -> str:
    try:
        rows = pve.nodes("localhost").certificates.info.get()
    except ProxmoxError as error:
        terminal.warn(f"the cluster's CA could not be read: {error.message}")
        return ""
    return next((row.pem or "" for row in rows if row.filename == "pve-root-ca.pem"), "")

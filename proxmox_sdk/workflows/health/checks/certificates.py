"""Finds certificates that have expired, or whose renewal is overdue. Needs no privilege."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from proxmox_sdk.workflows.health.findings import (
    Finding,
    NextAction,
    Severity,
)
from proxmox_sdk.workflows.health.health_check import AsyncHealthCheck
from proxmox_sdk.workflows.phrases import DAY, span

if TYPE_CHECKING:
    from proxmox_sdk import models

# Proxmox VE renews its own certificate 14 days before the end, and an ACME one 30 days before.
_OWN_DAYS = 13
_OTHER_DAYS = 28
_OWN = "pve-ssl.pem"
_CLUSTER_CA = "pve-root-ca.pem"


class AsyncCertificates(AsyncHealthCheck):
    name = "certificate"
    rank = 100
    subject = "certificates"

    async def find(self) -> Iterable[Finding]:
        return await self.on_each(self.survey.worth_asking, self._read)

    async def _read(self, node: str) -> Iterable[Finding]:
        certificates = await self.api.nodes(node).certificates.info.get()
        # The server leaves out a file that it cannot read.
        if not any(each.notafter for each in certificates):
            next_step = f"Run `pvenode cert info` on {node}."
            return [self.not_checked(f"certificates of {node}", "it lists none", next_step, node)]
        return filter(None, (self._judge(node, each) for each in certificates))

    def _judge(self, node: str, certificate: models.Certificate) -> Finding | None:
        name = certificate.filename or "certificate"
        start, end = certificate.notbefore, certificate.notafter
        margin: float = (_OWN_DAYS if name == _OWN else _OTHER_DAYS) * DAY
        # One that is issued for days or weeks is always that near its end.
        if start and end and 0 < end - start < 3 * margin:
            margin = (end - start) / 4
        if not end or (left := end - self.survey.now) >= margin:
            return None
        when = f"expires in {span(left)}" if left > 0 else f"expired {span(-left)} ago"
        owner = None if name == _CLUSTER_CA else node
        message = f"the certificate {name} of {owner or 'the cluster'} {when}"
        severity: Severity = "warning" if left > 0 else "critical"
        return self.finding(severity, message, *_renewal(node, certificate), node=owner)


def _renewal(node: str, certificate: models.Certificate) -> tuple[str, NextAction | None]:
    if certificate.filename == _OWN:
        return "Renew it with `pvecm updatecerts --force`, then restart pveproxy.", None
    if certificate.filename == _CLUSTER_CA:
        return "Plan a new cluster CA. Every client that trusts this one will need it.", None
    # An order through ACME would replace a certificate that was bought and uploaded.
    if "Let's Encrypt" not in (certificate.issuer or ""):
        return "Upload a new one or, with ACME, see why `pvenode acme cert renew` fails.", None
    return (
        "Renew it through ACME, which revokes the old one for good and changes the node's "
        "fingerprint.",
        NextAction("node_certificates_acme_certificate_put", {"node": node}),
    )

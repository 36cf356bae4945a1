"""The options of a client, as its constructor and `with_options` take them."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypedDict

if TYPE_CHECKING:
    import ssl

    # For type checkers only: the client loads them when it is given one.
    from proxmox_sdk.safety import AuditLog, Policy


@dataclass(frozen=True, kw_only=True)
class SshSettings:
    """How to reach the nodes over SSH, which running a command in a container needs.

    Attributes:
        key_path: The private key. None leaves the choice to SSH's defaults and agent.
        known_hosts: The file of trusted host keys. None is the user's own.
        addresses: By node name, an address to use in place of the one that the cluster reports.
    """

    key_path: str | os.PathLike[str] | None = None
    user: str = "root"
    port: int = 22
    known_hosts: str | os.PathLike[str] | None = None
    addresses: Mapping[str, str] = field(default_factory=dict)


class Options(TypedDict, total=False):
    """What the asyncio and the blocking client both take. None means "not given"."""

    token: str | None
    token_id: str | None
    token_secret: str | None
    user: str | None
    password: str | None
    otp: str | Callable[[], object] | None
    ticket: str | None
    csrf_token: str | None
    verify: bool | str | os.PathLike[str] | ssl.SSLContext | None
    fingerprint: str | Sequence[str] | None
    proxy: str | None
    timeout: float | None
    retries: int | None
    max_concurrency: int | None
    headers: Mapping[str, str] | None
    strict: bool | None
    ssh: SshSettings | None
    policy: Policy | None
    audit_log: str | os.PathLike[str] | AuditLog | None

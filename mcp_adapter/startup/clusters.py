"""The clusters that the server offers. None is contacted before a tool needs it."""

from __future__ import annotations

import logging
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NoReturn

from mcp_adapter.calls.early_ends import UsageError
from mcp_adapter.startup.flags import Options
from mcp_adapter.startup.server_policy import ServerPolicy
from proxmox_sdk import SettingsError, settings
from proxmox_sdk.safety import demo_addresses

if TYPE_CHECKING:
    from proxmox_sdk import AsyncProxmox
    from proxmox_sdk.safety import AsyncGate, Policy


@dataclass
class Cluster:
    name: str
    policy: ServerPolicy
    connect: Callable[[], AsyncProxmox]
    addresses: tuple[str, ...] = field(default_factory=demo_addresses)
    _client: AsyncProxmox | None = None

    def client(self, gate: AsyncGate) -> AsyncProxmox:
        """The only way to a client, so that no tool can go round the gate."""
        return gate.bind(self._connected())

    def narrowed(self, limits: Policy, source: str) -> Cluster:
        """For one caller. It borrows this one's connection, and is not closed itself."""
        policy = self.policy.narrowed(limits, source)
        return replace(self, policy=policy, connect=self._connected, _client=None)

    def _connected(self) -> AsyncProxmox:
        self._client = self._client or self.connect()
        return self._client

    async def aclose(self) -> None:
        if self._client:
            await self._client.aclose()


def find_connections(options: Options) -> list[settings.Connection] | SettingsError:
    """With no usable settings the server still starts, so that its tools can say what is wrong."""
    if options.demo and options.cluster:
        raise UsageError("--demo and --cluster cannot be used together")
    if options.demo:
        return []
    if options.cluster:
        return [settings.connection(name) for name in options.cluster]
    try:
        return [settings.connection()]
    except SettingsError as error:
        return error


def clusters_for(
    options: Options, connections: list[settings.Connection] | SettingsError
) -> list[Cluster]:
    log = logging.getLogger("mcp_adapter")
    if isinstance(connections, SettingsError):
        log.warning("%s\nOr try --demo.", connections)

        def explain() -> NoReturn:
            raise SettingsError(connections.message, advice=connections.advice)

        return [Cluster("none", ServerPolicy.of(options), explain)]
    if options.demo:
        return [Cluster("demo", ServerPolicy.of(options), _demo)]
    for warning in (warning for each in connections for warning in each.warnings):
        log.warning("%s", warning)
    return [
        Cluster(
            each.name or each.addresses[0],
            each.narrow(ServerPolicy.of(options, each.access or "full", each.source)),
            each.async_client,
            each.addresses,
        )
        for each in connections
    ]


def _demo() -> AsyncProxmox:
    from proxmox_sdk import AsyncProxmox

    return AsyncProxmox.demo()

"""The clusters that the server offers. None is contacted before a tool needs it."""

from __future__ import annotations

import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NoReturn

from mcp_adapter.calls.errors import Refusal, UsageError
from mcp_adapter.calls.policy import Policy
from mcp_adapter.startup.flags import Options
from proxmox_sdk import Call, SettingsError, settings
from proxmox_sdk.safety import addresses_of

if TYPE_CHECKING:
    from proxmox_sdk import AsyncInterceptor, AsyncProxmox


@dataclass
class Cluster:
    name: str
    policy: Policy
    connect: Callable[[], AsyncProxmox]
    addresses: tuple[str, ...] = field(default_factory=lambda: addresses_of(None))
    _client: AsyncProxmox | None = None

    def client(self, gate: AsyncInterceptor) -> AsyncProxmox:
        """The only way to a client, so that no tool can go round the gate."""
        self._client = self._client or self.connect().with_options(intercept=_closed)
        return self._client.with_options(intercept=gate)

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

        return [Cluster("none", Policy(options), explain)]
    if options.demo:
        return [Cluster("demo", Policy(options), _demo)]
    for warning in (warning for each in connections for warning in each.warnings):
        log.warning("%s", warning)
    return [
        Cluster(
            each.name or each.addresses[0],
            Policy(options, each.access or "full", each.source),
            each.async_client,
            addresses_of(each),
        )
        for each in connections
    ]


def _demo() -> AsyncProxmox:
    from proxmox_sdk import AsyncProxmox

    return AsyncProxmox.demo()


async def _closed(call: Call, send: object) -> NoReturn:
    raise Refusal(f"{call} is refused: it did not come through the gate.")

"""Chooses a cluster, and takes its address and credentials from that one place."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, Unpack

from proxmox_sdk.core.config.address import api_urls
from proxmox_sdk.core.config.environment import (
    environment_addresses,
    names_address,
    unread_variables,
)
from proxmox_sdk.core.errors import SettingsError
from proxmox_sdk.settings.client_arguments import combined, found_in
from proxmox_sdk.settings.clusters_file import ClustersFile, limits_of, read_clusters_file
from proxmox_sdk.settings.dotenv_file import PREFIXES, read_dotenv
from proxmox_sdk.settings.file_text import Access, access_level

if TYPE_CHECKING:
    from proxmox_sdk.client import AsyncProxmox
    from proxmox_sdk.client_blocking import Proxmox
    from proxmox_sdk.core.transport.interception import AsyncClientOptions
    from proxmox_sdk.core.transport.interception_blocking import ClientOptions
    from proxmox_sdk.safety import Policy

P = TypeVar("P", bound="Policy")

_MCP = "PROXMOX_MCP_"
_MCP_ACCESS = "PROXMOX_MCP_ACCESS"
_MCP_SELECTORS = ("PROXMOX_MCP_PROTECT", "PROXMOX_MCP_ONLY")
# Whatever their values, these only take tools away.
_MCP_LIMITS = ("PROXMOX_MCP_EXCLUDE", "PROXMOX_MCP_EXEC_ALLOW", *_MCP_SELECTORS)
# Whoever sets one of these may well think that it chooses the cluster, or who acts there.
_MEANT_TO_CHOOSE = re.compile(
    r"(PROXMOX|PVE)_(API_)?(TOKEN\w*|PASSWORD|TICKET|CLUSTER|PORT|PROXY|USER\w*)"
)


@dataclass(frozen=True, kw_only=True)
class Connection:
    """One cluster's settings, from `connection()`.

    Attributes:
        name: Its name in the settings file. None if it comes from the environment or `.env`.
        source: Where the settings are, in words.
        addresses: The URL of the API at each of its addresses.
        access: The most that the MCP server may do there, if the settings limit that.
        limits: The cluster's `protect` and `only`, if it has either. They bind every client.
        variables: The environment, with `.env` applied where it counts.
        warnings: What a command should tell its user, such as a line of `.env` that is not used.
    """

    name: str | None = None
    source: str
    addresses: tuple[str, ...]
    access: Access | None = None
    limits: Policy | None = None
    variables: Mapping[str, str] = field(repr=False)
    warnings: tuple[str, ...] = ()
    _options: Mapping[str, Any] = field(default_factory=dict, repr=False)

    def client(self, **options: Unpack[ClientOptions]) -> Proxmox:
        """A blocking client. `options` win over the settings."""
        from proxmox_sdk.client_blocking import Proxmox

        with found_in(self.source):
            return Proxmox(self.addresses, **self._arguments(options))

    def async_client(self, **options: Unpack[AsyncClientOptions]) -> AsyncProxmox:
        """An asyncio client. `options` win over the settings."""
        from proxmox_sdk.client import AsyncProxmox

        with found_in(self.source):
            return AsyncProxmox(self.addresses, **self._arguments(options))

    def narrow(self, policy: P) -> P:
        """The policy, bound by `limits` as well."""
        return policy.narrowed(self.limits, self.source) if self.limits else policy

    def _arguments(self, options: Mapping[str, Any]) -> dict[str, Any]:
        environ = self.variables if self.name is None else {}
        return {"environ": environ, **combined(self._options, options, self.limits, self.source)}


def connection(cluster: str | None = None) -> Connection:
    """The named cluster, else the environment's, else that of `.env`, else the file's default.

    Raises `SettingsError` if there is none, or if its settings cannot be read.
    """
    if cluster is not None:
        return _from_file(read_clusters_file(), cluster)
    if names_address(os.environ):
        addresses = environment_addresses(os.environ)
        return Connection(
            source="the environment",
            addresses=addresses,
            variables=dict(os.environ),
            warnings=tuple(unread_variables(os.environ)),
        )
    path = Path(".env").absolute()
    dotenv = read_dotenv(path)
    if names_address(dotenv):
        return _from_dotenv(path, dotenv)
    unused = [f"{path} is not used, as it sets no PROXMOX_URL."] if dotenv else []
    file = read_clusters_file()
    if file.default is not None:
        warnings = list(unused)
        if idle := sorted(filter(os.getenv, filter(_MEANT_TO_CHOOSE.fullmatch, os.environ))):
            warnings.append(
                f"Using the cluster {file.default}, and not {', '.join(idle)}: the environment "
                "sets no PROXMOX_URL."
            )
        return _from_file(file, file.default, warnings)
    if file.tables:
        raise SettingsError(
            f"{file.path} has several clusters and no default",
            advice=f"Choose one of {', '.join(file.tables)} with --cluster, or add "
            'default = "NAME" at the top of the file.',
        )
    unused += unread_variables(dotenv | dict(os.environ))
    advice = (
        f"Try --demo, run `proxmox login HOST` to save a cluster in {file.path}, or set "
        "PROXMOX_URL and PROXMOX_API_TOKEN."
    )
    raise SettingsError("no cluster is set", advice=" ".join([*unused, advice]))


def _from_file(file: ClustersFile, name: str, warnings: Sequence[str] = ()) -> Connection:
    cluster = file.cluster(name)
    with found_in(cluster.source):
        addresses = api_urls(cluster.url)
    return Connection(
        name=cluster.name,
        source=cluster.source,
        addresses=addresses,
        access=cluster.access,
        limits=cluster.limits,
        variables=dict(os.environ),
        warnings=tuple(warnings),
        _options=cluster.options,
    )


def _from_dotenv(path: Path, dotenv: Mapping[str, str]) -> Connection:
    """Anybody may have written the file, so its host gets nothing that is not in it."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if value and (name.startswith(_MCP) or not name.startswith(PREFIXES))
    }
    own = {name: dotenv[name] for name in dotenv if name in _MCP_LIMITS or _MCP not in name}
    access = None
    if _MCP_ACCESS in dotenv:
        access = access_level(dotenv[_MCP_ACCESS], f"{path}: {_MCP_ACCESS}")
    with found_in(str(path)):
        addresses = environment_addresses(own)
    warnings = [f"{path}: {each}" for each in unread_variables(own)]
    if access not in (None, "read"):
        warnings.append(f"{_MCP_ACCESS} in {path} can lower the access level, but not raise it.")
    if ignored := sorted(dotenv.keys() - own.keys() - {_MCP_ACCESS}):
        warnings.append(f"{', '.join(ignored)} cannot be set in {path}: use the environment.")
    set_aside = (name for name in os.environ if name not in inherited and os.environ[name])
    if names := sorted(set(set_aside) - own.keys()):
        warnings.append(f"The environment's {', '.join(names)} is not used for the host in {path}.")
    with suppress(SettingsError):
        if default := read_clusters_file().default:
            warnings.append(f"Using {addresses[0]} from {path}, not the cluster {default}.")
    # The environment's own value takes the place of the file's, which has to hold all the same.
    shadowed = {
        name.removeprefix(_MCP).lower(): own[name]
        for name in _MCP_SELECTORS
        if name in own and name in inherited
    }
    return Connection(
        limits=limits_of(shadowed, f"{path}: ", str(path)) if shadowed else None,
        source=str(path),
        addresses=addresses,
        access=access,
        variables=own | inherited,
        warnings=tuple(warnings),
    )

"""Combines a cluster's settings with the options that a script gives its client."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from proxmox_sdk.core.errors import SettingsError
from proxmox_sdk.settings.clusters_file import read_clusters_file

if TYPE_CHECKING:
    from proxmox_sdk.core.config.resolution import Settings
    from proxmox_sdk.safety import Policy

_TOKEN = ("token", "token_id", "token_secret")
# Credentials that are given take the place of the saved ones, and so of all that goes with those.
_DISPLACES = {
    "token": (*_TOKEN, "user", "password"),
    "token_secret": ("token", "password"),
    "ticket": (*_TOKEN, "user", "password"),
    "password": _TOKEN,
}


def saved_settings(name: object, address: object, given: Mapping[str, Any]) -> Settings:
    """For a client's `cluster=`. The environment plays no part."""
    from proxmox_sdk.core.config.resolution import resolve_settings

    if not isinstance(name, str):
        raise SettingsError(f"cluster is a name in the settings file, not {type(name).__name__}")
    if address is not None:
        raise SettingsError(
            "give either an address or a cluster, not both",
            advice="A saved cluster's credentials go only to its own address.",
        )
    cluster = read_clusters_file().cluster(name)
    with found_in(cluster.source):
        options = combined(cluster.options, given, cluster.limits, cluster.source)
        return resolve_settings(cluster.url, options, {})


def combined(
    saved: Mapping[str, Any], given: Mapping[str, Any], limits: Policy | None, source: str
) -> dict[str, Any]:
    """What is given wins, except that no policy lifts the cluster's `limits`."""
    displaced = {
        name for key, names in _DISPLACES.items() if given.get(key) is not None for name in names
    }
    options = {name: value for name, value in saved.items() if name not in displaced}
    options |= {name: value for name, value in given.items() if value is not None}
    if limits:
        from proxmox_sdk.safety import Policy

        own = options.get("policy", limits)
        # The client says what is wrong with anything else.
        options["policy"] = own.narrowed(limits, source) if isinstance(own, Policy) else own
    return options


@contextmanager
def found_in(source: str) -> Iterator[None]:
    try:
        yield
    except SettingsError as error:
        raise SettingsError(f"{source}: {error.message}", advice=error.advice) from None

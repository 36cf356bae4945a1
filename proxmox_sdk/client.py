"""The client."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Self, Unpack

from proxmox_sdk.core.codec.encoding import build_call, checked_path, required
from proxmox_sdk.core.config.resolution import resolve_settings
from proxmox_sdk.core.transport.interception import AsyncClientOptions
from proxmox_sdk.core.transport.session import AsyncSession
from proxmox_sdk.workflows.client_base import AsyncWorkflows

if TYPE_CHECKING:
    from proxmox_sdk.catalog import Request
    from proxmox_sdk.core.call import Call, Reply
    from proxmox_sdk.core.errors import ProxmoxError
    from proxmox_sdk.core.files.download import Download
    from proxmox_sdk.core.tasks.task import AsyncTask
    from proxmox_sdk.prepared_requests import AsyncOutcome
    from proxmox_sdk.testing import DemoCluster

_GUARDING = frozenset({"policy", "audit_log"})


class AsyncProxmox(AsyncWorkflows):
    """A client for one Proxmox VE cluster.

        async with AsyncProxmox("pve.lan", token="bot@pve!ci=SECRET") as pve:
            vms = await pve.nodes("pve1").qemu.get()
            web = await pve.guest("web")

    Args:
        address: A host, a URL, or several addresses of the same cluster. It and any option that is
            left out come from the environment, such as `PROXMOX_URL` and `PROXMOX_API_TOKEN`.
        cluster: In place of an address, the name of a cluster that `proxmox login` has saved.
            Options that are left out then come from the settings file, not the environment.
        environ: Variables to read in place of the process's own. `{}` reads none.
    """

    def __init__(
        self,
        address: str | Sequence[str] | None = None,
        *,
        cluster: str | None = None,
        environ: Mapping[str, str] | None = None,
        **options: Unpack[AsyncClientOptions],
    ) -> None:
        if cluster is None:
            sources = () if environ is None else (environ,)
            settings = resolve_settings(address, options, *sources)
        else:
            from proxmox_sdk.settings.client_arguments import saved_settings

            settings = saved_settings(cluster, address, options)
        super().__init__(AsyncSession(settings))
        self._session.explain = _explain
        _set_guard(self._session, options)

    @classmethod
    def demo(
        cls, cluster: DemoCluster | None = None, **options: Unpack[AsyncClientOptions]
    ) -> Self:
        """A client on a cluster that is simulated in this process; by default a fresh one."""
        from proxmox_sdk.testing import DemoCluster

        cluster = DemoCluster() if cluster is None else cluster
        if not any(name.startswith(("token", "password", "ticket")) for name in options):
            options["token"] = cluster.token
        options.setdefault("transport", cluster)
        return cls(cluster.url, environ={}, **options)

    def with_options(self, **options: Unpack[AsyncClientOptions]) -> Self:
        """A client with other options, which shares this one's connections where it can."""
        derived = object.__new__(type(self))
        derived.__dict__.update(self.__dict__)
        AsyncWorkflows.__init__(derived, self._session.with_options(**options))
        _set_guard(derived._session, options)
        return derived

    async def request(
        self, method: str, path: str, params: Mapping[str, object] | None = None
    ) -> Any:
        """Call any path, with parameters under their wire names. The result is plain data."""
        call = build_call(method, checked_path(path, method), params)
        return (await self._session.send(call)).data

    async def send(self, request: Request) -> AsyncOutcome:
        """Send exactly what `Operation.prepare` made, for an operation chosen at run time."""
        from proxmox_sdk.prepared_requests import send_request

        return await send_request(self._session, request)

    async def send_call(self, call: Call) -> Reply:
        """Send a `Call` as it is, with no check. The reply has the server's data undecoded."""
        return await self._session.send(call)

    async def save_call(
        self,
        call: Call,
        destination: str | os.PathLike[str],
        *,
        on_progress: Callable[[int, int | None], object] | None = None,
    ) -> Download:
        """Send a `Call` that answers with a file, which appears only once it is whole."""
        return await self._session.download(call, destination, on_progress=on_progress)

    def task_of(self, reply: Reply) -> AsyncTask:
        """The task that a call started. Its `upid` is None if the reply names none."""
        from proxmox_sdk.core.tasks.task import AsyncTask

        return AsyncTask._from_reply(self._session, reply)

    def task(self, upid: str | None) -> AsyncTask:
        """The task with this id, whoever started it."""
        from proxmox_sdk.core.tasks.task import AsyncTask

        return AsyncTask(self._session, str(required("upid", upid)))

    async def aclose(self) -> None:
        """Close the client's connections."""
        await self._session.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.aclose()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._session.settings.addresses[0]}>"


def _set_guard(session: AsyncSession, given: Mapping[str, object]) -> None:
    is_bound = getattr(session.guard, "has_saved_limits", False)
    if is_bound or not _GUARDING.isdisjoint(session.settings.options):
        from proxmox_sdk.safety.gate.script_gates import AsyncScriptGates

        session.guard = AsyncScriptGates(session)
    elif not _GUARDING.isdisjoint(given):
        session.guard = None


def _explain(call: Call, error: ProxmoxError) -> str | None:
    from proxmox_sdk.catalog.availability import release_advice

    return release_advice(call, error)

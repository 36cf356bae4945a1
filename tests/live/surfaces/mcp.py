"""The jobs as an MCP client gets them done: by their tool, or else through `proxmox-api`."""

import shlex

from anyio.from_thread import start_blocking_portal
from mcp import Client

from mcp_adapter.calls.service import Service
from mcp_adapter.protocol.server import make_server
from mcp_adapter.startup.clusters import clusters_for, find_connections
from mcp_adapter.startup.command import make_parser
from mcp_adapter.startup.flags import read_options
from tests.live.raw import PATIENCE, storage_of
from tests.live.surfaces.base import Answer, Failed, Surface

_POWER = ("start", "shutdown", "stop", "reboot", "reset", "suspend", "resume")
_TOOLS = {
    "overview": "overview",
    "guest.details": "guest_details",
    "guest.power": "power_guest",
    "guest.snapshot": "snapshot_guest",
    "guest.clone": "clone_guest",
    "guest.migrate": "migrate_guest",
    "guest.backup": "backup_guest",
    "guest.delete": "delete_guest",
}
_DETAILS = {"refresh": "guest", "snapshots": "snapshots", "addresses": "addresses"}


class Mcp(Surface):
    name = "mcp"

    def __enter__(self):
        self._flags = self._point_at_host()
        self._portal = self.enter_context(start_blocking_portal())
        self.serve("--access", "full")
        return self

    def serve(self, *flags):
        """Talk to a new server with these options from now on."""
        words = [*self._flags, "--wait", str(PATIENCE), *flags]
        options = read_options(make_parser().parse_args(words), {})
        service = Service(options, clusters_for(options, find_connections(options)))
        self.callback(self._portal.call, service.aclose)
        client = self._portal.wrap_async_context_manager(Client(make_server(service)))
        self._client = self.enter_context(client)

    def call(self, tool, /, **arguments):
        """Call a tool, and say yes to its question."""
        (body, is_error), question = self._send(tool, arguments), ""
        if "confirmation" in body:
            question = Answer(body).text
            body, is_error = self._send(tool, arguments | {"confirmation": body["confirmation"]})
        # A command that has ended with a code other than 0 is a result on every surface.
        if (is_error or body.get("done") is False) and "exitCode" not in body:
            raise Failed(Answer(body).text)
        return Answer(body, question=question)

    def _send(self, tool, arguments):
        result = self._portal.call(self._client.call_tool, tool, arguments)
        return result.structured_content, result.is_error

    def _rows(self, tool, key, /, **arguments):
        pages = [self.call(tool, **arguments).data]
        while "next_cursor" in pages[-1]:
            pages.append(self.call(tool, **arguments, cursor=pages[-1]["next_cursor"]).data)
        return Answer([row for page in pages for row in page[key]])

    def _api(self, method, path, params=None):
        return self.call("proxmox-api", method=method, path=path, params=params or {})

    def _job(self, job, guest, arguments):
        name, named = job.removeprefix("guest."), {"guest": str(guest.vmid)} if guest else {}
        if job in _TOOLS:
            return self.call(_TOOLS[job], **named, **arguments)
        if name in _POWER:
            return self.call("power_guest", **named, action=name, **arguments)
        if name in _DETAILS:
            return Answer(self.call("guest_details", **named).data.get(_DETAILS[name], []))
        if guest:
            return getattr(self, f"_guest_{name}")(guest, **arguments)
        return getattr(self, f"_{name}")(**arguments)

    def _guest(self, name_or_id):
        return Answer(self.call("guest_details", guest=str(name_or_id))["guest"])

    def _find_guests(self, **filters):
        return self._rows("find_guests", "guests", **filters)

    def _list_templates(self, **filters):
        return self._rows("list_templates", "templates", **filters)

    def _needs_attention(self, **limits):
        return self._rows("needs_attention", "findings", **limits)

    def _create_vm(self, iso=None, **settings):
        return self.call("create_guest", kind="vm", **({"image": iso} if iso else {}), **settings)

    def _create_container(self, **settings):
        return self.call("create_guest", kind="container", **settings)

    def _restore(self, backup, node, vmid, storage=None, **more):
        params = {"vmid": vmid, **({"storage": storage} if storage else {})} | (
            more or {"unique": 1}
        )
        if "-qemu-" in backup:
            return self._api("POST", f"/nodes/{node}/qemu", params | {"archive": backup})
        params |= {"ostemplate": backup, "restore": 1}
        return self._api("POST", f"/nodes/{node}/lxc", params)

    def _download_template(self, source, node, storage, filename):
        params = {"url": source, "content": "iso", "filename": filename}
        return self._api("POST", f"/nodes/{node}/storage/{storage}/download-url", params)

    def _each(self, tool, filters, /, **arguments):
        """There is no tool for many guests, so a client finds them and takes one at a time."""
        vmids = [row["vmid"] for row in self._find_guests(**filters).data]
        assert all(map(self.host.owns, vmids)), vmids
        return Answer([self.call(tool, guest=str(vmid), **arguments).data for vmid in vmids])

    def _power_guests(self, action, tag):
        return self._each("power_guest", {"tag": tag}, action=action)

    def _snapshot_guests(self, tag, **arguments):
        return self._each("snapshot_guest", {"tag": tag}, **arguments)

    def _backup_guests(self, tag, **arguments):
        return self._each("backup_guest", {"tag": tag}, **arguments)

    def _drain(self, node, target):
        return self._each("migrate_guest", {"node": node}, target=target)

    def _guest_backups(self, guest):
        path = f"/nodes/{guest.node}/storage/{self.host.storage('backup')}/content"
        return Answer(self._api("GET", path, {"vmid": guest.vmid, "content": "backup"})["data"])

    def _guest_rollback(self, guest, name, **params):
        return self._api("POST", f"{guest.path}/snapshot/{name}/rollback", params)

    def _guest_delete_snapshot(self, guest, name):
        return self._api("DELETE", f"{guest.path}/snapshot/{name}")

    def _guest_configure(self, guest, config=(), **params):
        return self._api("PUT", f"{guest.path}/config", dict(config) | params)

    def _guest_make_template(self, guest):
        return self._api("POST", f"{guest.path}/template")

    def _guest_restore(self, guest, backup):
        storage = None if guest.is_vm else storage_of(guest.config()["rootfs"])
        return self._restore(backup, guest.node, guest.vmid, storage, force=1)

    def _guest_run(self, guest, command):
        tool = f"proxmox-execute-{'vm' if guest.is_vm else 'container'}-command"
        body = self.call(tool, vmid=guest.vmid, command=shlex.join(command)).data
        streams = {"stdout": body.get("output", ""), "stderr": body.get("error", "")}
        return Answer({"returncode": body["exitCode"], **streams})

    def _guest_read_file(self, guest, path):
        if not guest.is_vm:
            return Answer(self._guest_run(guest, ["cat", path])["stdout"].encode())
        answer = self._api("GET", f"{guest.path}/agent/file-read", {"file": path})
        return Answer(answer["data"]["content"].encode())

    def _guest_write_file(self, guest, path, content):
        params = {"file": path, "content": content.decode()}
        return self._api("POST", f"{guest.path}/agent/file-write", params)

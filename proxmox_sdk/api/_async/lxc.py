# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._async.resource import AsyncResource
from proxmox_sdk.core.encoding import joined, path_segment

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Literal

    from proxmox_sdk.api._async.lxc_clone import AsyncLxcCloneApi
    from proxmox_sdk.api._async.lxc_config import AsyncLxcConfigApi
    from proxmox_sdk.api._async.lxc_feature import AsyncLxcFeatureApi
    from proxmox_sdk.api._async.lxc_firewall import AsyncLxcFirewallApi
    from proxmox_sdk.api._async.lxc_interfaces import AsyncLxcInterfacesApi
    from proxmox_sdk.api._async.lxc_migrate import AsyncLxcMigrateApi
    from proxmox_sdk.api._async.lxc_move_volume import AsyncLxcMoveVolumeApi
    from proxmox_sdk.api._async.lxc_mtunnel import AsyncLxcMtunnelApi
    from proxmox_sdk.api._async.lxc_mtunnelwebsocket import AsyncLxcMtunnelwebsocketApi
    from proxmox_sdk.api._async.lxc_pending import AsyncLxcPendingApi
    from proxmox_sdk.api._async.lxc_remote_migrate import AsyncLxcRemoteMigrateApi
    from proxmox_sdk.api._async.lxc_resize import AsyncLxcResizeApi
    from proxmox_sdk.api._async.lxc_rrd import AsyncLxcRrdApi
    from proxmox_sdk.api._async.lxc_rrddata import AsyncLxcRrddataApi
    from proxmox_sdk.api._async.lxc_snapshot import AsyncLxcSnapshotApi
    from proxmox_sdk.api._async.lxc_spiceproxy import AsyncLxcSpiceproxyApi
    from proxmox_sdk.api._async.lxc_status import AsyncLxcStatusApi
    from proxmox_sdk.api._async.lxc_template import AsyncLxcTemplateApi
    from proxmox_sdk.api._async.lxc_termproxy import AsyncLxcTermproxyApi
    from proxmox_sdk.api._async.lxc_vncproxy import AsyncLxcVncproxyApi
    from proxmox_sdk.api._async.lxc_vncwebsocket import AsyncLxcVncwebsocketApi
    from proxmox_sdk.core._async.task import AsyncTask


class AsyncLxcApi(AsyncResource):
    """`/nodes/{node}/lxc`"""

    __slots__ = ()

    def __call__(self, vmid: str | int | None, /) -> AsyncLxcItemApi:
        """`/nodes/{node}/lxc/{vmid}`"""
        return AsyncLxcItemApi(self._session, self._path + "/" + path_segment("vmid", vmid))

    async def get(self) -> list[models.LxcSummary]:
        """List the containers on one node with their state and usage.

        Templates are included. For the guests of all nodes in one call, use
        `cluster.resources.get()`.

        `GET /nodes/{node}/lxc`, in PVE 8.4 to 9.2. Privileges: checked per item or argument
        (VM.Audit).
        """
        return await self._typed("GET", {}, list[models.LxcSummary])

    async def post(
        self,
        *,
        ostemplate: str,
        vmid: int,
        arch: Literal["amd64", "i386", "arm64", "armhf", "riscv32", "riscv64"] | None = None,
        bwlimit: float | None = None,
        cmode: Literal["shell", "console", "tty"] | None = None,
        console: bool | None = None,
        cores: int | None = None,
        cpulimit: float | None = None,
        cpuunits: int | None = None,
        debug: bool | None = None,
        description: str | None = None,
        dev: Mapping[int, str | models.LxcDevice] | None = None,
        entrypoint: str | None = None,
        env: str | None = None,
        features: str | models.LxcFeatures | None = None,
        force: bool | None = None,
        ha_managed: bool | None = None,
        hookscript: str | None = None,
        hostname: str | None = None,
        ignore_unpack_errors: bool | None = None,
        lock: Literal[
            "backup",
            "create",
            "destroyed",
            "disk",
            "fstrim",
            "migrate",
            "mounted",
            "rollback",
            "snapshot",
            "snapshot-delete",
        ]
        | None = None,
        memory: int | None = None,
        mp: Mapping[int, str | models.LxcMountPoint] | None = None,
        nameserver: str | Sequence[str] | None = None,
        net: Mapping[int, str | models.LxcNet] | None = None,
        onboot: bool | None = None,
        ostype: Literal[
            "debian",
            "devuan",
            "ubuntu",
            "centos",
            "fedora",
            "opensuse",
            "archlinux",
            "alpine",
            "gentoo",
            "nixos",
            "unmanaged",
        ]
        | None = None,
        password: str | None = None,
        pool: str | None = None,
        protection: bool | None = None,
        restore: bool | None = None,
        rootfs: str | models.LxcRootfs | None = None,
        searchdomain: str | Sequence[str] | None = None,
        ssh_public_keys: str | None = None,
        start: bool | None = None,
        startup: str | int | models.StartupOrder | None = None,
        storage: str | None = None,
        swap: int | None = None,
        tags: str | Sequence[str] | None = None,
        template: bool | None = None,
        timezone: str | None = None,
        tty: int | None = None,
        unique: bool | None = None,
        unprivileged: bool | None = None,
        unused: Mapping[int, str | models.LxcUnused] | None = None,
    ) -> AsyncTask:
        """Create a container from an OS template or OCI image, or restore one from a backup.

        Take a free id from `cluster.nextid.get()`. With restore and force it replaces an
        existing container and its volumes. To copy a container, use
        `nodes(node).lxc(vmid).clone.post()`.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/lxc`, in PVE 8.4 to 9.2. Privileges: checked per item or argument
        (Datastore.AllocateSpace, Sys.Modify, VM.Allocate, VM.Backup).

        Args:
            ostemplate: Volume id of the OS template, or with restore of the backup; see
                `nodes(node).storage(storage).content.get()`.
            vmid: Id for the container; `cluster.nextid.get()` suggests a free one.
            arch: Architecture of the container's programs; detected at creation if omitted.
                Default: amd64.
            bwlimit: Cap on the unpacking or restore speed, in KiB/s, in place of the storage's
                or datacenter's limit.
            cmode: What the console opens: a free tty, /dev/console, or a root shell with no
                login. Default: tty.
            console: Give the container a /dev/console. Default: on.
            cores: Number of the node's CPUs that the container sees; all if omitted.
            cpulimit: Cap on CPU time, in host CPUs (1.5 is one and a half); 0 for none.
                Default: 0.
            cpuunits: Share of CPU time, relative to other guests, when the node is busy.
            debug: Log the container's starts in full detail. Default: off.
            description: Notes on the container, shown as Markdown in the web interface.
            dev: Device node of the host made available inside, such as /dev/net/tun.
            entrypoint: Command line of the container's first process. Default: /sbin/init. From
                PVE 9.1.
            env: Environment of the first process, as NAME=value entries joined by NUL
                characters. From PVE 9.1.
            features: Extra rights that loosen isolation, such as nesting=1.
            force: Let a restore replace a stopped container with this id, erasing its volumes.
            ha_managed: Put the new container under HA. Default: off. From PVE 9.1.
            hookscript: Snippet that the node runs as root around starts and stops, such as
                local:snippets/hook.sh.
            hostname: Host name inside the container, which is also its name in listings.
            ignore_unpack_errors: Carry on even if parts of the archive cannot be unpacked.
            lock: Marks the container as busy with an operation, which blocks most others.
            memory: RAM limit, in MiB. Default: 512.
            mp: Extra mount: STORAGE:8,mp=/data creates an 8 GiB volume; a path on the node
                makes a bind mount (root@pam only).
            nameserver: DNS servers for the container; the node's if neither this nor
                searchdomain is set.
            net: Network interface, such as name=eth0,bridge=vmbr0,ip=dhcp. Replaces the whole
                entry, so repeat hwaddr to keep it.
            onboot: Start the container when its node boots. Default: off.
            ostype: Distribution, which decides how Proxmox writes network and host files
                inside; unmanaged leaves them alone.
            password: Password for root in the new container.
            pool: Resource pool that the container joins; see `pools.get()`.
            protection: Refuse to destroy the container, or to remove or change its volumes.
                Default: off.
            restore: Treat ostemplate as a backup, and take the settings from it.
            rootfs: Root volume; at creation, STORAGE:8 makes one of 8 GiB.
            searchdomain: DNS search domains for the container; the node's if neither this nor
                nameserver is set.
            ssh_public_keys: Public SSH keys to authorize for root, one on each line.
            start: Start the container once it is ready. Default: off.
            startup: Place in the node's start order (reversed at shutdown), seconds to pause
                after starting, and seconds allowed to shut down: order=1,up=30,down=60.
            storage: Storage for the container's volumes when rootfs is not given. Default:
                local.
            swap: Swap that the container may use on top of its RAM, in MiB. Default: 512.
            tags: Labels for the container; replaces all that it had.
            template: Marks the container as a template; convert an existing one with
                `nodes(node).lxc(vmid).template.post()`. Default: off.
            timezone: Zone such as Europe/Vienna, or host to follow the node; left alone if
                omitted.
            tty: Number of login terminals. Default: 2.
            unique: Give the restored container new MAC addresses, so that it can run beside the
                original.
            unprivileged: Map the container's root to a powerless user on the node, which is
                safer. Fixed once created. If omitted: as in the backup on a restore; otherwise
                on in recent releases, off in PVE 8. Default: off.
            unused: Volume that belongs to the container but is not mounted; removing the entry
                erases it.
        """
        return await self._task(
            "POST",
            {
                "ostemplate": ostemplate,
                "vmid": vmid,
                "arch": arch,
                "bwlimit": bwlimit,
                "cmode": cmode,
                "console": console,
                "cores": cores,
                "cpulimit": cpulimit,
                "cpuunits": cpuunits,
                "debug": debug,
                "description": description,
                "dev[n]": dev,
                "entrypoint": entrypoint,
                "env": env,
                "features": features,
                "force": force,
                "ha-managed": ha_managed,
                "hookscript": hookscript,
                "hostname": hostname,
                "ignore-unpack-errors": ignore_unpack_errors,
                "lock": lock,
                "memory": memory,
                "mp[n]": mp,
                "nameserver": joined("nameserver", nameserver),
                "net[n]": net,
                "onboot": onboot,
                "ostype": ostype,
                "password": password,
                "pool": pool,
                "protection": protection,
                "restore": restore,
                "rootfs": rootfs,
                "searchdomain": joined("searchdomain", searchdomain),
                "ssh-public-keys": ssh_public_keys,
                "start": start,
                "startup": startup,
                "storage": storage,
                "swap": swap,
                "tags": joined("tags", tags, ";"),
                "template": template,
                "timezone": timezone,
                "tty": tty,
                "unique": unique,
                "unprivileged": unprivileged,
                "unused[n]": unused,
            },
        )


class AsyncLxcItemApi(AsyncResource):
    """`/nodes/{node}/lxc/{vmid}`"""

    __slots__ = ()

    @property
    def clone(self) -> AsyncLxcCloneApi:
        """`/nodes/{node}/lxc/{vmid}/clone`

        Copy a container or container template into a new container.
        """
        from proxmox_sdk.api._async.lxc_clone import AsyncLxcCloneApi

        return AsyncLxcCloneApi(self._session, self._path + "/clone")

    @property
    def config(self) -> AsyncLxcConfigApi:
        """`/nodes/{node}/lxc/{vmid}/config`"""
        from proxmox_sdk.api._async.lxc_config import AsyncLxcConfigApi

        return AsyncLxcConfigApi(self._session, self._path + "/config")

    @property
    def feature(self) -> AsyncLxcFeatureApi:
        """`/nodes/{node}/lxc/{vmid}/feature`

        Check whether a container's storage allows a snapshot, linked clone or full copy.
        """
        from proxmox_sdk.api._async.lxc_feature import AsyncLxcFeatureApi

        return AsyncLxcFeatureApi(self._session, self._path + "/feature")

    @property
    def firewall(self) -> AsyncLxcFirewallApi:
        """`/nodes/{node}/lxc/{vmid}/firewall`"""
        from proxmox_sdk.api._async.lxc_firewall import AsyncLxcFirewallApi

        return AsyncLxcFirewallApi(self._session, self._path + "/firewall")

    @property
    def interfaces(self) -> AsyncLxcInterfacesApi:
        """`/nodes/{node}/lxc/{vmid}/interfaces`

        List a running container's network interfaces with their IP and MAC addresses.
        """
        from proxmox_sdk.api._async.lxc_interfaces import AsyncLxcInterfacesApi

        return AsyncLxcInterfacesApi(self._session, self._path + "/interfaces")

    @property
    def migrate(self) -> AsyncLxcMigrateApi:
        """`/nodes/{node}/lxc/{vmid}/migrate`"""
        from proxmox_sdk.api._async.lxc_migrate import AsyncLxcMigrateApi

        return AsyncLxcMigrateApi(self._session, self._path + "/migrate")

    @property
    def move_volume(self) -> AsyncLxcMoveVolumeApi:
        """`/nodes/{node}/lxc/{vmid}/move_volume`

        Move a container's volume to another storage, or hand it to another container.
        """
        from proxmox_sdk.api._async.lxc_move_volume import AsyncLxcMoveVolumeApi

        return AsyncLxcMoveVolumeApi(self._session, self._path + "/move_volume")

    @property
    def mtunnel(self) -> AsyncLxcMtunnelApi:
        """`/nodes/{node}/lxc/{vmid}/mtunnel`

        Open the receiving end of a container's migration from another cluster (internal).
        """
        from proxmox_sdk.api._async.lxc_mtunnel import AsyncLxcMtunnelApi

        return AsyncLxcMtunnelApi(self._session, self._path + "/mtunnel")

    @property
    def mtunnelwebsocket(self) -> AsyncLxcMtunnelwebsocketApi:
        """`/nodes/{node}/lxc/{vmid}/mtunnelwebsocket`

        Attach a websocket to a container's cross-cluster migration tunnel (internal).
        """
        from proxmox_sdk.api._async.lxc_mtunnelwebsocket import AsyncLxcMtunnelwebsocketApi

        return AsyncLxcMtunnelwebsocketApi(self._session, self._path + "/mtunnelwebsocket")

    @property
    def pending(self) -> AsyncLxcPendingApi:
        """`/nodes/{node}/lxc/{vmid}/pending`

        List a container's settings beside the changes that wait for its next start.
        """
        from proxmox_sdk.api._async.lxc_pending import AsyncLxcPendingApi

        return AsyncLxcPendingApi(self._session, self._path + "/pending")

    @property
    def remote_migrate(self) -> AsyncLxcRemoteMigrateApi:
        """`/nodes/{node}/lxc/{vmid}/remote_migrate`

        Move a container to a different cluster (experimental).
        """
        from proxmox_sdk.api._async.lxc_remote_migrate import AsyncLxcRemoteMigrateApi

        return AsyncLxcRemoteMigrateApi(self._session, self._path + "/remote_migrate")

    @property
    def resize(self) -> AsyncLxcResizeApi:
        """`/nodes/{node}/lxc/{vmid}/resize`

        Grow a container's root disk or a mount point, filesystem included.
        """
        from proxmox_sdk.api._async.lxc_resize import AsyncLxcResizeApi

        return AsyncLxcResizeApi(self._session, self._path + "/resize")

    @property
    def rrd(self) -> AsyncLxcRrdApi:
        """`/nodes/{node}/lxc/{vmid}/rrd`

        Draw a container's usage history as a PNG graph on the node.
        """
        from proxmox_sdk.api._async.lxc_rrd import AsyncLxcRrdApi

        return AsyncLxcRrdApi(self._session, self._path + "/rrd")

    @property
    def rrddata(self) -> AsyncLxcRrddataApi:
        """`/nodes/{node}/lxc/{vmid}/rrddata`

        Read a container's CPU, memory, disk and network usage over time.
        """
        from proxmox_sdk.api._async.lxc_rrddata import AsyncLxcRrddataApi

        return AsyncLxcRrddataApi(self._session, self._path + "/rrddata")

    @property
    def snapshot(self) -> AsyncLxcSnapshotApi:
        """`/nodes/{node}/lxc/{vmid}/snapshot`"""
        from proxmox_sdk.api._async.lxc_snapshot import AsyncLxcSnapshotApi

        return AsyncLxcSnapshotApi(self._session, self._path + "/snapshot")

    @property
    def spiceproxy(self) -> AsyncLxcSpiceproxyApi:
        """`/nodes/{node}/lxc/{vmid}/spiceproxy`

        Get the settings and short-lived password for a SPICE connection to a container's
        console.
        """
        from proxmox_sdk.api._async.lxc_spiceproxy import AsyncLxcSpiceproxyApi

        return AsyncLxcSpiceproxyApi(self._session, self._path + "/spiceproxy")

    @property
    def status(self) -> AsyncLxcStatusApi:
        """`/nodes/{node}/lxc/{vmid}/status`"""
        from proxmox_sdk.api._async.lxc_status import AsyncLxcStatusApi

        return AsyncLxcStatusApi(self._session, self._path + "/status")

    @property
    def template(self) -> AsyncLxcTemplateApi:
        """`/nodes/{node}/lxc/{vmid}/template`

        Turn a stopped container into a template to clone from.
        """
        from proxmox_sdk.api._async.lxc_template import AsyncLxcTemplateApi

        return AsyncLxcTemplateApi(self._session, self._path + "/template")

    @property
    def termproxy(self) -> AsyncLxcTermproxyApi:
        """`/nodes/{node}/lxc/{vmid}/termproxy`

        Open a text terminal on a container's console and get its port and ticket.
        """
        from proxmox_sdk.api._async.lxc_termproxy import AsyncLxcTermproxyApi

        return AsyncLxcTermproxyApi(self._session, self._path + "/termproxy")

    @property
    def vncproxy(self) -> AsyncLxcVncproxyApi:
        """`/nodes/{node}/lxc/{vmid}/vncproxy`

        Open a VNC session to a container's console and get its port and ticket.
        """
        from proxmox_sdk.api._async.lxc_vncproxy import AsyncLxcVncproxyApi

        return AsyncLxcVncproxyApi(self._session, self._path + "/vncproxy")

    @property
    def vncwebsocket(self) -> AsyncLxcVncwebsocketApi:
        """`/nodes/{node}/lxc/{vmid}/vncwebsocket`

        Attach a websocket to a container's open VNC or terminal session.
        """
        from proxmox_sdk.api._async.lxc_vncwebsocket import AsyncLxcVncwebsocketApi

        return AsyncLxcVncwebsocketApi(self._session, self._path + "/vncwebsocket")

    async def get(self) -> list[models.IndexEntry]:
        """List the names below a container's path.

        Below it: `.clone`, `.config`, `.feature`, `.firewall`, `.interfaces`, `.migrate`,
        `.move_volume`, `.mtunnel`, `.mtunnelwebsocket`, `.pending`, `.remote_migrate`,
        `.resize`, `.rrd`, `.rrddata`, `.snapshot`, `.spiceproxy`, `.status`, `.template`,
        `.termproxy`, `.vncproxy`, `.vncwebsocket`.

        `GET /nodes/{node}/lxc/{vmid}`, in PVE 8.4 to 9.2. Privileges: any signed-in user.
        """
        return await self._typed("GET", {}, list[models.IndexEntry])

    async def delete(
        self,
        *,
        destroy_unreferenced_disks: bool | None = None,
        force: bool | None = None,
        purge: bool | None = None,
    ) -> AsyncTask:
        """Destroy a container together with its volumes and snapshots.

        Its permissions and firewall rules go too; backups and bind-mounted data stay. Refused
        while protection is on, and without purge if HA or a replication job refers to it.

        Returns once the task has started; its `wait()` gives the outcome.

        `DELETE /nodes/{node}/lxc/{vmid}`, in PVE 8.4 to 9.2. Privileges: VM.Allocate on
        /vms/{vmid}.

        Args:
            destroy_unreferenced_disks: Also erase volumes on any enabled storage that bear this
                id but are missing from the configuration.
            force: Stop the container first if it is running. Default: off.
            purge: Also take the guest out of backup jobs, replication jobs and HA. Default:
                off.
        """
        return await self._task(
            "DELETE",
            {
                "destroy-unreferenced-disks": destroy_unreferenced_disks,
                "force": force,
                "purge": purge,
            },
        )

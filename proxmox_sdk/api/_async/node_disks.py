# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

import builtins
from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._async.resource import AsyncResource
from proxmox_sdk.core.encoding import joined, path_segment

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Literal

    from proxmox_sdk.core._async.task import AsyncTask


class AsyncNodeDisksApi(AsyncResource):
    """`/nodes/{node}/disks`"""

    __slots__ = ()

    @property
    def directory(self) -> AsyncNodeDisksDirectoryApi:
        """`/nodes/{node}/disks/directory`"""
        return AsyncNodeDisksDirectoryApi(self._session, self._path + "/directory")

    @property
    def initgpt(self) -> AsyncNodeDisksInitgptApi:
        """`/nodes/{node}/disks/initgpt`

        Write an empty GPT partition table to an unused physical disk.
        """
        return AsyncNodeDisksInitgptApi(self._session, self._path + "/initgpt")

    @property
    def list(self) -> AsyncNodeDisksListApi:
        """`/nodes/{node}/disks/list`

        List a node's physical disks with size, use, health and wear.
        """
        return AsyncNodeDisksListApi(self._session, self._path + "/list")

    @property
    def lvm(self) -> AsyncNodeDisksLvmApi:
        """`/nodes/{node}/disks/lvm`"""
        return AsyncNodeDisksLvmApi(self._session, self._path + "/lvm")

    @property
    def lvmthin(self) -> AsyncNodeDisksLvmthinApi:
        """`/nodes/{node}/disks/lvmthin`"""
        return AsyncNodeDisksLvmthinApi(self._session, self._path + "/lvmthin")

    @property
    def smart(self) -> AsyncNodeDisksSmartApi:
        """`/nodes/{node}/disks/smart`

        Read a physical disk's SMART health and attributes.
        """
        return AsyncNodeDisksSmartApi(self._session, self._path + "/smart")

    @property
    def wipedisk(self) -> AsyncNodeDisksWipediskApi:
        """`/nodes/{node}/disks/wipedisk`

        Wipe a physical disk or partition so that it can be reused; its data is lost.
        """
        return AsyncNodeDisksWipediskApi(self._session, self._path + "/wipedisk")

    @property
    def zfs(self) -> AsyncNodeDisksZfsApi:
        """`/nodes/{node}/disks/zfs`"""
        return AsyncNodeDisksZfsApi(self._session, self._path + "/zfs")

    async def get(self) -> builtins.list[models.IndexEntry]:
        """List the names below a node's disks path.

        Below it: `.directory`, `.initgpt`, `.list`, `.lvm`, `.lvmthin`, `.smart`, `.wipedisk`,
        `.zfs`.

        `GET /nodes/{node}/disks`, in PVE 8.4 to 9.2. Privileges: any signed-in user.
        """
        return await self._typed("GET", {}, list[models.IndexEntry])


class AsyncNodeDisksDirectoryApi(AsyncResource):
    """`/nodes/{node}/disks/directory`"""

    __slots__ = ()

    def __call__(self, name: str | int | None, /) -> AsyncNodeDisksDirectoryItemApi:
        """`/nodes/{node}/disks/directory/{name}`

        Unmount a node's directory disk and stop mounting it at boot.
        """
        return AsyncNodeDisksDirectoryItemApi(
            self._session, self._path + "/" + path_segment("name", name)
        )

    async def get(self) -> list[models.DirectoryMount]:
        """List the file systems that Proxmox VE has mounted on a node as directory storage.

        `GET /nodes/{node}/disks/directory`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on /.
        """
        return await self._typed("GET", {}, list[models.DirectoryMount])

    async def post(
        self,
        *,
        device: str,
        name: str,
        add_storage: bool | None = None,
        filesystem: Literal["ext4", "xfs"] | None = None,
    ) -> AsyncTask:
        """Format an unused physical disk and mount it on a node as a directory.

        It is mounted at /mnt/pve/NAME, at every boot too.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/disks/directory`, in PVE 8.4 to 9.2. Privileges: Sys.Modify on /;
        depending on the arguments also Datastore.Allocate.

        Args:
            device: Unused disk or partition, such as /dev/sdb; see
                `nodes(node).disks.list.get()`.
            name: Name of the directory below /mnt/pve.
            add_storage: Also add it as a Proxmox VE storage of the same name, for this node.
                Default: off.
            filesystem: File system to format the disk with. Default: ext4.
        """
        return await self._task(
            "POST",
            {"device": device, "name": name, "add_storage": add_storage, "filesystem": filesystem},
        )


class AsyncNodeDisksDirectoryItemApi(AsyncResource):
    """`/nodes/{node}/disks/directory/{name}`"""

    __slots__ = ()

    async def delete(
        self, *, cleanup_config: bool | None = None, cleanup_disks: bool | None = None
    ) -> AsyncTask:
        """Unmount a node's directory disk and stop mounting it at boot.

        The data stays on the disk unless cleanup-disks is set.

        Returns once the task has started; its `wait()` gives the outcome.

        `DELETE /nodes/{node}/disks/directory/{name}`, in PVE 8.4 to 9.2. Privileges: Sys.Modify
        on /; depending on the arguments also Datastore.Allocate.

        Args:
            cleanup_config: Also take this node off the storages that used it, and delete those
                that had no other node. Default: off.
            cleanup_disks: Also wipe the disks underneath, so that they count as unused.
                Default: off.
        """
        return await self._task(
            "DELETE", {"cleanup-config": cleanup_config, "cleanup-disks": cleanup_disks}
        )


class AsyncNodeDisksInitgptApi(AsyncResource):
    """`/nodes/{node}/disks/initgpt`"""

    __slots__ = ()

    async def post(self, *, disk: str, uuid: str | None = None) -> AsyncTask:
        """Write an empty GPT partition table to an unused physical disk.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/disks/initgpt`, in PVE 8.4 to 9.2. Privileges: Sys.Modify on /.

        Args:
            disk: Path of the device, such as /dev/sdb; see `nodes(node).disks.list.get()`.
            uuid: GUID for the partition table; random if omitted.
        """
        return await self._task("POST", {"disk": disk, "uuid": uuid})


class AsyncNodeDisksListApi(AsyncResource):
    """`/nodes/{node}/disks/list`"""

    __slots__ = ()

    async def get(
        self,
        *,
        include_partitions: bool | None = None,
        skipsmart: bool | None = None,
        type: Literal["unused", "journal_disks"] | None = None,
    ) -> list[models.PhysicalDisk]:
        """List a node's physical disks with size, use, health and wear.

        `GET /nodes/{node}/disks/list`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on / or
        Sys.Audit on /nodes/{node}.

        Args:
            include_partitions: List partitions as entries too. Default: off.
            skipsmart: Leave out health and wear, which is faster. Default: off.
            type: List only unused disks, or those that could take a Ceph journal.
        """
        return await self._typed(
            "GET",
            {"include-partitions": include_partitions, "skipsmart": skipsmart, "type": type},
            list[models.PhysicalDisk],
        )


class AsyncNodeDisksLvmApi(AsyncResource):
    """`/nodes/{node}/disks/lvm`"""

    __slots__ = ()

    def __call__(self, name: str | int | None, /) -> AsyncNodeDisksLvmItemApi:
        """`/nodes/{node}/disks/lvm/{name}`

        Destroy an LVM volume group on a node, with every volume in it.
        """
        return AsyncNodeDisksLvmItemApi(
            self._session, self._path + "/" + path_segment("name", name)
        )

    async def get(self) -> models.LvmTree:
        """List a node's LVM volume groups with their disks and free space.

        `GET /nodes/{node}/disks/lvm`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on /.
        """
        return await self._typed("GET", {}, models.LvmTree)

    async def post(self, *, device: str, name: str, add_storage: bool | None = None) -> AsyncTask:
        """Create an LVM volume group on an unused physical disk.

        For thin provisioning, use `nodes(node).disks.lvmthin.post()`.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/disks/lvm`, in PVE 8.4 to 9.2. Privileges: Sys.Modify on /;
        depending on the arguments also Datastore.Allocate.

        Args:
            device: Unused disk or partition, such as /dev/sdb; see
                `nodes(node).disks.list.get()`.
            name: Name of the volume group.
            add_storage: Also add it as a Proxmox VE storage of the same name, for this node.
                Default: off.
        """
        return await self._task(
            "POST", {"device": device, "name": name, "add_storage": add_storage}
        )


class AsyncNodeDisksLvmItemApi(AsyncResource):
    """`/nodes/{node}/disks/lvm/{name}`"""

    __slots__ = ()

    async def delete(
        self, *, cleanup_config: bool | None = None, cleanup_disks: bool | None = None
    ) -> AsyncTask:
        """Destroy an LVM volume group on a node, with every volume in it.

        Returns once the task has started; its `wait()` gives the outcome.

        `DELETE /nodes/{node}/disks/lvm/{name}`, in PVE 8.4 to 9.2. Privileges: Sys.Modify on /;
        depending on the arguments also Datastore.Allocate.

        Args:
            cleanup_config: Also take this node off the storages that used it, and delete those
                that had no other node. Default: off.
            cleanup_disks: Also wipe the disks underneath, so that they count as unused.
                Default: off.
        """
        return await self._task(
            "DELETE", {"cleanup-config": cleanup_config, "cleanup-disks": cleanup_disks}
        )


class AsyncNodeDisksLvmthinApi(AsyncResource):
    """`/nodes/{node}/disks/lvmthin`"""

    __slots__ = ()

    def __call__(self, name: str | int | None, /) -> AsyncNodeDisksLvmthinItemApi:
        """`/nodes/{node}/disks/lvmthin/{name}`

        Destroy an LVM thin pool on a node, with every volume in it.
        """
        return AsyncNodeDisksLvmthinItemApi(
            self._session, self._path + "/" + path_segment("name", name)
        )

    async def get(self) -> list[models.LvmThinPool]:
        """List a node's LVM thin pools with their data and metadata usage.

        `GET /nodes/{node}/disks/lvmthin`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on /.
        """
        return await self._typed("GET", {}, list[models.LvmThinPool])

    async def post(self, *, device: str, name: str, add_storage: bool | None = None) -> AsyncTask:
        """Create an LVM thin pool, in a new volume group, on an unused physical disk.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/disks/lvmthin`, in PVE 8.4 to 9.2. Privileges: Sys.Modify on /;
        depending on the arguments also Datastore.Allocate.

        Args:
            device: Unused disk or partition, such as /dev/sdb; see
                `nodes(node).disks.list.get()`.
            name: Name of the thin pool.
            add_storage: Also add it as a Proxmox VE storage of the same name, for this node.
                Default: off.
        """
        return await self._task(
            "POST", {"device": device, "name": name, "add_storage": add_storage}
        )


class AsyncNodeDisksLvmthinItemApi(AsyncResource):
    """`/nodes/{node}/disks/lvmthin/{name}`"""

    __slots__ = ()

    async def delete(
        self,
        *,
        volume_group: str,
        cleanup_config: bool | None = None,
        cleanup_disks: bool | None = None,
    ) -> AsyncTask:
        """Destroy an LVM thin pool on a node, with every volume in it.

        Returns once the task has started; its `wait()` gives the outcome.

        `DELETE /nodes/{node}/disks/lvmthin/{name}`, in PVE 8.4 to 9.2. Privileges: Sys.Modify
        on /; depending on the arguments also Datastore.Allocate.

        Args:
            volume_group: Volume group that holds the thin pool; see
                `nodes(node).disks.lvmthin.get()`.
            cleanup_config: Also take this node off the storages that used it, and delete those
                that had no other node. Default: off.
            cleanup_disks: Also wipe the disks underneath, so that they count as unused.
                Default: off.
        """
        return await self._task(
            "DELETE",
            {
                "volume-group": volume_group,
                "cleanup-config": cleanup_config,
                "cleanup-disks": cleanup_disks,
            },
        )


class AsyncNodeDisksSmartApi(AsyncResource):
    """`/nodes/{node}/disks/smart`"""

    __slots__ = ()

    async def get(self, *, disk: str, healthonly: bool | None = None) -> models.SmartReport:
        """Read a physical disk's SMART health and attributes.

        `GET /nodes/{node}/disks/smart`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on /.

        Args:
            disk: Path of the device, such as /dev/sdb; see `nodes(node).disks.list.get()`.
            healthonly: Return the verdict alone, without attributes.
        """
        return await self._typed(
            "GET", {"disk": disk, "healthonly": healthonly}, models.SmartReport
        )


class AsyncNodeDisksWipediskApi(AsyncResource):
    """`/nodes/{node}/disks/wipedisk`"""

    __slots__ = ()

    async def put(self, *, disk: str) -> AsyncTask:
        """Wipe a physical disk or partition so that it can be reused; its data is lost.

        Clears signatures and the start of the device, which is no secure erase. Refused if it
        is mounted or held, as by LVM; other use may go unnoticed.

        Returns once the task has started; its `wait()` gives the outcome.

        `PUT /nodes/{node}/disks/wipedisk`, in PVE 8.4 to 9.2. Privileges: root@pam only.

        Args:
            disk: Path of the device, such as /dev/sdb; see `nodes(node).disks.list.get()`.
        """
        return await self._task("PUT", {"disk": disk})


class AsyncNodeDisksZfsApi(AsyncResource):
    """`/nodes/{node}/disks/zfs`"""

    __slots__ = ()

    def __call__(self, name: str | int | None, /) -> AsyncNodeDisksZfsItemApi:
        """`/nodes/{node}/disks/zfs/{name}`"""
        return AsyncNodeDisksZfsItemApi(
            self._session, self._path + "/" + path_segment("name", name)
        )

    async def get(self) -> list[models.ZfsPoolSummary]:
        """List a node's ZFS pools with size, free space and health.

        `GET /nodes/{node}/disks/zfs`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on /.
        """
        return await self._typed("GET", {}, list[models.ZfsPoolSummary])

    async def post(
        self,
        *,
        devices: str | Sequence[str],
        name: str,
        raidlevel: Literal[
            "single", "mirror", "raid10", "raidz", "raidz2", "raidz3", "draid", "draid2", "draid3"
        ],
        add_storage: bool | None = None,
        ashift: int | None = None,
        compression: Literal["on", "off", "gzip", "lz4", "lzjb", "zle", "zstd"] | None = None,
        draid_config: str | models.ZfsDraid | None = None,
    ) -> AsyncTask:
        """Create a ZFS pool from unused physical disks.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/disks/zfs`, in PVE 8.4 to 9.2. Privileges: Sys.Modify on /;
        depending on the arguments also Datastore.Allocate.

        Args:
            devices: Unused disks for the pool, such as /dev/sdb,/dev/sdc; see
                `nodes(node).disks.list.get()`.
            name: Name of the ZFS pool.
            raidlevel: How the disks are combined, which decides how many are needed; single has
                no redundancy.
            add_storage: Also add it as a Proxmox VE storage of the same name, for this node.
                Default: off.
            ashift: Sector size as a power of two, where 12 means 4 KiB; cannot be changed
                later. Default: 12.
            compression: How the pool compresses data; on leaves the choice to ZFS. Default: on.
            draid_config: Layout for the dRAID levels.
        """
        return await self._task(
            "POST",
            {
                "devices": joined("devices", devices),
                "name": name,
                "raidlevel": raidlevel,
                "add_storage": add_storage,
                "ashift": ashift,
                "compression": compression,
                "draid-config": draid_config,
            },
        )


class AsyncNodeDisksZfsItemApi(AsyncResource):
    """`/nodes/{node}/disks/zfs/{name}`"""

    __slots__ = ()

    async def get(self) -> models.ZfsPool:
        """Show a ZFS pool's devices, errors and scrub progress.

        `GET /nodes/{node}/disks/zfs/{name}`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on /.
        """
        return await self._typed("GET", {}, models.ZfsPool)

    async def delete(
        self, *, cleanup_config: bool | None = None, cleanup_disks: bool | None = None
    ) -> AsyncTask:
        """Destroy a ZFS pool on a node, with all data in it.

        Returns once the task has started; its `wait()` gives the outcome.

        `DELETE /nodes/{node}/disks/zfs/{name}`, in PVE 8.4 to 9.2. Privileges: Sys.Modify on /;
        depending on the arguments also Datastore.Allocate.

        Args:
            cleanup_config: Also take this node off the storages that used it, and delete those
                that had no other node. Default: off.
            cleanup_disks: Also wipe the disks underneath, so that they count as unused.
                Default: off.
        """
        return await self._task(
            "DELETE", {"cleanup-config": cleanup_config, "cleanup-disks": cleanup_disks}
        )

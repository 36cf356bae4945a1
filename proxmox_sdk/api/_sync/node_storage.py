# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._sync.resource import Resource
from proxmox_sdk.core.encoding import joined, path_segment

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from os import PathLike
    from typing import IO, Literal

    from proxmox_sdk.core._sync.task import Task
    from proxmox_sdk.core.download import Download
    from proxmox_sdk.core.upload import Upload


class NodeStorageApi(Resource):
    """`/nodes/{node}/storage`"""

    __slots__ = ()

    def __call__(self, storage: str | int | None, /) -> NodeStorageItemApi:
        """`/nodes/{node}/storage/{storage}`"""
        return NodeStorageItemApi(
            self._session, self._path + "/" + path_segment("storage", storage)
        )

    def get(
        self,
        *,
        content: str | Sequence[str] | None = None,
        enabled: bool | None = None,
        format: bool | None = None,
        storage: str | None = None,
        target: str | None = None,
    ) -> list[models.NodeStorage]:
        """List the storages on a node with their free and used space.

        For every node at once use `cluster.resources.get()`; for the definitions,
        `storage.get()`.

        `GET /nodes/{node}/storage`, in PVE 8.4 to 9.2. Privileges: checked per item or argument
        (Datastore.AllocateSpace, Datastore.Audit).

        Args:
            content: List only storages that may hold these kinds of content, such as images or
                backup.
            enabled: Leave out disabled storages. Default: off.
            format: Also report the image formats that each storage supports. Default: off.
            storage: List only this storage.
            target: List only shared storages that this other node can use as well.
        """
        return self._typed(
            "GET",
            {
                "content": joined("content", content),
                "enabled": enabled,
                "format": format,
                "storage": storage,
                "target": target,
            },
            list[models.NodeStorage],
        )


class NodeStorageItemApi(Resource):
    """`/nodes/{node}/storage/{storage}`"""

    __slots__ = ()

    @property
    def content(self) -> NodeStorageContentApi:
        """`/nodes/{node}/storage/{storage}/content`"""
        return NodeStorageContentApi(self._session, self._path + "/content")

    @property
    def download_url(self) -> NodeStorageDownloadUrlApi:
        """`/nodes/{node}/storage/{storage}/download-url`

        Have a node download an ISO image, container template or disk image from a URL to a
        storage.
        """
        return NodeStorageDownloadUrlApi(self._session, self._path + "/download-url")

    @property
    def file_restore(self) -> NodeStorageFileRestoreApi:
        """`/nodes/{node}/storage/{storage}/file-restore`"""
        return NodeStorageFileRestoreApi(self._session, self._path + "/file-restore")

    @property
    def identity(self) -> NodeStorageIdentityApi:
        """`/nodes/{node}/storage/{storage}/identity`

        Get the id by which a storage's backend identifies itself.
        """
        return NodeStorageIdentityApi(self._session, self._path + "/identity")

    @property
    def import_metadata(self) -> NodeStorageImportMetadataApi:
        """`/nodes/{node}/storage/{storage}/import-metadata`

        Read the settings of an ESXi VM or OVA/OVF appliance, ready for importing it.
        """
        return NodeStorageImportMetadataApi(self._session, self._path + "/import-metadata")

    @property
    def oci_registry_pull(self) -> NodeStorageOciRegistryPullApi:
        """`/nodes/{node}/storage/{storage}/oci-registry-pull`

        Pull an OCI image from a registry to a storage, as a container template.
        """
        return NodeStorageOciRegistryPullApi(self._session, self._path + "/oci-registry-pull")

    @property
    def prunebackups(self) -> NodeStoragePrunebackupsApi:
        """`/nodes/{node}/storage/{storage}/prunebackups`"""
        return NodeStoragePrunebackupsApi(self._session, self._path + "/prunebackups")

    @property
    def rrd(self) -> NodeStorageRrdApi:
        """`/nodes/{node}/storage/{storage}/rrd`

        Draw a storage's usage history as a PNG graph on the node.
        """
        return NodeStorageRrdApi(self._session, self._path + "/rrd")

    @property
    def rrddata(self) -> NodeStorageRrddataApi:
        """`/nodes/{node}/storage/{storage}/rrddata`

        Read a storage's used and total space over time on a node.
        """
        return NodeStorageRrddataApi(self._session, self._path + "/rrddata")

    @property
    def status(self) -> NodeStorageStatusApi:
        """`/nodes/{node}/storage/{storage}/status`

        Show one storage's free and used space on a node, and whether it is online.
        """
        return NodeStorageStatusApi(self._session, self._path + "/status")

    @property
    def upload(self) -> NodeStorageUploadApi:
        """`/nodes/{node}/storage/{storage}/upload`

        Upload an ISO image, container template or importable disk image to a storage.
        """
        return NodeStorageUploadApi(self._session, self._path + "/upload")

    def get(self) -> list[models.IndexEntry]:
        """List the names below a storage's path on a node.

        Below it: `.content`, `.download_url`, `.file_restore`, `.identity`, `.import_metadata`,
        `.oci_registry_pull`, `.prunebackups`, `.rrd`, `.rrddata`, `.status`, `.upload`.

        `GET /nodes/{node}/storage/{storage}`, in PVE 8.4 to 9.2. Privileges: one of
        Datastore.Audit, Datastore.AllocateSpace on /storage/{storage}.
        """
        return self._typed("GET", {}, list[models.IndexEntry])


class NodeStorageContentApi(Resource):
    """`/nodes/{node}/storage/{storage}/content`"""

    __slots__ = ()

    def __call__(self, volume: str | int | None, /) -> NodeStorageContentItemApi:
        """`/nodes/{node}/storage/{storage}/content/{volume}`"""
        return NodeStorageContentItemApi(
            self._session, self._path + "/" + path_segment("volume", volume, slashes=True)
        )

    def get(
        self, *, content: str | None = None, vmid: int | None = None
    ) -> list[models.VolumeSummary]:
        """List what a storage holds: backups, ISO images, container templates and guest disks.

        Narrow it with content and vmid. The volid of each row is what other operations take as
        a volume id.

        `GET /nodes/{node}/storage/{storage}/content`, in PVE 8.4 to 9.2. Privileges: one of
        Datastore.Audit, Datastore.AllocateSpace on /storage/{storage}.

        Args:
            content: List only one kind: images, rootdir, iso, vztmpl, backup, snippets or
                import.
            vmid: List only the disks and backups of this guest.
        """
        return self._typed("GET", {"content": content, "vmid": vmid}, list[models.VolumeSummary])

    def post(
        self,
        *,
        filename: str,
        size: str,
        vmid: int,
        format: Literal["raw", "qcow2", "subvol", "vmdk"] | None = None,
    ) -> str:
        """Create an empty disk volume on a storage, without attaching it to a guest.

        To create and attach in one step, use `nodes(node).qemu(vmid).config.post()` or
        `nodes(node).lxc(vmid).config.put()`.

        `POST /nodes/{node}/storage/{storage}/content`, in PVE 8.4 to 9.2. Privileges:
        Datastore.AllocateSpace on /storage/{storage}.

        Args:
            filename: Name for the volume, such as vm-100-disk-1; on file storage, with the
                format's extension.
            size: Size such as 512M or 32G; a bare number is KiB.
            vmid: Guest that will own the volume.
            format: Image format; if omitted, it follows from the name's extension or the
                storage.
        """
        return self._typed(
            "POST", {"filename": filename, "size": size, "vmid": vmid, "format": format}, str
        )


class NodeStorageContentItemApi(Resource):
    """`/nodes/{node}/storage/{storage}/content/{volume}`"""

    __slots__ = ()

    def get(self) -> models.VolumeDetails:
        """Show a volume's or backup's size, format, path, notes and protection.

        `GET /nodes/{node}/storage/{storage}/content/{volume}`, in PVE 8.4 to 9.2. Privileges:
        checked per item or argument.
        """
        return self._typed("GET", {}, models.VolumeDetails)

    def post(self, *, target: str, target_node: str | None = None) -> Task:
        """Copy a volume to another volume id (experimental).

        Proxmox advises against using it; see `nodes(node).qemu(vmid).move_disk.post()` and
        `nodes(node).lxc(vmid).move_volume.post()`.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/storage/{storage}/content/{volume}`, in PVE 8.4 to 9.2. Privileges:
        root@pam only.

        Args:
            target: Volume id for the copy.
            target_node: Node to copy to; this one if omitted.
        """
        return self._task("POST", {"target": target, "target_node": target_node})

    def put(self, *, notes: str | None = None, protected: bool | None = None) -> None:
        """Protect or unprotect a backup, or change its notes.

        A protected backup is skipped by pruning and cannot be deleted.

        `PUT /nodes/{node}/storage/{storage}/content/{volume}`, in PVE 8.4 to 9.2. Privileges:
        checked per item or argument.

        Args:
            notes: Text to keep with the backup, in place of the old notes.
            protected: Shield the backup from pruning and deletion.
        """
        self._nothing("PUT", {"notes": notes, "protected": protected})

    def delete(self, *, delay: int | None = None) -> Task:
        """Erase a backup, ISO image, template or disk volume from a storage.

        Nothing checks whether a guest still uses the volume. Protected backups and the bases of
        linked clones are refused.

        Returns once the task has started; its `wait()` gives the outcome.

        `DELETE /nodes/{node}/storage/{storage}/content/{volume}`, in PVE 8.4 to 9.2.
        Privileges: checked per item or argument (Datastore.Allocate, Datastore.AllocateSpace,
        VM.Backup).

        Args:
            delay: Seconds to wait for the removal; if it finishes in time, no task id comes
                back.
        """
        return self._task("DELETE", {"delay": delay})


class NodeStorageDownloadUrlApi(Resource):
    """`/nodes/{node}/storage/{storage}/download-url`"""

    __slots__ = ()

    def post(
        self,
        *,
        content: Literal["iso", "vztmpl", "import"],
        filename: str,
        url: str,
        checksum: str | None = None,
        checksum_algorithm: Literal["md5", "sha1", "sha224", "sha256", "sha384", "sha512"]
        | None = None,
        compression: str | None = None,
        verify_certificates: bool | None = None,
    ) -> Task:
        """Have a node download an ISO image, container template or disk image from a URL to a
        storage.

        Needs file-based storage, and does not overwrite a file.
        `nodes(node).query_url_metadata.get()` finds the name and size beforehand.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/storage/{storage}/download-url`, in PVE 8.4 to 9.2. Privileges:
        Datastore.AllocateTemplate on /storage/{storage} and (Sys.Audit and Sys.Modify on / or
        Sys.AccessNetwork on /nodes/{node}).

        Args:
            content: What the file is: iso, vztmpl for a container template, or import for an
                OVA or disk image.
            filename: Name to save it under; the extension must suit content, and unusual
                characters are replaced.
            url: HTTP or HTTPS address that the node fetches.
            checksum: Hash that the file must have, in hex; needs checksum-algorithm.
            checksum_algorithm: Hash function that checksum was made with.
            compression: Unpack the download as gz, lzo, zst or bz2; ISO content only.
            verify_certificates: Check the TLS certificate of the download's server. Default:
                on.
        """
        return self._task(
            "POST",
            {
                "content": content,
                "filename": filename,
                "url": url,
                "checksum": checksum,
                "checksum-algorithm": checksum_algorithm,
                "compression": compression,
                "verify-certificates": verify_certificates,
            },
        )


class NodeStorageFileRestoreApi(Resource):
    """`/nodes/{node}/storage/{storage}/file-restore`"""

    __slots__ = ()

    @property
    def download(self) -> NodeStorageFileRestoreDownloadApi:
        """`/nodes/{node}/storage/{storage}/file-restore/download`

        Download one file or directory out of a Proxmox Backup Server backup.
        """
        return NodeStorageFileRestoreDownloadApi(self._session, self._path + "/download")

    @property
    def list(self) -> NodeStorageFileRestoreListApi:
        """`/nodes/{node}/storage/{storage}/file-restore/list`

        Browse the files inside a Proxmox Backup Server backup.
        """
        return NodeStorageFileRestoreListApi(self._session, self._path + "/list")


class NodeStorageFileRestoreDownloadApi(Resource):
    """`/nodes/{node}/storage/{storage}/file-restore/download`"""

    __slots__ = ()

    def get(self, *, filepath: str, volume: str, tar: bool | None = None) -> bytes:
        """Download one file or directory out of a Proxmox Backup Server backup.

        A directory comes as an archive. Find the path with
        `nodes(node).storage(storage).file_restore.list.get()`.

        `GET /nodes/{node}/storage/{storage}/file-restore/download`, in PVE 8.4 to 9.2.
        Privileges: checked per item or argument.

        Args:
            filepath: Place inside the backup, in base64 as a listing's filepath gives it.
            volume: Volume id of the backup; see `nodes(node).storage(storage).content.get()`.
            tar: Pack a directory as tar.zst instead of zip. Default: off.
        """
        return self._bytes({"filepath": filepath, "volume": volume, "tar": tar})

    def save(
        self,
        destination: str | PathLike[str],
        *,
        filepath: str,
        volume: str,
        tar: bool | None = None,
        progress: Callable[[int, int | None], object] | None = None,
        checksum: str | None = None,
    ) -> Download:
        """Stream what `get` gives to a file, which appears only once it is whole.

        `progress` gets the bytes so far and the total; `checksum` is like `sha256:HEX`.

        `GET /nodes/{node}/storage/{storage}/file-restore/download`, in PVE 8.4 to 9.2.
        Privileges: checked per item or argument.

        Args:
            filepath: Place inside the backup, in base64 as a listing's filepath gives it.
            volume: Volume id of the backup; see `nodes(node).storage(storage).content.get()`.
            tar: Pack a directory as tar.zst instead of zip. Default: off.
        """
        return self._saved(
            {"filepath": filepath, "volume": volume, "tar": tar}, destination, progress, checksum
        )


class NodeStorageFileRestoreListApi(Resource):
    """`/nodes/{node}/storage/{storage}/file-restore/list`"""

    __slots__ = ()

    def get(self, *, filepath: str, volume: str) -> list[models.BackupFileEntry]:
        """Browse the files inside a Proxmox Backup Server backup.

        Start at / and pass a row's filepath to go deeper. The first look into a VM's disk can
        be slow.

        `GET /nodes/{node}/storage/{storage}/file-restore/list`, in PVE 8.4 to 9.2. Privileges:
        checked per item or argument.

        Args:
            filepath: / for the top level, or the base64 filepath of a row from an earlier
                listing.
            volume: Volume id of the backup; see `nodes(node).storage(storage).content.get()`.
        """
        return self._typed(
            "GET", {"filepath": filepath, "volume": volume}, list[models.BackupFileEntry]
        )


class NodeStorageIdentityApi(Resource):
    """`/nodes/{node}/storage/{storage}/identity`"""

    __slots__ = ()

    def get(self) -> models.StorageIdentity:
        """Get the id by which a storage's backend identifies itself.

        Tells whether two definitions lead to the same backend. Not every kind of storage has
        one.

        `GET /nodes/{node}/storage/{storage}/identity`, in PVE 9.2. Privileges: one of
        Datastore.Audit, Datastore.AllocateSpace on /storage/{storage}.
        """
        return self._typed("GET", {}, models.StorageIdentity)


class NodeStorageImportMetadataApi(Resource):
    """`/nodes/{node}/storage/{storage}/import-metadata`"""

    __slots__ = ()

    def get(self, *, volume: str) -> models.ImportMetadata:
        """Read the settings of an ESXi VM or OVA/OVF appliance, ready for importing it.

        Imports nothing: pass the result to `nodes(node).qemu.post()`, with import-from on each
        disk.

        `GET /nodes/{node}/storage/{storage}/import-metadata`, in PVE 8.4 to 9.2. Privileges:
        checked per item or argument.

        Args:
            volume: Volume id of the VM or appliance, from the import content of
                `nodes(node).storage(storage).content.get()`.
        """
        return self._typed("GET", {"volume": volume}, models.ImportMetadata)


class NodeStorageOciRegistryPullApi(Resource):
    """`/nodes/{node}/storage/{storage}/oci-registry-pull`"""

    __slots__ = ()

    def post(self, *, reference: str, filename: str | None = None) -> Task:
        """Pull an OCI image from a registry to a storage, as a container template.

        Create a container from it with `nodes(node).lxc.post()`. An existing file is not
        overwritten.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/storage/{storage}/oci-registry-pull`, in PVE 9.1 to 9.2. Privileges:
        Datastore.AllocateTemplate on /storage/{storage} and Sys.AccessNetwork on /nodes/{node}.

        Args:
            reference: Image with its tag, such as docker.io/library/nginx:latest.
            filename: Name to save it under, to which .tar is added; taken from reference if
                omitted.
        """
        return self._task("POST", {"reference": reference, "filename": filename})


class NodeStoragePrunebackupsApi(Resource):
    """`/nodes/{node}/storage/{storage}/prunebackups`"""

    __slots__ = ()

    def get(
        self,
        *,
        prune_backups: str | models.PruneBackups | None = None,
        type: Literal["qemu", "lxc"] | None = None,
        vmid: int | None = None,
    ) -> list[models.PruneDecision]:
        """Preview which backups on a storage a retention rule would keep or remove.

        Changes nothing; `nodes(node).storage(storage).prunebackups.delete()` carries it out.

        `GET /nodes/{node}/storage/{storage}/prunebackups`, in PVE 8.4 to 9.2. Privileges: one
        of Datastore.Audit, Datastore.AllocateSpace on /storage/{storage}.

        Args:
            prune_backups: Which backups of each guest stay, such as keep-last=3,keep-weekly=4;
                the storage's rule if omitted.
            type: Limit it to backups of VMs (qemu) or of containers (lxc).
            vmid: Limit it to the backups of this guest.
        """
        return self._typed(
            "GET",
            {"prune-backups": prune_backups, "type": type, "vmid": vmid},
            list[models.PruneDecision],
        )

    def delete(
        self,
        *,
        prune_backups: str | models.PruneBackups | None = None,
        type: Literal["qemu", "lxc"] | None = None,
        vmid: int | None = None,
    ) -> Task:
        """Erase the backups on a storage that a retention rule does not keep.

        Covers every guest unless vmid or type narrows it; preview with
        `nodes(node).storage(storage).prunebackups.get()`. Protected and renamed backups stay.

        Returns once the task has started; its `wait()` gives the outcome.

        `DELETE /nodes/{node}/storage/{storage}/prunebackups`, in PVE 8.4 to 9.2. Privileges:
        checked per item or argument (Datastore.Allocate, Datastore.AllocateSpace, VM.Backup).

        Args:
            prune_backups: Which backups of each guest stay, such as keep-last=3,keep-weekly=4;
                the storage's rule if omitted.
            type: Limit it to backups of VMs (qemu) or of containers (lxc).
            vmid: Limit it to the backups of this guest.
        """
        return self._task("DELETE", {"prune-backups": prune_backups, "type": type, "vmid": vmid})


class NodeStorageRrdApi(Resource):
    """`/nodes/{node}/storage/{storage}/rrd`"""

    __slots__ = ()

    def get(
        self,
        *,
        ds: str | Sequence[str],
        timeframe: Literal["hour", "day", "week", "month", "year"],
        cf: Literal["AVERAGE", "MAX"] | None = None,
    ) -> models.RrdImage:
        """Draw a storage's usage history as a PNG graph on the node.

        For the numbers, use `nodes(node).storage(storage).rrddata.get()`.

        `GET /nodes/{node}/storage/{storage}/rrd`, in PVE 8.4 to 9.2. Privileges: one of
        Datastore.Audit, Datastore.AllocateSpace on /storage/{storage}.

        Args:
            ds: Series to draw: used, total or both.
            timeframe: How far back to go; longer spans have coarser steps.
            cf: Whether each time step shows the mean or the peak of its samples.
        """
        return self._typed(
            "GET", {"ds": joined("ds", ds), "timeframe": timeframe, "cf": cf}, models.RrdImage
        )


class NodeStorageRrddataApi(Resource):
    """`/nodes/{node}/storage/{storage}/rrddata`"""

    __slots__ = ()

    def get(
        self,
        *,
        timeframe: Literal["hour", "day", "week", "month", "year"],
        cf: Literal["AVERAGE", "MAX"] | None = None,
    ) -> list[models.StorageRrdSample]:
        """Read a storage's used and total space over time on a node.

        `GET /nodes/{node}/storage/{storage}/rrddata`, in PVE 8.4 to 9.2. Privileges: one of
        Datastore.Audit, Datastore.AllocateSpace on /storage/{storage}.

        Args:
            timeframe: How far back to go; longer spans have coarser steps.
            cf: Whether each time step shows the mean or the peak of its samples.
        """
        return self._typed("GET", {"timeframe": timeframe, "cf": cf}, list[models.StorageRrdSample])


class NodeStorageStatusApi(Resource):
    """`/nodes/{node}/storage/{storage}/status`"""

    __slots__ = ()

    def get(self) -> models.StorageStatus:
        """Show one storage's free and used space on a node, and whether it is online.

        `GET /nodes/{node}/storage/{storage}/status`, in PVE 8.4 to 9.2. Privileges: one of
        Datastore.Audit, Datastore.AllocateSpace on /storage/{storage}.
        """
        return self._typed("GET", {}, models.StorageStatus)


class NodeStorageUploadApi(Resource):
    """`/nodes/{node}/storage/{storage}/upload`"""

    __slots__ = ()

    def post(
        self,
        *,
        content: Literal["iso", "vztmpl", "import"],
        filename: str | PathLike[str] | IO[bytes] | Upload,
        checksum: str | None = None,
        checksum_algorithm: Literal["md5", "sha1", "sha224", "sha256", "sha384", "sha512"]
        | None = None,
        tmpfilename: str | None = None,
    ) -> Task:
        """Upload an ISO image, container template or importable disk image to a storage.

        A file of the same name is overwritten. Needs file-based storage. To have the node fetch
        it instead, use `nodes(node).storage(storage).download_url.post()`.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/storage/{storage}/upload`, in PVE 8.4 to 9.2. Privileges:
        Datastore.AllocateTemplate on /storage/{storage}.

        Args:
            content: What the file is: iso, vztmpl for a container template, or import for an
                OVA or disk image.
            filename: File to send; its extension must suit content, and unusual characters in
                its name are replaced.
            checksum: Hash that the file must have, in hex; needs checksum-algorithm.
            checksum_algorithm: Hash function that checksum was made with.
            tmpfilename: Filled in by the server; leave it out.
        """
        return self._task(
            "POST",
            {
                "content": content,
                "filename": filename,
                "checksum": checksum,
                "checksum-algorithm": checksum_algorithm,
                "tmpfilename": tmpfilename,
            },
        )

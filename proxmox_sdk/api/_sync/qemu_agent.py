# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._sync.resource import Resource

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Literal


class QemuAgentApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/agent`"""

    __slots__ = ()

    @property
    def exec(self) -> QemuAgentExecApi:
        """`/nodes/{node}/qemu/{vmid}/agent/exec`

        Start a program inside a VM through the guest agent.
        """
        return QemuAgentExecApi(self._session, self._path + "/exec")

    @property
    def exec_status(self) -> QemuAgentExecStatusApi:
        """`/nodes/{node}/qemu/{vmid}/agent/exec-status`

        Get the output and exit code of a program started in a VM by the guest agent.
        """
        return QemuAgentExecStatusApi(self._session, self._path + "/exec-status")

    @property
    def file_read(self) -> QemuAgentFileReadApi:
        """`/nodes/{node}/qemu/{vmid}/agent/file-read`

        Read a file inside a VM through the guest agent.
        """
        return QemuAgentFileReadApi(self._session, self._path + "/file-read")

    @property
    def file_write(self) -> QemuAgentFileWriteApi:
        """`/nodes/{node}/qemu/{vmid}/agent/file-write`

        Write a small file inside a VM through the guest agent.
        """
        return QemuAgentFileWriteApi(self._session, self._path + "/file-write")

    @property
    def fsfreeze_freeze(self) -> QemuAgentFsfreezeFreezeApi:
        """`/nodes/{node}/qemu/{vmid}/agent/fsfreeze-freeze`

        Flush and freeze a VM's filesystems through the guest agent.
        """
        return QemuAgentFsfreezeFreezeApi(self._session, self._path + "/fsfreeze-freeze")

    @property
    def fsfreeze_status(self) -> QemuAgentFsfreezeStatusApi:
        """`/nodes/{node}/qemu/{vmid}/agent/fsfreeze-status`

        Check whether a VM's filesystems are frozen or thawed, from the guest agent.
        """
        return QemuAgentFsfreezeStatusApi(self._session, self._path + "/fsfreeze-status")

    @property
    def fsfreeze_thaw(self) -> QemuAgentFsfreezeThawApi:
        """`/nodes/{node}/qemu/{vmid}/agent/fsfreeze-thaw`

        Thaw a VM's frozen filesystems through the guest agent, so that writes go on.
        """
        return QemuAgentFsfreezeThawApi(self._session, self._path + "/fsfreeze-thaw")

    @property
    def fstrim(self) -> QemuAgentFstrimApi:
        """`/nodes/{node}/qemu/{vmid}/agent/fstrim`

        Have a VM discard the unused blocks of its filesystems, through the guest agent.
        """
        return QemuAgentFstrimApi(self._session, self._path + "/fstrim")

    @property
    def get_fsinfo(self) -> QemuAgentGetFsinfoApi:
        """`/nodes/{node}/qemu/{vmid}/agent/get-fsinfo`

        List the filesystems mounted in a VM with their used and total space, from the guest
        agent.
        """
        return QemuAgentGetFsinfoApi(self._session, self._path + "/get-fsinfo")

    @property
    def get_host_name(self) -> QemuAgentGetHostNameApi:
        """`/nodes/{node}/qemu/{vmid}/agent/get-host-name`

        Get the host name that a VM's OS uses, from the guest agent.
        """
        return QemuAgentGetHostNameApi(self._session, self._path + "/get-host-name")

    @property
    def get_memory_block_info(self) -> QemuAgentGetMemoryBlockInfoApi:
        """`/nodes/{node}/qemu/{vmid}/agent/get-memory-block-info`

        Get the size of one memory block in a VM, from the guest agent.
        """
        return QemuAgentGetMemoryBlockInfoApi(self._session, self._path + "/get-memory-block-info")

    @property
    def get_memory_blocks(self) -> QemuAgentGetMemoryBlocksApi:
        """`/nodes/{node}/qemu/{vmid}/agent/get-memory-blocks`

        List a VM's memory blocks and which are online, from the guest agent.
        """
        return QemuAgentGetMemoryBlocksApi(self._session, self._path + "/get-memory-blocks")

    @property
    def get_osinfo(self) -> QemuAgentGetOsinfoApi:
        """`/nodes/{node}/qemu/{vmid}/agent/get-osinfo`

        Show which operating system and kernel a VM runs, from the guest agent.
        """
        return QemuAgentGetOsinfoApi(self._session, self._path + "/get-osinfo")

    @property
    def get_time(self) -> QemuAgentGetTimeApi:
        """`/nodes/{node}/qemu/{vmid}/agent/get-time`

        Read a VM's clock, in nanoseconds since 1970, from the guest agent.
        """
        return QemuAgentGetTimeApi(self._session, self._path + "/get-time")

    @property
    def get_timezone(self) -> QemuAgentGetTimezoneApi:
        """`/nodes/{node}/qemu/{vmid}/agent/get-timezone`

        Get a VM's time zone and its offset from UTC, from the guest agent.
        """
        return QemuAgentGetTimezoneApi(self._session, self._path + "/get-timezone")

    @property
    def get_users(self) -> QemuAgentGetUsersApi:
        """`/nodes/{node}/qemu/{vmid}/agent/get-users`

        List who is logged in to a VM's OS, from the guest agent.
        """
        return QemuAgentGetUsersApi(self._session, self._path + "/get-users")

    @property
    def get_vcpus(self) -> QemuAgentGetVcpusApi:
        """`/nodes/{node}/qemu/{vmid}/agent/get-vcpus`

        List a VM's logical CPUs and which are online, from the guest agent.
        """
        return QemuAgentGetVcpusApi(self._session, self._path + "/get-vcpus")

    @property
    def info(self) -> QemuAgentInfoApi:
        """`/nodes/{node}/qemu/{vmid}/agent/info`

        Show the version of a VM's guest agent and the commands that it allows.
        """
        return QemuAgentInfoApi(self._session, self._path + "/info")

    @property
    def network_get_interfaces(self) -> QemuAgentNetworkGetInterfacesApi:
        """`/nodes/{node}/qemu/{vmid}/agent/network-get-interfaces`

        List a VM's network interfaces with their IP and MAC addresses, from the guest agent.
        """
        return QemuAgentNetworkGetInterfacesApi(
            self._session, self._path + "/network-get-interfaces"
        )

    @property
    def ping(self) -> QemuAgentPingApi:
        """`/nodes/{node}/qemu/{vmid}/agent/ping`

        Check that the guest agent in a VM answers.
        """
        return QemuAgentPingApi(self._session, self._path + "/ping")

    @property
    def set_user_password(self) -> QemuAgentSetUserPasswordApi:
        """`/nodes/{node}/qemu/{vmid}/agent/set-user-password`

        Set the password of an account inside a VM through the guest agent.
        """
        return QemuAgentSetUserPasswordApi(self._session, self._path + "/set-user-password")

    @property
    def shutdown(self) -> QemuAgentShutdownApi:
        """`/nodes/{node}/qemu/{vmid}/agent/shutdown`

        Tell a VM's guest agent to power the OS off, without waiting for it.
        """
        return QemuAgentShutdownApi(self._session, self._path + "/shutdown")

    @property
    def suspend_disk(self) -> QemuAgentSuspendDiskApi:
        """`/nodes/{node}/qemu/{vmid}/agent/suspend-disk`

        Have a VM's OS hibernate to its own disk, through the guest agent.
        """
        return QemuAgentSuspendDiskApi(self._session, self._path + "/suspend-disk")

    @property
    def suspend_hybrid(self) -> QemuAgentSuspendHybridApi:
        """`/nodes/{node}/qemu/{vmid}/agent/suspend-hybrid`

        Have a VM's OS save its state to disk and then sleep in RAM, through the guest agent.
        """
        return QemuAgentSuspendHybridApi(self._session, self._path + "/suspend-hybrid")

    @property
    def suspend_ram(self) -> QemuAgentSuspendRamApi:
        """`/nodes/{node}/qemu/{vmid}/agent/suspend-ram`

        Put a VM's OS to sleep in RAM, through the guest agent.
        """
        return QemuAgentSuspendRamApi(self._session, self._path + "/suspend-ram")

    def get(self) -> list[models.IndexEntry]:
        """List the names below a VM's guest agent path.

        Below it: `.exec`, `.exec_status`, `.file_read`, `.file_write`, `.fsfreeze_freeze`,
        `.fsfreeze_status`, `.fsfreeze_thaw`, `.fstrim`, `.get_fsinfo`, `.get_host_name`,
        `.get_memory_block_info`, `.get_memory_blocks`, `.get_osinfo`, `.get_time`,
        `.get_timezone`, `.get_users`, `.get_vcpus`, `.info`, `.network_get_interfaces`,
        `.ping`, `.set_user_password`, `.shutdown`, `.suspend_disk`, `.suspend_hybrid`,
        `.suspend_ram`.

        `GET /nodes/{node}/qemu/{vmid}/agent`, in PVE 8.4 to 9.2. Privileges: any signed-in
        user.
        """
        return self._typed("GET", {}, list[models.IndexEntry])

    def post(
        self,
        *,
        command: Literal[
            "fsfreeze-freeze",
            "fsfreeze-status",
            "fsfreeze-thaw",
            "fstrim",
            "get-fsinfo",
            "get-host-name",
            "get-memory-block-info",
            "get-memory-blocks",
            "get-osinfo",
            "get-time",
            "get-timezone",
            "get-users",
            "get-vcpus",
            "info",
            "network-get-interfaces",
            "ping",
            "shutdown",
            "suspend-disk",
            "suspend-hybrid",
            "suspend-ram",
        ],
    ) -> models.AgentCommandReply:
        """Send a VM's guest agent one of its argument-free commands, chosen by name.

        Each has an operation of its own, such as `nodes(node).qemu(vmid).agent.ping.post()`. To
        run a program, use `nodes(node).qemu(vmid).agent.exec.post()`.

        `POST /nodes/{node}/qemu/{vmid}/agent`, in PVE 8.4 to 9.2. Privileges: one of
        VM.GuestAgent.Unrestricted, VM.GuestAgent.Unrestricted on /vms/{vmid}.

        Args:
            command: Agent command to send.
        """
        return self._typed("POST", {"command": command}, models.AgentCommandReply)


class QemuAgentExecApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/agent/exec`"""

    __slots__ = ()

    def post(self, *, command: Sequence[str], input_data: str | None = None) -> models.AgentProcess:
        """Start a program inside a VM through the guest agent.

        Returns a pid at once; poll `nodes(node).qemu(vmid).agent.exec_status.get()` for output
        and exit code. It runs with the agent's rights, usually root or SYSTEM, and no shell is
        involved.

        `POST /nodes/{node}/qemu/{vmid}/agent/exec`, in PVE 8.4 to 9.2. Privileges:
        VM.GuestAgent.Unrestricted on /vms/{vmid}.

        Args:
            command: The program, then each argument as an item of its own.
            input_data: Text for the program's standard input.
        """
        return self._typed(
            "POST", {"command": command, "input-data": input_data}, models.AgentProcess
        )


class QemuAgentExecStatusApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/agent/exec-status`"""

    __slots__ = ()

    def get(self, *, pid: int) -> models.AgentProcessStatus:
        """Get the output and exit code of a program started in a VM by the guest agent.

        The agent forgets a finished process once it has been reported, so keep the first answer
        that has exited set.

        `GET /nodes/{node}/qemu/{vmid}/agent/exec-status`, in PVE 8.4 to 9.2. Privileges:
        VM.GuestAgent.Unrestricted on /vms/{vmid}.

        Args:
            pid: Process id that `nodes(node).qemu(vmid).agent.exec.post()` returned.
        """
        return self._typed("GET", {"pid": pid}, models.AgentProcessStatus)


class QemuAgentFileReadApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/agent/file-read`"""

    __slots__ = ()

    def get(
        self,
        *,
        file: str,
        count: int | None = None,
        decode: bool | None = None,
        offset: int | None = None,
    ) -> models.AgentFileContent:
        """Read a file inside a VM through the guest agent.

        One call returns at most 16 MiB; truncated says that there is more.

        `GET /nodes/{node}/qemu/{vmid}/agent/file-read`, in PVE 8.4 to 9.2. Privileges: one of
        VM.GuestAgent.FileRead, VM.GuestAgent.Unrestricted on /vms/{vmid}.

        Args:
            file: Path of the file inside the guest.
            count: Most bytes to read. Default: 16777216. From PVE 9.1.
            decode: Return the content itself; turn off to get base64, which suits binary files.
                Default: on. From PVE 9.1.
            offset: Bytes to skip at the start of the file. Default: 0. From PVE 9.1.
        """
        return self._typed(
            "GET",
            {"file": file, "count": count, "decode": decode, "offset": offset},
            models.AgentFileContent,
        )


class QemuAgentFileWriteApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/agent/file-write`"""

    __slots__ = ()

    def post(self, *, content: str, file: str, encode: bool | None = None) -> None:
        """Write a small file inside a VM through the guest agent.

        An existing file is overwritten.

        `POST /nodes/{node}/qemu/{vmid}/agent/file-write`, in PVE 8.4 to 9.2. Privileges: one of
        VM.GuestAgent.FileWrite, VM.GuestAgent.Unrestricted on /vms/{vmid}.

        Args:
            content: What the file is to hold.
            file: Path of the file inside the guest.
            encode: Let the server base64-encode the content; turn off if it already is base64.
                Default: on.
        """
        self._nothing("POST", {"content": content, "file": file, "encode": encode})


class QemuAgentFsfreezeFreezeApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/agent/fsfreeze-freeze`"""

    __slots__ = ()

    def post(self) -> models.AgentNumberReply:
        """Flush and freeze a VM's filesystems through the guest agent.

        Every write in the guest hangs until
        `nodes(node).qemu(vmid).agent.fsfreeze_thaw.post()`. Backups and snapshots normally do
        this by themselves.

        `POST /nodes/{node}/qemu/{vmid}/agent/fsfreeze-freeze`, in PVE 8.4 to 9.2. Privileges:
        one of VM.GuestAgent.FileSystemMgmt, VM.GuestAgent.Unrestricted on /vms/{vmid}.
        """
        return self._typed("POST", {}, models.AgentNumberReply)


class QemuAgentFsfreezeStatusApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/agent/fsfreeze-status`"""

    __slots__ = ()

    def post(self) -> models.AgentFreezeStatusReply:
        """Check whether a VM's filesystems are frozen or thawed, from the guest agent.

        Changes nothing.

        `POST /nodes/{node}/qemu/{vmid}/agent/fsfreeze-status`, in PVE 8.4 to 9.2. Privileges:
        one of VM.GuestAgent.Audit, VM.GuestAgent.FileSystemMgmt, VM.GuestAgent.Unrestricted on
        /vms/{vmid}.
        """
        return self._typed("POST", {}, models.AgentFreezeStatusReply)


class QemuAgentFsfreezeThawApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/agent/fsfreeze-thaw`"""

    __slots__ = ()

    def post(self) -> models.AgentNumberReply:
        """Thaw a VM's frozen filesystems through the guest agent, so that writes go on.

        `POST /nodes/{node}/qemu/{vmid}/agent/fsfreeze-thaw`, in PVE 8.4 to 9.2. Privileges: one
        of VM.GuestAgent.FileSystemMgmt, VM.GuestAgent.Unrestricted on /vms/{vmid}.
        """
        return self._typed("POST", {}, models.AgentNumberReply)


class QemuAgentFstrimApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/agent/fstrim`"""

    __slots__ = ()

    def post(self) -> models.AgentTrimReply:
        """Have a VM discard the unused blocks of its filesystems, through the guest agent.

        Thin storage gets space back only from disks that have discard switched on.

        `POST /nodes/{node}/qemu/{vmid}/agent/fstrim`, in PVE 8.4 to 9.2. Privileges: one of
        VM.GuestAgent.FileSystemMgmt, VM.GuestAgent.Unrestricted on /vms/{vmid}.
        """
        return self._typed("POST", {}, models.AgentTrimReply)


class QemuAgentGetFsinfoApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/agent/get-fsinfo`"""

    __slots__ = ()

    def get(self) -> models.AgentFilesystemsReply:
        """List the filesystems mounted in a VM with their used and total space, from the guest
        agent.

        `GET /nodes/{node}/qemu/{vmid}/agent/get-fsinfo`, in PVE 8.4 to 9.2. Privileges: one of
        VM.GuestAgent.Audit, VM.GuestAgent.Unrestricted on /vms/{vmid}.
        """
        return self._typed("GET", {}, models.AgentFilesystemsReply)


class QemuAgentGetHostNameApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/agent/get-host-name`"""

    __slots__ = ()

    def get(self) -> models.AgentHostNameReply:
        """Get the host name that a VM's OS uses, from the guest agent.

        `GET /nodes/{node}/qemu/{vmid}/agent/get-host-name`, in PVE 8.4 to 9.2. Privileges: one
        of VM.GuestAgent.Audit, VM.GuestAgent.Unrestricted on /vms/{vmid}.
        """
        return self._typed("GET", {}, models.AgentHostNameReply)


class QemuAgentGetMemoryBlockInfoApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/agent/get-memory-block-info`"""

    __slots__ = ()

    def get(self) -> models.AgentMemoryBlockInfoReply:
        """Get the size of one memory block in a VM, from the guest agent.

        `GET /nodes/{node}/qemu/{vmid}/agent/get-memory-block-info`, in PVE 8.4 to 9.2.
        Privileges: one of VM.GuestAgent.Audit, VM.GuestAgent.Unrestricted on /vms/{vmid}.
        """
        return self._typed("GET", {}, models.AgentMemoryBlockInfoReply)


class QemuAgentGetMemoryBlocksApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/agent/get-memory-blocks`"""

    __slots__ = ()

    def get(self) -> models.AgentMemoryBlocksReply:
        """List a VM's memory blocks and which are online, from the guest agent.

        `GET /nodes/{node}/qemu/{vmid}/agent/get-memory-blocks`, in PVE 8.4 to 9.2. Privileges:
        one of VM.GuestAgent.Audit, VM.GuestAgent.Unrestricted on /vms/{vmid}.
        """
        return self._typed("GET", {}, models.AgentMemoryBlocksReply)


class QemuAgentGetOsinfoApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/agent/get-osinfo`"""

    __slots__ = ()

    def get(self) -> models.AgentOsInfoReply:
        """Show which operating system and kernel a VM runs, from the guest agent.

        `GET /nodes/{node}/qemu/{vmid}/agent/get-osinfo`, in PVE 8.4 to 9.2. Privileges: one of
        VM.GuestAgent.Audit, VM.GuestAgent.Unrestricted on /vms/{vmid}.
        """
        return self._typed("GET", {}, models.AgentOsInfoReply)


class QemuAgentGetTimeApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/agent/get-time`"""

    __slots__ = ()

    def get(self) -> models.AgentNumberReply:
        """Read a VM's clock, in nanoseconds since 1970, from the guest agent.

        `GET /nodes/{node}/qemu/{vmid}/agent/get-time`, in PVE 8.4 to 9.2. Privileges: one of
        VM.GuestAgent.Audit, VM.GuestAgent.Unrestricted on /vms/{vmid}.
        """
        return self._typed("GET", {}, models.AgentNumberReply)


class QemuAgentGetTimezoneApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/agent/get-timezone`"""

    __slots__ = ()

    def get(self) -> models.AgentTimezoneReply:
        """Get a VM's time zone and its offset from UTC, from the guest agent.

        `GET /nodes/{node}/qemu/{vmid}/agent/get-timezone`, in PVE 8.4 to 9.2. Privileges: one
        of VM.GuestAgent.Audit, VM.GuestAgent.Unrestricted on /vms/{vmid}.
        """
        return self._typed("GET", {}, models.AgentTimezoneReply)


class QemuAgentGetUsersApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/agent/get-users`"""

    __slots__ = ()

    def get(self) -> models.AgentUsersReply:
        """List who is logged in to a VM's OS, from the guest agent.

        `GET /nodes/{node}/qemu/{vmid}/agent/get-users`, in PVE 8.4 to 9.2. Privileges: one of
        VM.GuestAgent.Audit, VM.GuestAgent.Unrestricted on /vms/{vmid}.
        """
        return self._typed("GET", {}, models.AgentUsersReply)


class QemuAgentGetVcpusApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/agent/get-vcpus`"""

    __slots__ = ()

    def get(self) -> models.AgentVcpusReply:
        """List a VM's logical CPUs and which are online, from the guest agent.

        `GET /nodes/{node}/qemu/{vmid}/agent/get-vcpus`, in PVE 8.4 to 9.2. Privileges: one of
        VM.GuestAgent.Audit, VM.GuestAgent.Unrestricted on /vms/{vmid}.
        """
        return self._typed("GET", {}, models.AgentVcpusReply)


class QemuAgentInfoApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/agent/info`"""

    __slots__ = ()

    def get(self) -> models.AgentInfoReply:
        """Show the version of a VM's guest agent and the commands that it allows.

        `GET /nodes/{node}/qemu/{vmid}/agent/info`, in PVE 8.4 to 9.2. Privileges: one of
        VM.GuestAgent.Audit, VM.GuestAgent.Unrestricted on /vms/{vmid}.
        """
        return self._typed("GET", {}, models.AgentInfoReply)


class QemuAgentNetworkGetInterfacesApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/agent/network-get-interfaces`"""

    __slots__ = ()

    def get(self) -> models.AgentInterfacesReply:
        """List a VM's network interfaces with their IP and MAC addresses, from the guest agent.

        Shows the addresses really in use, those from DHCP too.

        `GET /nodes/{node}/qemu/{vmid}/agent/network-get-interfaces`, in PVE 8.4 to 9.2.
        Privileges: one of VM.GuestAgent.Audit, VM.GuestAgent.Unrestricted on /vms/{vmid}.
        """
        return self._typed("GET", {}, models.AgentInterfacesReply)


class QemuAgentPingApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/agent/ping`"""

    __slots__ = ()

    def post(self) -> models.AgentOutcomeReply:
        """Check that the guest agent in a VM answers.

        Fails if the agent is switched off in the configuration or not running in the guest.

        `POST /nodes/{node}/qemu/{vmid}/agent/ping`, in PVE 8.4 to 9.2. Privileges: one of
        VM.GuestAgent.Audit, VM.GuestAgent.Unrestricted on /vms/{vmid}.
        """
        return self._typed("POST", {}, models.AgentOutcomeReply)


class QemuAgentSetUserPasswordApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/agent/set-user-password`"""

    __slots__ = ()

    def post(
        self, *, password: str, username: str, crypted: bool | None = None
    ) -> models.AgentOutcomeReply:
        """Set the password of an account inside a VM through the guest agent.

        `POST /nodes/{node}/qemu/{vmid}/agent/set-user-password`, in PVE 8.4 to 9.2. Privileges:
        VM.GuestAgent.Unrestricted on /vms/{vmid}.

        Args:
            password: Password that the account gets.
            username: Account in the guest's OS.
            crypted: The password is already a crypt hash, not plain text. Default: off.
        """
        return self._typed(
            "POST",
            {"password": password, "username": username, "crypted": crypted},
            models.AgentOutcomeReply,
        )


class QemuAgentShutdownApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/agent/shutdown`"""

    __slots__ = ()

    def post(self) -> models.AgentOutcomeReply:
        """Tell a VM's guest agent to power the OS off, without waiting for it.

        Bypasses HA, which may start the VM again; prefer
        `nodes(node).qemu(vmid).status.shutdown.post()`.

        `POST /nodes/{node}/qemu/{vmid}/agent/shutdown`, in PVE 8.4 to 9.2. Privileges: one of
        VM.PowerMgmt, VM.GuestAgent.Unrestricted on /vms/{vmid}.
        """
        return self._typed("POST", {}, models.AgentOutcomeReply)


class QemuAgentSuspendDiskApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/agent/suspend-disk`"""

    __slots__ = ()

    def post(self) -> models.AgentOutcomeReply:
        """Have a VM's OS hibernate to its own disk, through the guest agent.

        The guest must support it; `nodes(node).qemu(vmid).status.suspend.post()` needs no help
        from the guest.

        `POST /nodes/{node}/qemu/{vmid}/agent/suspend-disk`, in PVE 8.4 to 9.2. Privileges: one
        of VM.PowerMgmt, VM.GuestAgent.Unrestricted on /vms/{vmid}.
        """
        return self._typed("POST", {}, models.AgentOutcomeReply)


class QemuAgentSuspendHybridApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/agent/suspend-hybrid`"""

    __slots__ = ()

    def post(self) -> models.AgentOutcomeReply:
        """Have a VM's OS save its state to disk and then sleep in RAM, through the guest agent.

        `POST /nodes/{node}/qemu/{vmid}/agent/suspend-hybrid`, in PVE 8.4 to 9.2. Privileges:
        one of VM.PowerMgmt, VM.GuestAgent.Unrestricted on /vms/{vmid}.
        """
        return self._typed("POST", {}, models.AgentOutcomeReply)


class QemuAgentSuspendRamApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/agent/suspend-ram`"""

    __slots__ = ()

    def post(self) -> models.AgentOutcomeReply:
        """Put a VM's OS to sleep in RAM, through the guest agent.

        Wake it with `nodes(node).qemu(vmid).status.resume.post()`.

        `POST /nodes/{node}/qemu/{vmid}/agent/suspend-ram`, in PVE 8.4 to 9.2. Privileges: one
        of VM.PowerMgmt, VM.GuestAgent.Unrestricted on /vms/{vmid}.
        """
        return self._typed("POST", {}, models.AgentOutcomeReply)

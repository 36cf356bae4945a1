# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._async.resource import AsyncResource
from proxmox_sdk.core.encoding import joined, path_segment

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Literal

    from proxmox_sdk.api._async.qemu_agent import AsyncQemuAgentApi
    from proxmox_sdk.api._async.qemu_clone import AsyncQemuCloneApi
    from proxmox_sdk.api._async.qemu_cloudinit import AsyncQemuCloudinitApi
    from proxmox_sdk.api._async.qemu_config import AsyncQemuConfigApi
    from proxmox_sdk.api._async.qemu_dbus_vmstate import AsyncQemuDbusVmstateApi
    from proxmox_sdk.api._async.qemu_feature import AsyncQemuFeatureApi
    from proxmox_sdk.api._async.qemu_firewall import AsyncQemuFirewallApi
    from proxmox_sdk.api._async.qemu_migrate import AsyncQemuMigrateApi
    from proxmox_sdk.api._async.qemu_monitor import AsyncQemuMonitorApi
    from proxmox_sdk.api._async.qemu_move_disk import AsyncQemuMoveDiskApi
    from proxmox_sdk.api._async.qemu_mtunnel import AsyncQemuMtunnelApi
    from proxmox_sdk.api._async.qemu_mtunnelwebsocket import AsyncQemuMtunnelwebsocketApi
    from proxmox_sdk.api._async.qemu_pending import AsyncQemuPendingApi
    from proxmox_sdk.api._async.qemu_remote_migrate import AsyncQemuRemoteMigrateApi
    from proxmox_sdk.api._async.qemu_resize import AsyncQemuResizeApi
    from proxmox_sdk.api._async.qemu_rrd import AsyncQemuRrdApi
    from proxmox_sdk.api._async.qemu_rrddata import AsyncQemuRrddataApi
    from proxmox_sdk.api._async.qemu_sendkey import AsyncQemuSendkeyApi
    from proxmox_sdk.api._async.qemu_snapshot import AsyncQemuSnapshotApi
    from proxmox_sdk.api._async.qemu_spiceproxy import AsyncQemuSpiceproxyApi
    from proxmox_sdk.api._async.qemu_status import AsyncQemuStatusApi
    from proxmox_sdk.api._async.qemu_template import AsyncQemuTemplateApi
    from proxmox_sdk.api._async.qemu_termproxy import AsyncQemuTermproxyApi
    from proxmox_sdk.api._async.qemu_unlink import AsyncQemuUnlinkApi
    from proxmox_sdk.api._async.qemu_vncproxy import AsyncQemuVncproxyApi
    from proxmox_sdk.api._async.qemu_vncwebsocket import AsyncQemuVncwebsocketApi
    from proxmox_sdk.core._async.task import AsyncTask


class AsyncQemuApi(AsyncResource):
    """`/nodes/{node}/qemu`"""

    __slots__ = ()

    def __call__(self, vmid: str | int | None, /) -> AsyncQemuItemApi:
        """`/nodes/{node}/qemu/{vmid}`"""
        return AsyncQemuItemApi(self._session, self._path + "/" + path_segment("vmid", vmid))

    async def get(self, *, full: bool | None = None) -> list[models.QemuSummary]:
        """List the VMs on one node with their state and usage.

        Templates are included. For the guests of all nodes in one call, use
        `cluster.resources.get()`.

        `GET /nodes/{node}/qemu`, in PVE 8.4 to 9.2. Privileges: checked per item or argument
        (VM.Audit).

        Args:
            full: Also ask each running VM for its run state, disk I/O and balloon figures;
                slower.
        """
        return await self._typed("GET", {"full": full}, list[models.QemuSummary])

    async def post(
        self,
        *,
        vmid: int,
        acpi: bool | None = None,
        affinity: str | None = None,
        agent: str | bool | models.QemuAgent | None = None,
        allow_ksm: bool | None = None,
        amd_sev: str | models.QemuAmdSev | None = None,
        arch: Literal["x86_64", "aarch64"] | None = None,
        archive: str | None = None,
        args: str | None = None,
        audio0: str | models.QemuAudio | None = None,
        autostart: bool | None = None,
        balloon: int | None = None,
        bios: Literal["seabios", "ovmf"] | None = None,
        boot: str | models.QemuBoot | None = None,
        bootdisk: str | None = None,
        bwlimit: int | None = None,
        cdrom: str | None = None,
        cicustom: str | models.QemuCloudInitFiles | None = None,
        cipassword: str | None = None,
        citype: Literal["configdrive2", "nocloud", "opennebula"] | None = None,
        ciupgrade: bool | None = None,
        ciuser: str | None = None,
        cores: int | None = None,
        cpu: str | models.QemuCpu | None = None,
        cpulimit: float | None = None,
        cpuunits: int | None = None,
        description: str | None = None,
        efidisk0: str | models.QemuEfiDisk | None = None,
        force: bool | None = None,
        freeze: bool | None = None,
        ha_managed: bool | None = None,
        hookscript: str | None = None,
        hostpci: Mapping[int, str | models.QemuHostPci] | None = None,
        hotplug: str | None = None,
        hugepages: Literal["any", "2", "1024"] | None = None,
        ide: Mapping[int, str | models.QemuIde] | None = None,
        import_working_storage: str | None = None,
        intel_tdx: str | models.QemuIntelTdx | None = None,
        ipconfig: Mapping[int, str | models.QemuIpConfig] | None = None,
        ivshmem: str | models.QemuIvshmem | None = None,
        keephugepages: bool | None = None,
        keyboard: Literal[
            "de",
            "de-ch",
            "da",
            "en-gb",
            "en-us",
            "es",
            "fi",
            "fr",
            "fr-be",
            "fr-ca",
            "fr-ch",
            "hu",
            "is",
            "it",
            "ja",
            "lt",
            "mk",
            "nl",
            "no",
            "pl",
            "pt",
            "pt-br",
            "sv",
            "sl",
            "tr",
        ]
        | None = None,
        kvm: bool | None = None,
        live_restore: bool | None = None,
        localtime: bool | None = None,
        lock: Literal[
            "backup",
            "clone",
            "create",
            "migrate",
            "rollback",
            "snapshot",
            "snapshot-delete",
            "suspending",
            "suspended",
        ]
        | None = None,
        machine: str | models.QemuMachine | None = None,
        memory: str | int | models.QemuMemory | None = None,
        migrate_downtime: float | None = None,
        migrate_speed: int | None = None,
        name: str | None = None,
        nameserver: str | Sequence[str] | None = None,
        net: Mapping[int, str | models.QemuNet] | None = None,
        numa: bool | None = None,
        numa_nodes: Mapping[int, str | models.QemuNuma] | None = None,
        onboot: bool | None = None,
        ostype: Literal[
            "other",
            "wxp",
            "w2k",
            "w2k3",
            "w2k8",
            "wvista",
            "win7",
            "win8",
            "win10",
            "win11",
            "l24",
            "l26",
            "solaris",
        ]
        | None = None,
        parallel: Mapping[int, str] | None = None,
        pool: str | None = None,
        protection: bool | None = None,
        reboot: bool | None = None,
        rng0: str | models.QemuRng | None = None,
        sata: Mapping[int, str | models.QemuSata] | None = None,
        scsi: Mapping[int, str | models.QemuScsi] | None = None,
        scsihw: Literal[
            "lsi", "lsi53c810", "virtio-scsi-pci", "virtio-scsi-single", "megasas", "pvscsi"
        ]
        | None = None,
        searchdomain: str | None = None,
        serial: Mapping[int, str] | None = None,
        shares: int | None = None,
        smbios1: str | models.QemuSmbios | None = None,
        smp: int | None = None,
        sockets: int | None = None,
        spice_enhancements: str | models.QemuSpiceEnhancements | None = None,
        sshkeys: str | Sequence[str] | None = None,
        start: bool | None = None,
        startdate: str | None = None,
        startup: str | int | models.StartupOrder | None = None,
        storage: str | None = None,
        tablet: bool | None = None,
        tags: str | Sequence[str] | None = None,
        tdf: bool | None = None,
        template: bool | None = None,
        tpmstate0: str | models.QemuTpmState | None = None,
        unique: bool | None = None,
        unused: Mapping[int, str | models.QemuUnused] | None = None,
        usb: Mapping[int, str | models.QemuUsb] | None = None,
        vcpus: int | None = None,
        vga: str | models.QemuVga | None = None,
        virtio: Mapping[int, str | models.QemuVirtio] | None = None,
        virtiofs: Mapping[int, str | models.QemuVirtiofs] | None = None,
        vmgenid: str | None = None,
        vmstatestorage: str | None = None,
        watchdog: str | models.QemuWatchdog | None = None,
    ) -> AsyncTask:
        """Create a VM, or restore one from a backup.

        Take a free id from `cluster.nextid.get()`. With archive it restores, and with force as
        well it replaces an existing VM and its disks. To start from a template, use
        `nodes(node).qemu(vmid).clone.post()`.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/qemu`, in PVE 8.4 to 9.2. Privileges: checked per item or argument
        (Datastore.AllocateSpace, SDN.Use, VM.Allocate, VM.Backup).

        Args:
            vmid: Id for the VM; `cluster.nextid.get()` suggests a free one.
            acpi: Give the VM ACPI, which a clean shutdown needs unless the guest agent runs.
                Default: on.
            affinity: Host CPUs that the VM is pinned to, such as 0-3,8.
            agent: Whether Proxmox talks to a guest agent in the VM, and how; the agent itself
                must be installed there.
            allow_ksm: Let the node share identical memory pages between this VM and others.
                Default: on. From PVE 9.1.
            amd_sev: Encrypt the VM's memory with AMD SEV.
            arch: Architecture of the virtual CPU; the node's own if omitted.
            archive: Volume id of the backup to restore; see
                `nodes(node).storage(storage).content.get()`.
            args: Extra QEMU command-line arguments, passed on unchecked; root@pam only.
            audio0: Sound card.
            autostart: Has no effect; onboot is what starts a VM with its node. Default: off.
            balloon: Least memory that ballooning may shrink the VM to, in MiB; 0 removes the
                balloon device.
            bios: Firmware: seabios for legacy BIOS, or ovmf for UEFI, which should get an
                efidisk0. Default: seabios.
            boot: Boot order, such as order=scsi0;ide2;net0.
            bootdisk: Old way to pick the boot disk; use boot.
            bwlimit: Cap on the restore speed, in KiB/s, in place of the storage's or
                datacenter's limit.
            cdrom: Shorthand for a CD drive at ide2: an ISO's volume id, or none for an empty
                drive.
            cicustom: Snippet files that replace the generated cloud-init data.
            cipassword: Password that cloud-init gives the user; reads back masked.
            citype: Layout of the cloud-init drive; if omitted, configdrive2 for Windows and
                otherwise nocloud.
            ciupgrade: Have cloud-init upgrade the guest's packages on first boot. Default: on.
            ciuser: Account that cloud-init sets up; the image's own default if omitted.
            cores: CPU cores in each socket; the VM gets cores times sockets. Default: 1.
            cpu: CPU model and flags, such as host or x86-64-v2-AES; see
                `nodes(node).capabilities.qemu.cpu.get()`.
            cpulimit: Cap on CPU time, in host CPUs (1.5 is one and a half); 0 for none.
                Default: 0.
            cpuunits: Share of CPU time, relative to other guests, when the node is busy.
            description: Notes on the VM, shown as Markdown in the web interface.
            efidisk0: Small disk that keeps UEFI variables; STORAGE:1 creates it at the right
                size.
            force: Let the restore replace a stopped VM with this id, erasing its disks.
            freeze: Start with the CPUs paused, until the VM is resumed.
            ha_managed: Put the new VM under HA. Default: off. From PVE 9.1.
            hookscript: Snippet that the node runs as root around starts and stops, such as
                local:snippets/hook.sh.
            hostpci: PCI device of the node, such as a GPU, passed through; see
                `nodes(node).hardware.pci.get()`.
            hotplug: What may change while the VM runs, out of network, disk, usb, cpu, memory
                and cloudinit; 0 for nothing. Default: network,disk,usb.
            hugepages: Back the memory with huge pages of this size, in MiB.
            ide: IDE disk or CD drive: STORAGE:32 creates a 32 GiB disk;
                local:iso/NAME.iso,media=cdrom inserts an ISO.
            import_working_storage: File storage for images where an import such as an OVA is
                unpacked; the source's if omitted.
            intel_tdx: Run the VM as a confidential guest under Intel TDX. From PVE 9.1.
            ipconfig: Addresses that cloud-init gives the card with the same index, such as
                ip=dhcp or ip=10.0.0.5/24,gw=10.0.0.1.
            ivshmem: Memory region shared with the node or other VMs.
            keephugepages: Leave the huge pages reserved when the VM stops, ready for its next
                start. Default: off.
            keyboard: Key map for VNC consoles; rarely needed.
            kvm: Use hardware virtualization; off means slow software emulation. Default: on.
            live_restore: Boot the VM while its disks still stream in from Proxmox Backup Server
                or an import; if that fails, new writes are lost.
            localtime: Run the hardware clock on local time instead of UTC; on for Windows if
                omitted.
            lock: Marks the VM as busy with an operation, which blocks most others.
            machine: Virtual chipset and its version, such as q35; see
                `nodes(node).capabilities.qemu.machines.get()`.
            memory: RAM, in MiB; the upper limit when ballooning is used.
            migrate_downtime: Longest pause to aim for at the end of a live migration, in
                seconds; raised if it cannot be met. Default: 0.1.
            migrate_speed: Cap on live migration speed, in MiB/s; 0 for none. Default: 0.
            name: Name of the VM, in DNS form; need not be unique. Cloud-init uses it as the
                host name.
            nameserver: DNS servers that cloud-init sets in the guest.
            net: Network card, such as virtio,bridge=vmbr0. Replaces the whole entry, so repeat
                the MAC address to keep it.
            numa: Show the guest a NUMA layout; memory hotplug needs it. Default: off.
            numa_nodes: One virtual NUMA node: its CPUs, its memory and where on the host they
                sit.
            onboot: Start the VM when its node boots. Default: off.
            ostype: Guest OS family, which tunes the virtual hardware; l26 is any current Linux.
            parallel: Parallel port of the node to pass through, such as /dev/parport0.
            pool: Resource pool that the VM joins; see `pools.get()`.
            protection: Refuse to destroy the VM or remove its disks. Default: off.
            reboot: Let the guest restart itself; when off, a reboot powers it down. Default:
                on.
            rng0: VirtIO device that feeds the guest randomness from the node.
            sata: SATA disk or CD drive: a volume id, or STORAGE:32 to create a 32 GiB disk.
            scsi: SCSI disk or CD drive: a volume id, STORAGE:32 to create a 32 GiB disk, or
                STORAGE:0,import-from=VOLUME.
            scsihw: Controller for the SCSI disks; virtio-scsi-single allows an I/O thread for
                each. Default: lsi.
            searchdomain: DNS search domains that cloud-init sets in the guest.
            serial: Serial port: socket for a serial console, or a device of the node such as
                /dev/ttyS0.
            shares: Weight against other VMs when automatic ballooning hands out spare memory; 0
                opts out. Default: 1000.
            smbios1: System identity that the guest reads from its firmware: UUID, serial
                number, maker.
            smp: Old way to set the CPU count; use sockets and cores. Default: 1.
            sockets: CPU sockets; the VM gets cores times sockets. Default: 1.
            spice_enhancements: Folder sharing and video compression for SPICE sessions.
            sshkeys: Public SSH keys that cloud-init authorizes for the user, one on each line.
            start: Power the VM on once it is ready. Default: off.
            startdate: What the hardware clock reads at power-on: now, a date, or a time such as
                2020-01-31T12:00:00. Default: now.
            startup: Place in the node's start order (reversed at shutdown), seconds to pause
                after starting, and seconds allowed to shut down: order=1,up=30,down=60.
            storage: Storage for restored disks, and for new disks that name none.
            tablet: Add a USB tablet, which keeps the console's mouse pointer in step. Default:
                on.
            tags: Labels for the VM; replaces all that it had.
            tdf: Correct clock drift in the guest; if omitted, on only for Windows with ACPI.
                Default: off.
            template: Marks the VM as a template; convert an existing one with
                `nodes(node).qemu(vmid).template.post()`. Default: off.
            tpmstate0: Virtual TPM and the small disk that keeps its state;
                STORAGE:1,version=v2.0 creates it.
            unique: Give the restored VM new MAC addresses, so that it can run beside the
                original.
            unused: Volume that belongs to the VM but is not attached; removing the entry erases
                it.
            usb: USB device or port of the node passed through, or a SPICE redirection; see
                `nodes(node).hardware.usb.get()`.
            vcpus: How many of the cores times sockets are plugged in, for CPU hotplug; all if
                omitted. Default: 0.
            vga: Display adapter, or a serial port to use as the display.
            virtio: VirtIO block disk: a volume id, or STORAGE:32 to create a 32 GiB disk.
            virtiofs: Directory of the node shared into the guest; see
                `cluster.mapping.dir.get()`.
            vmgenid: Generation id by which the guest notices a rollback or clone; 1 makes a new
                one, 0 turns it off.
            vmstatestorage: Storage for the RAM saved by snapshots and hibernation.
            watchdog: Device that acts on the VM when the guest stops answering it.
        """
        return await self._task(
            "POST",
            {
                "vmid": vmid,
                "acpi": acpi,
                "affinity": affinity,
                "agent": agent,
                "allow-ksm": allow_ksm,
                "amd-sev": amd_sev,
                "arch": arch,
                "archive": archive,
                "args": args,
                "audio0": audio0,
                "autostart": autostart,
                "balloon": balloon,
                "bios": bios,
                "boot": boot,
                "bootdisk": bootdisk,
                "bwlimit": bwlimit,
                "cdrom": cdrom,
                "cicustom": cicustom,
                "cipassword": cipassword,
                "citype": citype,
                "ciupgrade": ciupgrade,
                "ciuser": ciuser,
                "cores": cores,
                "cpu": cpu,
                "cpulimit": cpulimit,
                "cpuunits": cpuunits,
                "description": description,
                "efidisk0": efidisk0,
                "force": force,
                "freeze": freeze,
                "ha-managed": ha_managed,
                "hookscript": hookscript,
                "hostpci[n]": hostpci,
                "hotplug": hotplug,
                "hugepages": hugepages,
                "ide[n]": ide,
                "import-working-storage": import_working_storage,
                "intel-tdx": intel_tdx,
                "ipconfig[n]": ipconfig,
                "ivshmem": ivshmem,
                "keephugepages": keephugepages,
                "keyboard": keyboard,
                "kvm": kvm,
                "live-restore": live_restore,
                "localtime": localtime,
                "lock": lock,
                "machine": machine,
                "memory": memory,
                "migrate_downtime": migrate_downtime,
                "migrate_speed": migrate_speed,
                "name": name,
                "nameserver": joined("nameserver", nameserver),
                "net[n]": net,
                "numa": numa,
                "numa[n]": numa_nodes,
                "onboot": onboot,
                "ostype": ostype,
                "parallel[n]": parallel,
                "pool": pool,
                "protection": protection,
                "reboot": reboot,
                "rng0": rng0,
                "sata[n]": sata,
                "scsi[n]": scsi,
                "scsihw": scsihw,
                "searchdomain": searchdomain,
                "serial[n]": serial,
                "shares": shares,
                "smbios1": smbios1,
                "smp": smp,
                "sockets": sockets,
                "spice_enhancements": spice_enhancements,
                "sshkeys": sshkeys,
                "start": start,
                "startdate": startdate,
                "startup": startup,
                "storage": storage,
                "tablet": tablet,
                "tags": joined("tags", tags, ";"),
                "tdf": tdf,
                "template": template,
                "tpmstate0": tpmstate0,
                "unique": unique,
                "unused[n]": unused,
                "usb[n]": usb,
                "vcpus": vcpus,
                "vga": vga,
                "virtio[n]": virtio,
                "virtiofs[n]": virtiofs,
                "vmgenid": vmgenid,
                "vmstatestorage": vmstatestorage,
                "watchdog": watchdog,
            },
        )


class AsyncQemuItemApi(AsyncResource):
    """`/nodes/{node}/qemu/{vmid}`"""

    __slots__ = ()

    @property
    def agent(self) -> AsyncQemuAgentApi:
        """`/nodes/{node}/qemu/{vmid}/agent`"""
        from proxmox_sdk.api._async.qemu_agent import AsyncQemuAgentApi

        return AsyncQemuAgentApi(self._session, self._path + "/agent")

    @property
    def clone(self) -> AsyncQemuCloneApi:
        """`/nodes/{node}/qemu/{vmid}/clone`

        Copy a VM or VM template into a new VM.
        """
        from proxmox_sdk.api._async.qemu_clone import AsyncQemuCloneApi

        return AsyncQemuCloneApi(self._session, self._path + "/clone")

    @property
    def cloudinit(self) -> AsyncQemuCloudinitApi:
        """`/nodes/{node}/qemu/{vmid}/cloudinit`"""
        from proxmox_sdk.api._async.qemu_cloudinit import AsyncQemuCloudinitApi

        return AsyncQemuCloudinitApi(self._session, self._path + "/cloudinit")

    @property
    def config(self) -> AsyncQemuConfigApi:
        """`/nodes/{node}/qemu/{vmid}/config`"""
        from proxmox_sdk.api._async.qemu_config import AsyncQemuConfigApi

        return AsyncQemuConfigApi(self._session, self._path + "/config")

    @property
    def dbus_vmstate(self) -> AsyncQemuDbusVmstateApi:
        """`/nodes/{node}/qemu/{vmid}/dbus-vmstate`

        Start or stop the helper that carries a VM's tracked connections through a migration
        (internal).
        """
        from proxmox_sdk.api._async.qemu_dbus_vmstate import AsyncQemuDbusVmstateApi

        return AsyncQemuDbusVmstateApi(self._session, self._path + "/dbus-vmstate")

    @property
    def feature(self) -> AsyncQemuFeatureApi:
        """`/nodes/{node}/qemu/{vmid}/feature`

        Check whether a VM's storage allows a snapshot, linked clone or full copy.
        """
        from proxmox_sdk.api._async.qemu_feature import AsyncQemuFeatureApi

        return AsyncQemuFeatureApi(self._session, self._path + "/feature")

    @property
    def firewall(self) -> AsyncQemuFirewallApi:
        """`/nodes/{node}/qemu/{vmid}/firewall`"""
        from proxmox_sdk.api._async.qemu_firewall import AsyncQemuFirewallApi

        return AsyncQemuFirewallApi(self._session, self._path + "/firewall")

    @property
    def migrate(self) -> AsyncQemuMigrateApi:
        """`/nodes/{node}/qemu/{vmid}/migrate`"""
        from proxmox_sdk.api._async.qemu_migrate import AsyncQemuMigrateApi

        return AsyncQemuMigrateApi(self._session, self._path + "/migrate")

    @property
    def monitor(self) -> AsyncQemuMonitorApi:
        """`/nodes/{node}/qemu/{vmid}/monitor`

        Run a QEMU monitor command against a VM and get its text output.
        """
        from proxmox_sdk.api._async.qemu_monitor import AsyncQemuMonitorApi

        return AsyncQemuMonitorApi(self._session, self._path + "/monitor")

    @property
    def move_disk(self) -> AsyncQemuMoveDiskApi:
        """`/nodes/{node}/qemu/{vmid}/move_disk`

        Move a VM's disk to another storage, or hand it to another VM.
        """
        from proxmox_sdk.api._async.qemu_move_disk import AsyncQemuMoveDiskApi

        return AsyncQemuMoveDiskApi(self._session, self._path + "/move_disk")

    @property
    def mtunnel(self) -> AsyncQemuMtunnelApi:
        """`/nodes/{node}/qemu/{vmid}/mtunnel`

        Open the receiving end of a VM's migration from another cluster (internal).
        """
        from proxmox_sdk.api._async.qemu_mtunnel import AsyncQemuMtunnelApi

        return AsyncQemuMtunnelApi(self._session, self._path + "/mtunnel")

    @property
    def mtunnelwebsocket(self) -> AsyncQemuMtunnelwebsocketApi:
        """`/nodes/{node}/qemu/{vmid}/mtunnelwebsocket`

        Attach a websocket to a VM's cross-cluster migration tunnel (internal).
        """
        from proxmox_sdk.api._async.qemu_mtunnelwebsocket import AsyncQemuMtunnelwebsocketApi

        return AsyncQemuMtunnelwebsocketApi(self._session, self._path + "/mtunnelwebsocket")

    @property
    def pending(self) -> AsyncQemuPendingApi:
        """`/nodes/{node}/qemu/{vmid}/pending`

        List a VM's settings beside the changes that wait for its next start.
        """
        from proxmox_sdk.api._async.qemu_pending import AsyncQemuPendingApi

        return AsyncQemuPendingApi(self._session, self._path + "/pending")

    @property
    def remote_migrate(self) -> AsyncQemuRemoteMigrateApi:
        """`/nodes/{node}/qemu/{vmid}/remote_migrate`

        Move a VM to a different cluster (experimental).
        """
        from proxmox_sdk.api._async.qemu_remote_migrate import AsyncQemuRemoteMigrateApi

        return AsyncQemuRemoteMigrateApi(self._session, self._path + "/remote_migrate")

    @property
    def resize(self) -> AsyncQemuResizeApi:
        """`/nodes/{node}/qemu/{vmid}/resize`

        Grow one of a VM's disks.
        """
        from proxmox_sdk.api._async.qemu_resize import AsyncQemuResizeApi

        return AsyncQemuResizeApi(self._session, self._path + "/resize")

    @property
    def rrd(self) -> AsyncQemuRrdApi:
        """`/nodes/{node}/qemu/{vmid}/rrd`

        Draw a VM's usage history as a PNG graph on the node.
        """
        from proxmox_sdk.api._async.qemu_rrd import AsyncQemuRrdApi

        return AsyncQemuRrdApi(self._session, self._path + "/rrd")

    @property
    def rrddata(self) -> AsyncQemuRrddataApi:
        """`/nodes/{node}/qemu/{vmid}/rrddata`

        Read a VM's CPU, memory, disk and network usage over time.
        """
        from proxmox_sdk.api._async.qemu_rrddata import AsyncQemuRrddataApi

        return AsyncQemuRrddataApi(self._session, self._path + "/rrddata")

    @property
    def sendkey(self) -> AsyncQemuSendkeyApi:
        """`/nodes/{node}/qemu/{vmid}/sendkey`

        Press a key or key combination on a VM's keyboard.
        """
        from proxmox_sdk.api._async.qemu_sendkey import AsyncQemuSendkeyApi

        return AsyncQemuSendkeyApi(self._session, self._path + "/sendkey")

    @property
    def snapshot(self) -> AsyncQemuSnapshotApi:
        """`/nodes/{node}/qemu/{vmid}/snapshot`"""
        from proxmox_sdk.api._async.qemu_snapshot import AsyncQemuSnapshotApi

        return AsyncQemuSnapshotApi(self._session, self._path + "/snapshot")

    @property
    def spiceproxy(self) -> AsyncQemuSpiceproxyApi:
        """`/nodes/{node}/qemu/{vmid}/spiceproxy`

        Get the settings and short-lived password for a SPICE connection to a VM.
        """
        from proxmox_sdk.api._async.qemu_spiceproxy import AsyncQemuSpiceproxyApi

        return AsyncQemuSpiceproxyApi(self._session, self._path + "/spiceproxy")

    @property
    def status(self) -> AsyncQemuStatusApi:
        """`/nodes/{node}/qemu/{vmid}/status`"""
        from proxmox_sdk.api._async.qemu_status import AsyncQemuStatusApi

        return AsyncQemuStatusApi(self._session, self._path + "/status")

    @property
    def template(self) -> AsyncQemuTemplateApi:
        """`/nodes/{node}/qemu/{vmid}/template`

        Turn a stopped VM into a template to clone from.
        """
        from proxmox_sdk.api._async.qemu_template import AsyncQemuTemplateApi

        return AsyncQemuTemplateApi(self._session, self._path + "/template")

    @property
    def termproxy(self) -> AsyncQemuTermproxyApi:
        """`/nodes/{node}/qemu/{vmid}/termproxy`

        Open a text terminal on a VM's serial port and get its port and ticket.
        """
        from proxmox_sdk.api._async.qemu_termproxy import AsyncQemuTermproxyApi

        return AsyncQemuTermproxyApi(self._session, self._path + "/termproxy")

    @property
    def unlink(self) -> AsyncQemuUnlinkApi:
        """`/nodes/{node}/qemu/{vmid}/unlink`

        Detach disks from a VM, or erase them.
        """
        from proxmox_sdk.api._async.qemu_unlink import AsyncQemuUnlinkApi

        return AsyncQemuUnlinkApi(self._session, self._path + "/unlink")

    @property
    def vncproxy(self) -> AsyncQemuVncproxyApi:
        """`/nodes/{node}/qemu/{vmid}/vncproxy`

        Open a VNC session to a VM's screen and get its port and ticket.
        """
        from proxmox_sdk.api._async.qemu_vncproxy import AsyncQemuVncproxyApi

        return AsyncQemuVncproxyApi(self._session, self._path + "/vncproxy")

    @property
    def vncwebsocket(self) -> AsyncQemuVncwebsocketApi:
        """`/nodes/{node}/qemu/{vmid}/vncwebsocket`

        Attach a websocket to a VM's open VNC or terminal session.
        """
        from proxmox_sdk.api._async.qemu_vncwebsocket import AsyncQemuVncwebsocketApi

        return AsyncQemuVncwebsocketApi(self._session, self._path + "/vncwebsocket")

    async def get(self) -> list[models.IndexEntry]:
        """List the names below a VM's path.

        Below it: `.agent`, `.clone`, `.cloudinit`, `.config`, `.dbus_vmstate`, `.feature`,
        `.firewall`, `.migrate`, `.monitor`, `.move_disk`, `.mtunnel`, `.mtunnelwebsocket`,
        `.pending`, `.remote_migrate`, `.resize`, `.rrd`, `.rrddata`, `.sendkey`, `.snapshot`,
        `.spiceproxy`, `.status`, `.template`, `.termproxy`, `.unlink`, `.vncproxy`,
        `.vncwebsocket`.

        `GET /nodes/{node}/qemu/{vmid}`, in PVE 8.4 to 9.2. Privileges: any signed-in user.
        """
        return await self._typed("GET", {}, list[models.IndexEntry])

    async def delete(
        self,
        *,
        destroy_unreferenced_disks: bool | None = None,
        purge: bool | None = None,
        skiplock: bool | None = None,
    ) -> AsyncTask:
        """Destroy a stopped VM together with its disks and snapshots.

        Its permissions and firewall rules go too; backups stay. Refused while protection is on,
        and without purge if HA or a replication job refers to it.

        Returns once the task has started; its `wait()` gives the outcome.

        `DELETE /nodes/{node}/qemu/{vmid}`, in PVE 8.4 to 9.2. Privileges: VM.Allocate on
        /vms/{vmid}.

        Args:
            destroy_unreferenced_disks: Also erase volumes on any enabled storage that bear this
                id but are missing from the configuration. Default: off.
            purge: Also take the guest out of backup jobs, replication jobs and HA.
            skiplock: Act even though the guest is locked; root@pam only.
        """
        return await self._task(
            "DELETE",
            {
                "destroy-unreferenced-disks": destroy_unreferenced_disks,
                "purge": purge,
                "skiplock": skiplock,
            },
        )

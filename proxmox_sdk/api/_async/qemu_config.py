# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._async.resource import AsyncResource
from proxmox_sdk.core.encoding import joined

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Literal

    from proxmox_sdk.core._async.task import AsyncTask


class AsyncQemuConfigApi(AsyncResource):
    """`/nodes/{node}/qemu/{vmid}/config`"""

    __slots__ = ()

    async def get(
        self, *, current: bool | None = None, snapshot: str | None = None
    ) -> models.QemuConfig:
        """Read a VM's settings: CPU, memory, disks, network cards and options.

        Changes that await a restart are shown as if applied, unless current is set;
        `nodes(node).qemu(vmid).pending.get()` shows both.

        `GET /nodes/{node}/qemu/{vmid}/config`, in PVE 8.4 to 9.2. Privileges: VM.Audit on
        /vms/{vmid}.

        Args:
            current: Show the values in effect now, leaving out changes that await a restart.
                Default: off.
            snapshot: Read the settings stored in this snapshot instead.
        """
        return await self._typed(
            "GET", {"current": current, "snapshot": snapshot}, models.QemuConfig
        )

    async def post(
        self,
        *,
        acpi: bool | None = None,
        affinity: str | None = None,
        agent: str | bool | models.QemuAgent | None = None,
        allow_ksm: bool | None = None,
        amd_sev: str | models.QemuAmdSev | None = None,
        arch: Literal["x86_64", "aarch64"] | None = None,
        args: str | None = None,
        audio0: str | models.QemuAudio | None = None,
        autostart: bool | None = None,
        background_delay: int | None = None,
        balloon: int | None = None,
        bios: Literal["seabios", "ovmf"] | None = None,
        boot: str | models.QemuBoot | None = None,
        bootdisk: str | None = None,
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
        delete: str | Sequence[str] | None = None,
        description: str | None = None,
        digest: str | None = None,
        efidisk0: str | models.QemuEfiDisk | None = None,
        force: bool | None = None,
        freeze: bool | None = None,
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
        protection: bool | None = None,
        reboot: bool | None = None,
        revert: str | Sequence[str] | None = None,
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
        skiplock: bool | None = None,
        smbios1: str | models.QemuSmbios | None = None,
        smp: int | None = None,
        sockets: int | None = None,
        spice_enhancements: str | models.QemuSpiceEnhancements | None = None,
        sshkeys: str | Sequence[str] | None = None,
        startdate: str | None = None,
        startup: str | int | models.StartupOrder | None = None,
        tablet: bool | None = None,
        tags: str | Sequence[str] | None = None,
        tdf: bool | None = None,
        template: bool | None = None,
        tpmstate0: str | models.QemuTpmState | None = None,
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
        """Change a VM's settings in the background: add disks, network cards or other hardware.

        Takes the same settings as `nodes(node).qemu(vmid).config.put()`, and suits slow
        changes. What a running VM cannot take at once waits for its next start; see
        `nodes(node).qemu(vmid).pending.get()`.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/qemu/{vmid}/config`, in PVE 8.4 to 9.2. Privileges: one of
        VM.Config.Disk, VM.Config.CDROM, VM.Config.CPU, VM.Config.Memory, VM.Config.Network,
        VM.Config.HWType, VM.Config.Options, VM.Config.Cloudinit on /vms/{vmid}.

        Args:
            acpi: Give the VM ACPI, which a clean shutdown needs unless the guest agent runs.
                Default: on.
            affinity: Host CPUs that the VM is pinned to, such as 0-3,8.
            agent: Whether Proxmox talks to a guest agent in the VM, and how; the agent itself
                must be installed there.
            allow_ksm: Let the node share identical memory pages between this VM and others.
                Default: on. From PVE 9.1.
            amd_sev: Encrypt the VM's memory with AMD SEV.
            arch: Architecture of the virtual CPU; the node's own if omitted.
            args: Extra QEMU command-line arguments, passed on unchecked; root@pam only.
            audio0: Sound card.
            autostart: Has no effect; onboot is what starts a VM with its node. Default: off.
            background_delay: Seconds to wait for the change; if it finishes in time, no task id
                comes back.
            balloon: Least memory that ballooning may shrink the VM to, in MiB; 0 removes the
                balloon device.
            bios: Firmware: seabios for legacy BIOS, or ovmf for UEFI, which should get an
                efidisk0. Default: seabios.
            boot: Boot order, such as order=scsi0;ide2;net0.
            bootdisk: Old way to pick the boot disk; use boot.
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
            delete: Names of settings to remove. A disk is detached and kept as unused; removing
                an unused entry erases its volume.
            description: Notes on the VM, shown as Markdown in the web interface.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            efidisk0: Small disk that keeps UEFI variables; STORAGE:1 creates it at the right
                size.
            force: Erase the disks named in delete instead of keeping them as unused.
            freeze: Start with the CPUs paused, until the VM is resumed.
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
            protection: Refuse to destroy the VM or remove its disks. Default: off.
            reboot: Let the guest restart itself; when off, a reboot powers it down. Default:
                on.
            revert: Names of settings whose pending change is to be dropped.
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
            skiplock: Act even though the guest is locked; root@pam only.
            smbios1: System identity that the guest reads from its firmware: UUID, serial
                number, maker.
            smp: Old way to set the CPU count; use sockets and cores. Default: 1.
            sockets: CPU sockets; the VM gets cores times sockets. Default: 1.
            spice_enhancements: Folder sharing and video compression for SPICE sessions.
            sshkeys: Public SSH keys that cloud-init authorizes for the user, one on each line.
            startdate: What the hardware clock reads at power-on: now, a date, or a time such as
                2020-01-31T12:00:00. Default: now.
            startup: Place in the node's start order (reversed at shutdown), seconds to pause
                after starting, and seconds allowed to shut down: order=1,up=30,down=60.
            tablet: Add a USB tablet, which keeps the console's mouse pointer in step. Default:
                on.
            tags: Labels for the VM; replaces all that it had.
            tdf: Correct clock drift in the guest; if omitted, on only for Windows with ACPI.
                Default: off.
            template: Marks the VM as a template; convert an existing one with
                `nodes(node).qemu(vmid).template.post()`. Default: off.
            tpmstate0: Virtual TPM and the small disk that keeps its state;
                STORAGE:1,version=v2.0 creates it.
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
                "acpi": acpi,
                "affinity": affinity,
                "agent": agent,
                "allow-ksm": allow_ksm,
                "amd-sev": amd_sev,
                "arch": arch,
                "args": args,
                "audio0": audio0,
                "autostart": autostart,
                "background_delay": background_delay,
                "balloon": balloon,
                "bios": bios,
                "boot": boot,
                "bootdisk": bootdisk,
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
                "delete": joined("delete", delete),
                "description": description,
                "digest": digest,
                "efidisk0": efidisk0,
                "force": force,
                "freeze": freeze,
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
                "protection": protection,
                "reboot": reboot,
                "revert": joined("revert", revert),
                "rng0": rng0,
                "sata[n]": sata,
                "scsi[n]": scsi,
                "scsihw": scsihw,
                "searchdomain": searchdomain,
                "serial[n]": serial,
                "shares": shares,
                "skiplock": skiplock,
                "smbios1": smbios1,
                "smp": smp,
                "sockets": sockets,
                "spice_enhancements": spice_enhancements,
                "sshkeys": sshkeys,
                "startdate": startdate,
                "startup": startup,
                "tablet": tablet,
                "tags": joined("tags", tags, ";"),
                "tdf": tdf,
                "template": template,
                "tpmstate0": tpmstate0,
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

    async def put(
        self,
        *,
        acpi: bool | None = None,
        affinity: str | None = None,
        agent: str | bool | models.QemuAgent | None = None,
        allow_ksm: bool | None = None,
        amd_sev: str | models.QemuAmdSev | None = None,
        arch: Literal["x86_64", "aarch64"] | None = None,
        args: str | None = None,
        audio0: str | models.QemuAudio | None = None,
        autostart: bool | None = None,
        balloon: int | None = None,
        bios: Literal["seabios", "ovmf"] | None = None,
        boot: str | models.QemuBoot | None = None,
        bootdisk: str | None = None,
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
        delete: str | Sequence[str] | None = None,
        description: str | None = None,
        digest: str | None = None,
        efidisk0: str | models.QemuEfiDisk | None = None,
        force: bool | None = None,
        freeze: bool | None = None,
        hookscript: str | None = None,
        hostpci: Mapping[int, str | models.QemuHostPci] | None = None,
        hotplug: str | None = None,
        hugepages: Literal["any", "2", "1024"] | None = None,
        ide: Mapping[int, str | models.QemuIde] | None = None,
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
        protection: bool | None = None,
        reboot: bool | None = None,
        revert: str | Sequence[str] | None = None,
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
        skiplock: bool | None = None,
        smbios1: str | models.QemuSmbios | None = None,
        smp: int | None = None,
        sockets: int | None = None,
        spice_enhancements: str | models.QemuSpiceEnhancements | None = None,
        sshkeys: str | Sequence[str] | None = None,
        startdate: str | None = None,
        startup: str | int | models.StartupOrder | None = None,
        tablet: bool | None = None,
        tags: str | Sequence[str] | None = None,
        tdf: bool | None = None,
        template: bool | None = None,
        tpmstate0: str | models.QemuTpmState | None = None,
        unused: Mapping[int, str | models.QemuUnused] | None = None,
        usb: Mapping[int, str | models.QemuUsb] | None = None,
        vcpus: int | None = None,
        vga: str | models.QemuVga | None = None,
        virtio: Mapping[int, str | models.QemuVirtio] | None = None,
        virtiofs: Mapping[int, str | models.QemuVirtiofs] | None = None,
        vmgenid: str | None = None,
        vmstatestorage: str | None = None,
        watchdog: str | models.QemuWatchdog | None = None,
    ) -> None:
        """Change a VM's settings, such as cores, memory, name or tags, within the request.

        Prefer `nodes(node).qemu(vmid).config.post()` for anything slow, such as allocating a
        disk or hot-plugging. What a running VM cannot take at once waits for its next start;
        see `nodes(node).qemu(vmid).pending.get()`.

        `PUT /nodes/{node}/qemu/{vmid}/config`, in PVE 8.4 to 9.2. Privileges: one of
        VM.Config.Disk, VM.Config.CDROM, VM.Config.CPU, VM.Config.Memory, VM.Config.Network,
        VM.Config.HWType, VM.Config.Options, VM.Config.Cloudinit on /vms/{vmid}.

        Args:
            acpi: Give the VM ACPI, which a clean shutdown needs unless the guest agent runs.
                Default: on.
            affinity: Host CPUs that the VM is pinned to, such as 0-3,8.
            agent: Whether Proxmox talks to a guest agent in the VM, and how; the agent itself
                must be installed there.
            allow_ksm: Let the node share identical memory pages between this VM and others.
                Default: on. From PVE 9.1.
            amd_sev: Encrypt the VM's memory with AMD SEV.
            arch: Architecture of the virtual CPU; the node's own if omitted.
            args: Extra QEMU command-line arguments, passed on unchecked; root@pam only.
            audio0: Sound card.
            autostart: Has no effect; onboot is what starts a VM with its node. Default: off.
            balloon: Least memory that ballooning may shrink the VM to, in MiB; 0 removes the
                balloon device.
            bios: Firmware: seabios for legacy BIOS, or ovmf for UEFI, which should get an
                efidisk0. Default: seabios.
            boot: Boot order, such as order=scsi0;ide2;net0.
            bootdisk: Old way to pick the boot disk; use boot.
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
            delete: Names of settings to remove. A disk is detached and kept as unused; removing
                an unused entry erases its volume.
            description: Notes on the VM, shown as Markdown in the web interface.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            efidisk0: Small disk that keeps UEFI variables; STORAGE:1 creates it at the right
                size.
            force: Erase the disks named in delete instead of keeping them as unused.
            freeze: Start with the CPUs paused, until the VM is resumed.
            hookscript: Snippet that the node runs as root around starts and stops, such as
                local:snippets/hook.sh.
            hostpci: PCI device of the node, such as a GPU, passed through; see
                `nodes(node).hardware.pci.get()`.
            hotplug: What may change while the VM runs, out of network, disk, usb, cpu, memory
                and cloudinit; 0 for nothing. Default: network,disk,usb.
            hugepages: Back the memory with huge pages of this size, in MiB.
            ide: IDE disk or CD drive: STORAGE:32 creates a 32 GiB disk;
                local:iso/NAME.iso,media=cdrom inserts an ISO.
            intel_tdx: Run the VM as a confidential guest under Intel TDX. From PVE 9.1.
            ipconfig: Addresses that cloud-init gives the card with the same index, such as
                ip=dhcp or ip=10.0.0.5/24,gw=10.0.0.1.
            ivshmem: Memory region shared with the node or other VMs.
            keephugepages: Leave the huge pages reserved when the VM stops, ready for its next
                start. Default: off.
            keyboard: Key map for VNC consoles; rarely needed.
            kvm: Use hardware virtualization; off means slow software emulation. Default: on.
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
            protection: Refuse to destroy the VM or remove its disks. Default: off.
            reboot: Let the guest restart itself; when off, a reboot powers it down. Default:
                on.
            revert: Names of settings whose pending change is to be dropped.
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
            skiplock: Act even though the guest is locked; root@pam only.
            smbios1: System identity that the guest reads from its firmware: UUID, serial
                number, maker.
            smp: Old way to set the CPU count; use sockets and cores. Default: 1.
            sockets: CPU sockets; the VM gets cores times sockets. Default: 1.
            spice_enhancements: Folder sharing and video compression for SPICE sessions.
            sshkeys: Public SSH keys that cloud-init authorizes for the user, one on each line.
            startdate: What the hardware clock reads at power-on: now, a date, or a time such as
                2020-01-31T12:00:00. Default: now.
            startup: Place in the node's start order (reversed at shutdown), seconds to pause
                after starting, and seconds allowed to shut down: order=1,up=30,down=60.
            tablet: Add a USB tablet, which keeps the console's mouse pointer in step. Default:
                on.
            tags: Labels for the VM; replaces all that it had.
            tdf: Correct clock drift in the guest; if omitted, on only for Windows with ACPI.
                Default: off.
            template: Marks the VM as a template; convert an existing one with
                `nodes(node).qemu(vmid).template.post()`. Default: off.
            tpmstate0: Virtual TPM and the small disk that keeps its state;
                STORAGE:1,version=v2.0 creates it.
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
        await self._nothing(
            "PUT",
            {
                "acpi": acpi,
                "affinity": affinity,
                "agent": agent,
                "allow-ksm": allow_ksm,
                "amd-sev": amd_sev,
                "arch": arch,
                "args": args,
                "audio0": audio0,
                "autostart": autostart,
                "balloon": balloon,
                "bios": bios,
                "boot": boot,
                "bootdisk": bootdisk,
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
                "delete": joined("delete", delete),
                "description": description,
                "digest": digest,
                "efidisk0": efidisk0,
                "force": force,
                "freeze": freeze,
                "hookscript": hookscript,
                "hostpci[n]": hostpci,
                "hotplug": hotplug,
                "hugepages": hugepages,
                "ide[n]": ide,
                "intel-tdx": intel_tdx,
                "ipconfig[n]": ipconfig,
                "ivshmem": ivshmem,
                "keephugepages": keephugepages,
                "keyboard": keyboard,
                "kvm": kvm,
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
                "protection": protection,
                "reboot": reboot,
                "revert": joined("revert", revert),
                "rng0": rng0,
                "sata[n]": sata,
                "scsi[n]": scsi,
                "scsihw": scsihw,
                "searchdomain": searchdomain,
                "serial[n]": serial,
                "shares": shares,
                "skiplock": skiplock,
                "smbios1": smbios1,
                "smp": smp,
                "sockets": sockets,
                "spice_enhancements": spice_enhancements,
                "sshkeys": sshkeys,
                "startdate": startdate,
                "startup": startup,
                "tablet": tablet,
                "tags": joined("tags", tags, ";"),
                "tdf": tdf,
                "template": template,
                "tpmstate0": tpmstate0,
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

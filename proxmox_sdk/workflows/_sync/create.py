# Generated from proxmox_sdk/workflows/_async/create.py by `python -m codegen generate`. Do not edit.
"""Plans that make a guest from nothing or from a backup."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from proxmox_sdk.api.models import LxcNet
from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows._sync.backup import send_restore
from proxmox_sdk.workflows._sync.draft import Draft
from proxmox_sdk.workflows._sync.new_guest import NewGuest
from proxmox_sdk.workflows._sync.placement import DISK_CONTENT, candidate_nodes, place
from proxmox_sdk.workflows._sync.plan import Plan, drafted
from proxmox_sdk.workflows.config_keys import as_keywords
from proxmox_sdk.workflows.new_config import cloud_init, network, vm_hardware
from proxmox_sdk.workflows.volumes import Volume, backup_origin

if TYPE_CHECKING:
    from proxmox_sdk.api._sync import Api
    from proxmox_sdk.workflows._sync.guest import Guest


class CreationPlans:
    _api: Api

    def create_vm(
        self,
        name: str,
        *,
        node: str | None = None,
        vmid: int | None = None,
        cores: int = 1,
        memory: int = 2048,
        disk: float | str | None = 32,
        storage: str | None = None,
        iso: str | Volume | None = None,
        ostype: str = "l26",
        bridge: str | None = "vmbr0",
        vlan: int | None = None,
        user: str | None = None,
        password: str | None = None,
        ssh_keys: str | Sequence[str] | None = None,
        ip: str | None = None,
        gateway: str | None = None,
        tags: str | Sequence[str] | None = None,
        pool: str | None = None,
        description: str | None = None,
        config: Mapping[str, Any] | None = None,
        start: bool = False,
        wait_for_address: bool = False,
    ) -> Plan[Guest]:
        name = inputs.guest_name(name)
        api = self._api
        new = NewGuest(api, "vm", name, vmid, start=start, wait_for_address=wait_for_address)
        first_boot = cloud_init(user, password, ssh_keys, ip, gateway)
        nic = network(bridge, vlan)
        general: dict[str, Any] = {"name": name, "cores": cores, "memory": memory, "ostype": ostype}
        general |= {"tags": inputs.tag_list(tags), "pool": pool, "description": description}

        def fill(draft: Draft) -> None:
            nodes = candidate_nodes(draft, node)
            wanted = None if iso is None else ("iso", str(iso))
            host, store, image = place(draft, nodes, "images", storage, wanted)
            hardware = vm_hardware(ostype, store, disk, image, nic, cloud_init=bool(first_boot))
            keywords = as_keywords("qemu_post", general, hardware, first_boot, config or {})
            draft.summary = f"create VM {new.label} on {host}"
            draft.summary += f" with {image.filename}" if image else ""
            new.add_creation(
                draft,
                host,
                f"create VM {new.label} on {host}, storage {store}",
                lambda api: api.nodes(host).qemu.post(vmid=new.info.vmid, **keywords),
            )
            new.add_start(draft, host)

        draft = drafted(Draft(api, f"create VM {new.label}"), fill)
        return Plan(draft, new.for_handle())

    def create_container(
        self,
        name: str,
        image: str | Volume,
        *,
        node: str | None = None,
        vmid: int | None = None,
        cores: int = 1,
        memory: int = 512,
        disk: float | str = 8,
        storage: str | None = None,
        ostype: str | None = None,
        bridge: str | None = "vmbr0",
        vlan: int | None = None,
        password: str | None = None,
        ssh_keys: str | Sequence[str] | None = None,
        ip: str | None = "dhcp",
        gateway: str | None = None,
        unprivileged: bool = True,
        tags: str | Sequence[str] | None = None,
        pool: str | None = None,
        description: str | None = None,
        config: Mapping[str, Any] | None = None,
        start: bool = False,
        wait_for_address: bool = False,
    ) -> Plan[Guest]:
        name = inputs.guest_name(name)
        api = self._api
        new = NewGuest(api, "container", name, vmid, start=start, wait_for_address=wait_for_address)
        nic = network(bridge, vlan)
        address: dict[str, Any] = inputs.address_settings(ip, gateway)
        general: dict[str, Any] = {
            "hostname": name,
            "cores": cores,
            "memory": memory,
            "ostype": ostype,
        }
        general |= {"tags": inputs.tag_list(tags), "pool": pool, "description": description}
        general |= {"password": password, "ssh-public-keys": inputs.ssh_keys(ssh_keys)}
        general["unprivileged"] = unprivileged
        general["net0"] = LxcNet(name="eth0", **(nic | address)) if nic else None

        def fill(draft: Draft) -> None:
            nodes = candidate_nodes(draft, node)
            host, store, file = place(draft, nodes, "rootdir", storage, ("vztmpl", str(image)))
            root = {"rootfs": inputs.new_volume(store, disk)}
            keywords = as_keywords("lxc_post", general, root, config or {})
            draft.summary = f"create container {new.label} on {host} from {file}"
            new.add_creation(
                draft,
                host,
                f"create container {new.label} on {host}, storage {store}",
                lambda api: api.nodes(host).lxc.post(
                    vmid=new.info.vmid, ostemplate=str(file), **keywords
                ),
            )
            new.add_start(draft, host)

        draft = drafted(Draft(api, f"create container {new.label}"), fill)
        return Plan(draft, new.for_handle())

    def restore(
        self,
        backup: str | Volume,
        *,
        node: str | None = None,
        vmid: int | None = None,
        storage: str | None = None,
        pool: str | None = None,
        unique: bool | None = None,
        start: bool = False,
    ) -> Plan[Guest]:
        volid = str(backup).strip()
        kind, original = backup_origin(volid)
        new = NewGuest(self._api, kind, None, vmid, start=start)
        fresh_macs = (vmid is None or vmid != original) if unique is None else unique

        def fill(draft: Draft) -> None:
            seen_on = backup.node if isinstance(backup, Volume) else None
            nodes = candidate_nodes(draft, node or seen_on)
            host, store, _ = place(draft, nodes, DISK_CONTENT[kind], storage, ("backup", volid))
            draft.summary += f" on {host}"
            new.add_creation(
                draft,
                host,
                f"{draft.summary}, storage {store}",
                lambda api: send_restore(api, new.info, volid, store, unique=fresh_macs, pool=pool),
            )
            new.add_start(draft, host)

        draft = drafted(Draft(self._api, f"restore {volid} as {new.label}"), fill)
        return Plan(draft, new.for_handle())

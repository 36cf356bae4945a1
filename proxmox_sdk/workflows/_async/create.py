"""Plans that make a guest from nothing."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from proxmox_sdk.api.models import LxcNet
from proxmox_sdk.core.errors import InvalidRequestError
from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows._async.draft import AsyncDraft
from proxmox_sdk.workflows._async.new_guest import AsyncNewGuest
from proxmox_sdk.workflows._async.placement import candidate_nodes, place
from proxmox_sdk.workflows._async.plan import AsyncPlan, drafted
from proxmox_sdk.workflows.config_keys import as_keywords, for_new_guest
from proxmox_sdk.workflows.inputs import SshKeys
from proxmox_sdk.workflows.new_config import cloud_init, network, vm_hardware
from proxmox_sdk.workflows.volumes import Volume

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi
    from proxmox_sdk.workflows._async.guest import AsyncGuest


class AsyncCreationPlans:
    _api: AsyncApi

    async def create_vm(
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
        ssh_keys: SshKeys | None = None,
        ip: str | None = None,
        gateway: str | None = None,
        tags: str | Sequence[str] | None = None,
        pool: str | None = None,
        description: str | None = None,
        config: Mapping[str, Any] | None = None,
        start: bool = False,
        wait_for_address: bool = False,
    ) -> AsyncPlan[AsyncGuest]:
        name = inputs.guest_name(name)
        api = self._api
        new = AsyncNewGuest(api, "vm", name, vmid, start=start, wait_for_address=wait_for_address)
        first_boot = cloud_init(user, password, ssh_keys, ip, gateway)
        nic = network(bridge, vlan)
        ostype, own = ostype.strip().lower(), for_new_guest(name, config)
        general: dict[str, Any] = {"name": name, "ostype": ostype, **inputs.sizes(cores, memory)}
        general |= {"tags": inputs.tag_list(tags), "pool": pool, "description": description}

        async def fill(draft: AsyncDraft) -> None:
            nodes = await candidate_nodes(draft, node)
            wanted = None if iso is None else ("iso", str(iso))
            host, store, image = await place(draft, nodes, "images", storage, wanted)
            hardware = vm_hardware(
                ostype, store, disk, image, nic, own, cloud_init=bool(first_boot)
            )
            keywords = as_keywords("qemu_post", general, hardware, first_boot, own)
            draft.summary = f"create VM {new.label} on {host}"
            draft.summary += f" with {image.filename}" if image else ""
            await new.add_creation(
                draft,
                host,
                f"create VM {new.label} on {host}, storage {store}",
                lambda api: api.nodes(host).qemu.post(vmid=new.info.vmid, **keywords),
            )
            await new.add_start(draft, host)

        draft = await drafted(AsyncDraft(api, f"create VM {new.label}"), fill)
        return AsyncPlan(draft, new.for_handle())

    async def create_container(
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
        ssh_keys: SshKeys | None = None,
        ip: str | None = "dhcp",
        gateway: str | None = None,
        unprivileged: bool = True,
        tags: str | Sequence[str] | None = None,
        pool: str | None = None,
        description: str | None = None,
        config: Mapping[str, Any] | None = None,
        start: bool = False,
        wait_for_address: bool = False,
    ) -> AsyncPlan[AsyncGuest]:
        name = inputs.guest_name(name)
        api = self._api
        new = AsyncNewGuest(
            api, "container", name, vmid, start=start, wait_for_address=wait_for_address
        )
        nic, own = network(bridge, vlan), for_new_guest(name, config)
        address: dict[str, Any] = inputs.address_settings(ip, gateway)
        if not nic and address not in ({}, {"ip": "dhcp"}):
            raise InvalidRequestError("a fixed address needs a bridge")
        general: dict[str, Any] = {"hostname": name, **inputs.sizes(cores, memory)}
        general["ostype"] = ostype and ostype.strip().lower()
        general |= {"tags": inputs.tag_list(tags), "pool": pool, "description": description}
        general |= {"password": password, "ssh-public-keys": inputs.ssh_keys(ssh_keys)}
        general["unprivileged"] = unprivileged
        general["net0"] = LxcNet(name="eth0", **(nic | address)) if nic else None

        async def fill(draft: AsyncDraft) -> None:
            nodes = await candidate_nodes(draft, node)
            host, store, file = await place(
                draft, nodes, "rootdir", storage, ("vztmpl", str(image))
            )
            root = {"rootfs": inputs.new_volume(store, disk)}
            keywords = as_keywords("lxc_post", general, root, own)
            draft.summary = f"create container {new.label} on {host} from {file}"
            await new.add_creation(
                draft,
                host,
                f"create container {new.label} on {host}, storage {store}",
                lambda api: api.nodes(host).lxc.post(
                    vmid=new.info.vmid, ostemplate=str(file), **keywords
                ),
            )
            await new.add_start(draft, host)

        draft = await drafted(AsyncDraft(api, f"create container {new.label}"), fill)
        return AsyncPlan(draft, new.for_handle())

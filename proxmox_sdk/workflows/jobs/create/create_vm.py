"""Makes a VM from nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from proxmox_sdk.core.errors import InvalidRequestError
from proxmox_sdk.workflows import defaults, inputs
from proxmox_sdk.workflows.engine.declaration import cluster_job
from proxmox_sdk.workflows.engine.draft import AsyncCarryOut, AsyncDraft
from proxmox_sdk.workflows.engine.job_facts import Help
from proxmox_sdk.workflows.guests.config_keys import as_keywords
from proxmox_sdk.workflows.jobs.create.disk_places import place_disks, state_places, stored_on
from proxmox_sdk.workflows.jobs.parameters import (
    Bridge,
    Config,
    Description,
    DiskStorage,
    Gateway,
    Ip,
    NewId,
    NewName,
    NewNode,
    NewPool,
    Password,
    PublicKeys,
    Start,
    Tags,
    User,
    Vlan,
    WaitForAddress,
)
from proxmox_sdk.workflows.new_guests import hardware
from proxmox_sdk.workflows.new_guests.creation import AsyncNewGuest
from proxmox_sdk.workflows.new_guests.fit import AsyncFit, check_pool, first_fit, growth
from proxmox_sdk.workflows.new_guests.requested_settings import NewSettings
from proxmox_sdk.workflows.new_guests.wanted_volumes import new_volumes
from proxmox_sdk.workflows.phrases import Deed
from proxmox_sdk.workflows.preflight.placement import candidate_nodes
from proxmox_sdk.workflows.volumes import Volume

if TYPE_CHECKING:
    from proxmox_sdk.workflows.guests.handle import AsyncGuest


@cluster_job(
    section="Make and change",
    operations=["qemu_post"],
    also_reads=["node_storage_get"],
    privileges="VM.Allocate, VM.Config.*, Datastore.AllocateSpace and SDN.Use",
    synonyms="new virtual machine, install from iso",
    tool="create_guest",
)
async def create_vm(
    draft: AsyncDraft,
    name: NewName,
    *,
    node: NewNode = None,
    vmid: NewId = None,
    cores: Annotated[int, Help("CPU cores.")] = defaults.CORES,
    memory: Annotated[
        int | str, Help("In MiB, or such as 4G.", holds="mebibytes")
    ] = defaults.VM_MEMORY,
    disk: Annotated[float | str | None, Help("Boot disk size in GiB.")] = defaults.VM_DISK,
    storage: DiskStorage = None,
    iso: Annotated[str | Volume | None, Help("An ISO's name, or its start.")] = None,
    ostype: Annotated[str, Help("Proxmox VE's name for its OS.")] = defaults.VM_OSTYPE,
    bridge: Bridge = defaults.BRIDGE,
    vlan: Vlan = None,
    user: User = None,
    password: Password = None,
    ssh_keys: PublicKeys = None,
    ip: Ip = None,
    gateway: Gateway = None,
    tags: Tags = None,
    pool: NewPool = None,
    description: Description = None,
    config: Config = None,
    start: Start = False,
    wait_for_address: WaitForAddress = False,
) -> AsyncCarryOut[AsyncGuest]:
    """Create a VM, empty or with an ISO.

    By default it goes to the roomiest node and storage. A user, password, key or address adds a
    cloud-init drive. `config` replaces a default, but may not disagree with a value that is given.
    """
    name = inputs.guest_name(name)
    new = AsyncNewGuest(draft.api, "vm", name, vmid, start=start, wait_for_address=wait_for_address)
    asked = NewSettings("vm", "qemu_post", name, config)
    asked.state("name", "name", name)
    asked.state("ostype", "ostype", ostype)
    hardware.state_general(asked, cores, memory, tags, description)
    guessed = "net0" not in asked and defaults.is_default(bridge)
    model = "e1000" if hardware.is_windows(asked.values) else "virtio"
    hardware.state_card(asked, bridge, vlan, {"model": model})
    address = inputs.address_settings(ip, gateway)
    if address and "net0" not in asked:
        raise InvalidRequestError("an address needs a bridge")
    hardware.state_cloud_init(asked, user, password, ssh_keys, address)
    # `config` may hold a whole config as it was read, in which such keys are idle.
    login = {"ciuser": user, "cipassword": password, "sshkeys": ssh_keys, "ipconfig0": address}
    stated = {key: asked.values[key] for key, given in login.items() if given}
    storage = state_places(asked, storage, pool)
    slot = hardware.disk_slot(asked)
    grown = hardware.state_disk(asked, slot, disk, storage)

    async def fitting(fit: AsyncFit) -> tuple[NewSettings, Volume | None, str | None]:
        vm = asked.copy()
        await fit.check_isos(vm)
        image = None if iso is None else await fit.file("iso", str(iso))
        hardware.add_vm_hardware(vm, slot, image.volid if image else None)
        await place_disks(fit, vm, storage)
        size = None
        if grown is not None:
            store = next(each.storage for each in new_volumes(vm) if each.key == slot)
            size = growth(fit, f"the image for {slot}", store, fit.imported[slot], grown)
        await fit.check_room()
        await fit.check_bridges(vm, must=guessed)
        await fit.check_size(vm, start=start)
        return vm, image, size

    draft.summary = Deed("create", "created") + f" VM {new.label}"
    for problem in hardware.overridden_by_snippets(asked, stated):
        draft.block("unsupported", problem)
    await check_pool(draft, asked.values.get("pool"))
    nodes = await candidate_nodes(draft, node)
    fit, (vm, image, size) = await first_fit(draft, "vm", nodes, fitting)
    host, keywords = fit.node, as_keywords("qemu_post", vm.values)
    new.check_address(draft, vm)
    draft.summary += f" on {host}"
    draft.summary += f" with {image.filename}" if image else ""
    await new.add_creation(
        draft,
        host,
        f"create VM {new.label} on {host}{stored_on(fit)}",
        lambda api: api.nodes(host).qemu.post(vmid=new.info.vmid, **keywords),
    )
    await new.add_resize(draft, host, slot, size)
    await new.add_start(draft, host)
    await new.check_rights(draft, asked.values.get("pool"))
    return new.for_handle()

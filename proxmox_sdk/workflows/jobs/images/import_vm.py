"""Makes a VM from an OVA."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from proxmox_sdk.core.errors import InvalidRequestError
from proxmox_sdk.core.process import async_primitives
from proxmox_sdk.workflows import defaults, inputs
from proxmox_sdk.workflows.engine.declaration import cluster_job
from proxmox_sdk.workflows.engine.draft import AsyncAction, AsyncCarryOut, AsyncDraft
from proxmox_sdk.workflows.engine.job_facts import Help
from proxmox_sdk.workflows.engine.runner import AsyncRunner
from proxmox_sdk.workflows.guests.config_keys import as_keywords
from proxmox_sdk.workflows.job_errors import CannotPlan, blocked
from proxmox_sdk.workflows.jobs.create.disk_places import place_disks, state_places
from proxmox_sdk.workflows.jobs.images import ova_settings
from proxmox_sdk.workflows.jobs.images.image_guest import (
    check_creation_rights,
    earlier_guest,
    for_handle,
)
from proxmox_sdk.workflows.jobs.images.image_source import read_source
from proxmox_sdk.workflows.jobs.images.provenance import Provenance
from proxmox_sdk.workflows.jobs.images.staging import Staged, add_staging, nodes_for, stage
from proxmox_sdk.workflows.jobs.parameters import (
    Bridge,
    Config,
    Cores,
    Description,
    DiskStorage,
    ImageChecksum,
    ImageStorage,
    Memory,
    NewId,
    NewName,
    NewNode,
    NewPool,
    Start,
    Tags,
    Vlan,
)
from proxmox_sdk.workflows.new_guests import hardware
from proxmox_sdk.workflows.new_guests.creation import AsyncNewGuest
from proxmox_sdk.workflows.new_guests.fit import AsyncFit, check_pool, first_fit
from proxmox_sdk.workflows.new_guests.requested_settings import NewSettings
from proxmox_sdk.workflows.new_guests.wanted_volumes import is_folder
from proxmox_sdk.workflows.phrases import Deed
from proxmox_sdk.workflows.preflight.placement import how_to_enable, storages
from proxmox_sdk.workflows.volumes import Volume

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi
    from proxmox_sdk.workflows.guests.handle import AsyncGuest

_WORKING = "import-working-storage"


@cluster_job(
    section="Make and change",
    operations=["qemu_post"],
    replaces=[],
    also_reads=["node_storage_get", "node_storage_import_metadata_get"],
    privileges="VM.Allocate, VM.Config.*, Datastore.AllocateSpace, SDN.Use, and to fetch the OVA "
    "Datastore.AllocateTemplate and Sys.AccessNetwork",
    synonyms="ova, ovf, virtual appliance, vmware or virtualbox export",
    example="appliance local:import/appliance.ova",
)
async def import_vm(
    draft: AsyncDraft,
    name: NewName,
    image: Annotated[str | Path | Volume, Help("An OVA's URL or volume.", holds="image")],
    *,
    checksum: ImageChecksum = None,
    image_storage: ImageStorage = None,
    node: NewNode = None,
    vmid: NewId = None,
    cores: Cores = None,
    memory: Memory = None,
    storage: DiskStorage = None,
    bridge: Bridge = defaults.BRIDGE,
    vlan: Vlan = None,
    tags: Tags = None,
    pool: NewPool = None,
    description: Description = None,
    config: Config = None,
    start: Start = False,
) -> AsyncCarryOut[AsyncGuest]:
    """Import a VM from an OVA, with its disks, cards and boot order.

    What is given goes before what the OVA says. Each of its cards joins `bridge`. The OVA stays on
    a storage with the content type import. A repeat changes nothing.
    """
    name = inputs.guest_name(name)
    new = AsyncNewGuest(draft.api, "vm", name, vmid, start=start)
    asked = NewSettings("vm", "qemu_post", name, config)
    asked.state("name", "name", name)
    hardware.state_general(asked, cores, memory, tags, description)
    storage = state_places(asked, storage, pool)
    network = None if bridge is None else inputs.bridge_name(bridge)
    tag = inputs.whole_number("a VLAN", vlan, 1, 4094)
    if tag and not network:
        raise InvalidRequestError("a VLAN needs a bridge")
    source = await async_primitives.offload(lambda: read_source(image, checksum, is_ova=True))

    async def complete(fit: AsyncFit, vm: NewSettings, ova: Volume, store: str) -> None:
        place = fit.draft.api.nodes(fit.node).storage(ova.storage)
        found = await place.import_metadata.get(volume=ova.volid.partition(":")[2])
        if not ova_settings.disks_in(found):
            fit.draft.give_up("unsupported", f"{fit.node} finds no disk in {ova}")
        fit.draft.warnings += ova_settings.warnings_in(found)
        if not found.net and (tag or not defaults.is_default(bridge)):
            fit.draft.warnings.append(f"{ova} has no network card, so bridge and vlan are not used")
        ova_settings.state_ova(vm, found, network, tag)
        await place_disks(fit, vm, store)
        sizes = (
            each.get("size") for each in (found.disks or {}).values() if isinstance(each, dict)
        )
        fit.needed[store] += sum(int(size or 0) for size in sizes)
        await fit.check_room()
        await fit.check_bridges(vm, must=defaults.is_default(bridge) and "net0" not in asked)
        await fit.check_size(vm, start=start)

    async def fitting(fit: AsyncFit) -> tuple[NewSettings, Staged, str]:
        vm, staged = asked.copy(), await stage(fit, source, image_storage, is_ova=True)
        made = Provenance.of("VM", name, source, staged.volume)
        vm.values["description"] = made.below(vm.values.get("description"))
        store = await fit.storage(storage)
        fit.needed[store] += 0
        await fit.check_isos(vm)
        await _choose_working_storage(fit, vm, staged.volume, store)
        if staged.is_there:
            await complete(fit, vm, staged.volume, store)
        else:
            await place_disks(fit, vm, store)
            card = vm.holding({"net0": f"e1000,bridge={network}"} if network else {})
            await fit.check_bridges(card, must=defaults.is_default(bridge) and "net0" not in vm)
        return vm, staged, store

    draft.summary = Deed("import", "imported") + f" VM {new.label}"
    if earlier := await earlier_guest(draft, new, "VM", source):
        guest = earlier[0].info
        draft.nothing_to_do(f"{guest} has been imported from this OVA, and keeps its settings")
        if start and earlier[0].stopped:
            draft.summary = Deed("keep", "kept") + f" {guest}, which is imported already,"
            draft.block_if_locked(guest)
            draft.undo_by("guest.shutdown", unless_changed=["status"])
            await new.add_start(draft, guest.node)
        return for_handle(draft, new, earlier[1])
    await check_pool(draft, asked.values.get("pool"))
    nodes = await nodes_for(draft, node, source, image_storage)
    fit, (vm, staged, store) = await first_fit(draft, "vm", nodes, fitting)
    host = fit.node
    draft.summary += f" on {host} from {staged.volume}"
    await add_staging(draft, source, staged)

    async def send(api: AsyncApi, settings: NewSettings = vm) -> object:
        keywords = as_keywords("qemu_post", settings.values)
        return await api.nodes(host).qemu.post(vmid=new.info.vmid, **keywords)

    async def read_and_create(runner: AsyncRunner, action: AsyncAction) -> None:
        whole, trial = vm.copy(), AsyncDraft(draft.api, draft.summary)
        with suppress(CannotPlan):
            await complete(AsyncFit(trial, "vm", host), whole, staged.volume, store)
        if trial.blockers:
            raise blocked(action.summary, trial.blockers)
        runner.warn(*(each for each in trial.warnings if each not in runner.result.warnings))
        await runner.perform(replace(action, send=lambda api: send(api, whole)))

    summary = f"create VM {new.label} on {host}, storage {store}"
    if staged.is_there:
        await new.add_creation(draft, host, summary, send)
    else:
        summary += ", with the disks and cards that the OVA turns out to have"
        late = ova_settings.FROM_THE_OVA
        await new.add_creation(draft, host, summary, send, read_and_create, late=late)
    await new.add_start(draft, host)
    await check_creation_rights(fit, new, asked.values.get("pool"))
    await new.check_rights(draft, asked.values.get("pool"))
    return for_handle(draft, new, staged.volume)


async def _choose_working_storage(fit: AsyncFit, vm: NewSettings, ova: Volume, target: str) -> None:
    """A node unpacks an OVA's disks as files, on a storage that takes VM disks."""
    if _WORKING in vm or not ova.volid.endswith(".ova"):
        return
    known = await storages(fit.draft.api, fit.node, "images")
    folders = [
        name
        for name, row in known.items()
        if row.active is not False and (is_folder(row) or row.type == "btrfs")
    ]
    if not folders:
        advice = await how_to_enable(fit.draft.api, fit.node, "images")
        problem = f"{fit.node} has no storage of files for VM disks, on which to unpack an OVA"
        fit.draft.give_up("missing", f"{problem}. {advice}")
    vm.values[_WORKING] = target if target in folders else folders[0]
    fit.needed[vm.values[_WORKING]] += 0

"""Makes a cloud-init template from a cloud image."""

from __future__ import annotations

import re
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from proxmox_sdk.core.errors import InvalidRequestError
from proxmox_sdk.core.process import async_primitives
from proxmox_sdk.workflows import defaults, inputs
from proxmox_sdk.workflows.engine.declaration import cluster_job
from proxmox_sdk.workflows.engine.draft import AsyncCarryOut, AsyncDraft
from proxmox_sdk.workflows.engine.job_facts import Help
from proxmox_sdk.workflows.guests.config import GuestState
from proxmox_sdk.workflows.guests.config_keys import as_keywords
from proxmox_sdk.workflows.guests.disks import settings_of, volumes_in
from proxmox_sdk.workflows.guests.meaning.slots import slot
from proxmox_sdk.workflows.job_errors import UNREADABLE
from proxmox_sdk.workflows.jobs.create.disk_places import place_disks, state_places, stored_on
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
    Description,
    DiskStorage,
    ImageChecksum,
    ImageStorage,
    NewId,
    NewNode,
    NewPool,
    Password,
    PublicKeys,
    Tags,
    User,
    Vlan,
)
from proxmox_sdk.workflows.new_guests import hardware
from proxmox_sdk.workflows.new_guests.creation import AsyncNewGuest
from proxmox_sdk.workflows.new_guests.fit import AsyncFit, check_pool, first_fit, growth
from proxmox_sdk.workflows.new_guests.requested_settings import NewSettings, disagree
from proxmox_sdk.workflows.phrases import Deed
from proxmox_sdk.workflows.preflight.known_snapshots import list_snapshots
from proxmox_sdk.workflows.volumes import Volume

if TYPE_CHECKING:
    from proxmox_sdk.workflows.guests.handle import AsyncGuest

_DISK = "scsi0"


@cluster_job(
    section="Make and change",
    operations=["qemu_post"],
    replaces=[],
    also_reads=["node_storage_get"],
    privileges="VM.Allocate, VM.Config.*, Datastore.AllocateSpace, Datastore.AllocateTemplate, "
    "SDN.Use, and Sys.AccessNetwork for a URL",
    synonyms="cloud image, cloud-init template, import a qcow2, template from an image",
    example="debian-13 debian-13-genericcloud-amd64.qcow2 --disk 20",
)
async def create_template(
    draft: AsyncDraft,
    name: Annotated[str, Help("The template's name.")],
    image: Annotated[str | Path | Volume, Help("A cloud image's URL or volume.", holds="image")],
    *,
    checksum: ImageChecksum = None,
    format: Annotated[
        Literal["qcow2", "raw", "vmdk"] | None, Help("Where the image's name does not say.")
    ] = None,
    image_storage: ImageStorage = None,
    node: NewNode = None,
    vmid: NewId = None,
    cores: Annotated[int, Help("CPU cores.")] = defaults.CORES,
    memory: Annotated[
        int | str, Help("In MiB, or such as 4G.", holds="mebibytes")
    ] = defaults.VM_MEMORY,
    disk: Annotated[float | str | None, Help("Grow the disk to 20 (GiB), or by +10G.")] = None,
    storage: DiskStorage = None,
    ostype: Annotated[str, Help("Proxmox VE's name for its OS.")] = defaults.VM_OSTYPE,
    bridge: Bridge = defaults.BRIDGE,
    vlan: Vlan = None,
    user: User = None,
    password: Password = None,
    ssh_keys: PublicKeys = None,
    tags: Tags = None,
    pool: NewPool = None,
    description: Description = None,
    config: Config = None,
) -> AsyncCarryOut[AsyncGuest]:
    """Make a cloud-init template from a cloud image.

    It gets a serial console, the agent option and a card with DHCP. The image stays on a storage
    with the content type import. A repeat changes nothing, or finishes a run that stopped halfway.
    """
    name = inputs.guest_name(name)
    new = AsyncNewGuest(draft.api, "vm", name, vmid)
    asked = NewSettings("vm", "qemu_post", name, config)
    asked.state("name", "name", name)
    asked.state("ostype", "ostype", ostype)
    hardware.state_general(asked, cores, memory, tags, description)
    guessed = "net0" not in asked and defaults.is_default(bridge)
    hardware.state_card(asked, bridge, vlan, {"model": "virtio"})
    hardware.state_cloud_init(asked, user, password, ssh_keys, {})
    overridden = hardware.overridden_by_snippets(asked, asked.values)
    _state_cloud_hardware(asked)
    storage = state_places(asked, storage, pool)
    if disk is not None:
        inputs.size_in_bytes(disk, grows=0)
    source = await async_primitives.offload(
        lambda: read_source(image, checksum, is_ova=False, format=format)
    )

    async def fitting(fit: AsyncFit) -> tuple[NewSettings, Staged, str | None]:
        vm, staged = asked.copy(), await stage(fit, source, image_storage, is_ova=False)
        made = Provenance.of("Template", name, source, staged.volume)
        vm.values["description"] = made.below(vm.values.get("description"))
        vm.update(_DISK, {"file": "0", "import-from": staged.volume.volid})
        if not hardware.has_cloud_init(vm.values):
            vm.values |= hardware.cloud_init_drive(vm.values)
        await fit.check_isos(vm)
        hardware.add_vm_hardware(vm, _DISK, None)
        await place_disks(fit, vm, storage)
        store = vm.parts(_DISK)["file"].partition(":")[0]
        size = None if disk is None else growth(fit, _DISK, store, fit.imported[_DISK], disk)
        await fit.check_volumes(vm)
        await fit.check_room()
        await fit.check_bridges(vm, must=guessed)
        return vm, staged, size

    draft.summary = Deed("create", "created") + f" template {new.label}"
    if earlier := await earlier_guest(draft, new, "Template", source):
        await _finish(draft, new, *earlier, disk)
        return for_handle(draft, new, earlier[1])
    for problem in overridden:
        draft.block("unsupported", problem)
    await check_pool(draft, asked.values.get("pool"))
    nodes = await nodes_for(draft, node, source, image_storage)
    fit, (vm, staged, size) = await first_fit(draft, "vm", nodes, fitting)
    host, keywords = fit.node, as_keywords("qemu_post", vm.values)
    draft.summary += f" on {host} from {staged.volume}"
    await add_staging(draft, source, staged)
    await new.add_creation(
        draft,
        host,
        f"create VM {new.label} on {host}{stored_on(fit)}",
        lambda api: api.nodes(host).qemu.post(vmid=new.info.vmid, **keywords),
    )
    # A template's disk can no longer grow, so it is not created as one.
    await new.add_resize(draft, host, _DISK, size)
    await _add_conversion(draft, new, is_unused=True)
    await check_creation_rights(fit, new, asked.values.get("pool"))
    await new.check_rights(draft, asked.values.get("pool"))
    return for_handle(draft, new, staged.volume)


def _state_cloud_hardware(asked: NewSettings) -> None:
    if asked.parts(_DISK).keys() & {"file", "volume", "import-from"}:
        disagree("image", _DISK)
    # The conversion makes a read-only base of every disk, whichever guest it is named after.
    for each in volumes_in(asked.values):
        if each.owner is not None:
            raise InvalidRequestError(
                f"a template would take {each.volid} away from guest {each.owner}",
                advice=f"To copy it, give {each.key} as STORAGE:0,import-from={each.volid}.",
            )
    # Several cloud images write to a serial console, and hang or panic without one.
    asked.values.setdefault("serial0", "socket")
    if asked.values.get("net0"):
        asked.values.setdefault("ipconfig0", "ip=dhcp")


async def _add_conversion(draft: AsyncDraft, new: AsyncNewGuest, *, is_unused: bool) -> None:
    await draft.add(
        f"make a template of {new.label}",
        lambda api: api.nodes(new.info.node).qemu(new.info.vmid).template.post(),
        settle=lambda runner: runner.until("be a template", lambda now: now.template),
        loses_nothing=is_unused,
    )


async def _finish(
    draft: AsyncDraft,
    new: AsyncNewGuest,
    state: GuestState,
    image: Volume,
    disk: float | str | None,
) -> None:
    """Take the steps that an earlier run has left, unless its VM has been put to use since."""
    guest, settings = state.info, settings_of(state.config)
    drive = slot("vm", _DISK, settings.get(_DISK, ""))
    if guest.template:
        draft.nothing_to_do(f"{guest} is already a template of this image, and keeps its settings")
        return
    draft.summary = Deed("finish", "finished") + f" template {guest}"
    draft.block_if_locked(guest)
    if not drive or not state.stopped or await _has_been_used(draft, state):
        draft.give_up(
            "exists",
            f"{guest} never became a template, and has been used since: delete it, make it a "
            "template as it is, or choose another name",
        )
    if disk is not None:
        fit = AsyncFit(draft, "vm", guest.node)
        # Counted from the image, since the earlier run may have grown the disk.
        base = await fit.image_size(image.volid) if "+" in str(disk) else 0
        if base is None:
            draft.give_up("missing", f"the size of {image} cannot be read: give disk as a total")
        total = inputs.resize_text(inputs.size_in_bytes(disk, grows=base))
        await new.add_resize(draft, guest.node, _DISK, growth(fit, _DISK, None, drive.size, total))
    draft.cannot_undo("a template cannot become a guest again")
    await _add_conversion(draft, new, is_unused=False)


async def _has_been_used(draft: AsyncDraft, state: GuestState) -> bool:
    guest, made = (
        state.info,
        re.search(r"ctime=([0-9]+)", settings_of(state.config).get("meta", "")),
    )
    with suppress(*UNREADABLE):
        return bool(
            await list_snapshots(draft.api, guest)
            or await draft.api.nodes(guest.node).tasks.get(
                vmid=guest.vmid, typefilter="qmstart", since=int(made[1]) if made else None, limit=1
            )
        )
    return False

"""Works out the request that restores a backup, with each volume on its own storage."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from proxmox_sdk.core.errors import NodeUnreachableError, ProxmoxError, UnexpectedReplyError
from proxmox_sdk.workflows.engine.draft import AsyncDraft, AsyncStepCall
from proxmox_sdk.workflows.guests.config_keys import as_keywords
from proxmox_sdk.workflows.guests.disks import GuestVolume, listed
from proxmox_sdk.workflows.guests.info import GuestInfo, GuestKind
from proxmox_sdk.workflows.guests.tracker import AsyncTracker
from proxmox_sdk.workflows.job_errors import UNREADABLE
from proxmox_sdk.workflows.jobs.restore import saved_guest, storage_layout
from proxmox_sdk.workflows.jobs.restore.saved_guest import SavedGuest
from proxmox_sdk.workflows.jobs.restore.storage_layout import Layout, Move
from proxmox_sdk.workflows.new_guests.fit import AsyncFit
from proxmox_sdk.workflows.phrases import quoted
from proxmox_sdk.workflows.preflight.foresight import may_be_root, require
from proxmox_sdk.workflows.preflight.placement import DISK_CONTENT, storages
from proxmox_sdk.workflows.preflight.privileges import Privileges

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi
    from proxmox_sdk.models import NodeStorage


async def read_backup(
    draft: AsyncDraft, node: str, kind: GuestKind, volid: str
) -> SavedGuest | None:
    try:
        text = await draft.api.nodes(node).vzdump.extractconfig.get(volume=volid)
    except (NodeUnreachableError, UnexpectedReplyError):
        raise  # A fault of the network must not decide where the volumes go.
    except ProxmoxError as error:
        reason = quoted(error.message)
    else:
        saved = SavedGuest.parse(kind, str(text or ""))
        if saved.settings and (kind == "vm" or "rootfs" in saved.settings):
            return saved
        reason = "it has no config that names its volumes"
    draft.warnings.append(f"what the backup holds is not known: {reason}")
    return None


async def usable_storages(
    api: AsyncApi, node: str, kind: GuestKind
) -> dict[str, NodeStorage] | None:
    """The roomiest first, or None if that cannot be read."""
    with suppress(*UNREADABLE):
        known = await storages(api, node, DISK_CONTENT[kind])
        # iSCSI offers the LUNs that it has, and can make none.
        making = (name for name, row in known.items() if not (row.type or "").startswith("iscsi"))
        return {name: known[name] for name in making if known[name].active is not False}
    return None


def lay_out(
    draft: AsyncDraft,
    saved: SavedGuest,
    present: Sequence[GuestVolume],
    usable: Mapping[str, object] | None,
    node: str,
    spare: str | None,
) -> Layout:
    """Each volume on its own storage. One whose storage is gone goes to `spare`, or blocks."""

    def is_usable(storage: str | None) -> bool:
        return storage is not None and (usable is None or storage in usable)

    homes = saved_guest.homes(saved, present)
    data = [each for each in saved.allocated if not each.is_cloud_init]
    homeless = [each for each in data if not is_usable(homes[each.key])]
    if homeless and spare is None:
        draft.give_up(
            "missing",
            f"{node} has no storage for {listed(homeless)} that this user sees: "
            "name one storage for all volumes",
        )
    # A cloud-init drive has no data, so one that has lost its storage may land on any.
    places = {key: str(home) for key, home in homes.items() if is_usable(home)}
    places |= {each.key: str(spare) for each in homeless}
    draft.warnings += [
        f"{each.key} goes to {places[each.key]}, not to {homes[each.key] or each.volid}"
        for each in homeless
    ]
    if saved.kind == "container":
        return storage_layout.for_container(saved, places)
    as_saved = all(is_usable(each.storage) for each in saved.allocated)
    layout = storage_layout.for_vm(saved, present, places, as_saved=as_saved)
    if layout is None and spare:
        return storage_layout.all_on(spare, saved)
    return layout or draft.give_up(
        "missing", f"{node} lacks a storage that the backup names: name one for all disks"
    )


async def check_room(
    draft: AsyncDraft,
    node: str,
    saved: SavedGuest,
    layout: Layout,
    freed: Sequence[GuestVolume] = (),
) -> None:
    fit = AsyncFit(draft, saved.kind, node)
    for volume in saved.allocated:
        fit.needed[layout.places[volume.key]] += volume.size or 0
    for volume in freed:
        fit.needed[str(volume.storage)] -= volume.size or 0
    for move in layout.moves:
        fit.needed[move.source] += move.size
    await fit.check_room()
    # Thin or not, a storage is not put at risk for a disk that only passes through it.
    for name in sorted({move.source for move in layout.moves}):
        storage = await fit.about(name)
        if storage.total and fit.needed[name] > (storage.avail or 0):
            keys = listed(move.key for move in layout.moves if move.source == name)
            draft.block(
                "capacity",
                f"{keys} would be restored to {name} and then moved, and {name} lacks the room: "
                "name one storage for all disks",
            )


async def foresee_refusals(
    draft: AsyncDraft, saved: SavedGuest | None, layout: Layout, *, start: bool, privileged: bool
) -> None:
    """`privileged` says that the guest which is overwritten is a privileged container."""
    api = draft.api
    for storage in layout.storages:
        await require(draft, "the restore", f"/storage/{storage}", "Datastore.AllocateSpace")
    if saved is None:
        return
    if saved.is_template and start:
        draft.block("template", "the backup is that of a template, which cannot be started")
    elif saved.is_template:
        draft.warnings.append("the backup is that of a template, so the guest becomes one")
    gains = saved.kind == "container" and not (privileged or saved.is_unprivileged)
    if gains:
        draft.warnings.append("the backup is that of a privileged container, and makes one")
    if saved.kind == "container":
        if sizeless := [each for each in saved.allocated if each.size is None]:
            draft.block("unsupported", f"the backup does not give the size of {listed(sizeless)}")
        if any(each.key == "rootfs" for each in saved.bind_mounts):
            draft.block("unsupported", "the backup's root is a folder or device of its node")
    if may_be_root(api):
        return
    if keys := saved.for_root_only:
        draft.block(
            "privilege",
            f"the backup uses a folder or device of the node ({listed(keys)}), "
            "so only root@pam can restore it, with a password and not with a token",
        )
    for path in saved.mappings:
        await require(draft, "the restore", path, "Mapping.Use")
    if raw := [key for key in saved.settings if key.startswith("lxc.")]:
        draft.warnings.append(f"the restore leaves out {listed(raw)}, which only root@pam may set")
    with suppress(*UNREADABLE):
        if saved.uses_a_bridge:
            held = Privileges(await api.access.permissions.get()).anywhere()
            if "SDN.Use" not in held:
                draft.block("privilege", "the restore needs SDN.Use on the backup's bridges")
        if gains and not await _is_8(api):
            await require(draft, "restoring a privileged container", "/", "Sys.Modify")


async def _is_8(api: AsyncApi) -> bool:
    return str((await api.version.get()).version).startswith("8.")


async def send_restore(
    api: AsyncApi,
    guest: GuestInfo,
    volid: str,
    layout: Layout,
    saved: SavedGuest | None,
    **how: Any,
) -> object:
    node = api.nodes(guest.node)
    how = {name: value or None for name, value in how.items()}
    if guest.kind == "vm":
        return await node.qemu.post(vmid=guest.vmid, archive=volid, storage=layout.storage, **how)
    how |= as_keywords("lxc_post", layout.settings)
    # The backup decides in any case. Said aloud, it shows that nothing privileged is made.
    how["unprivileged"] = (saved and saved.is_unprivileged) or None
    return await node.lxc.post(
        vmid=guest.vmid, ostemplate=volid, restore=True, storage=layout.storage, **how
    )


async def add_later_steps(draft: AsyncDraft, tracker: AsyncTracker, layout: Layout) -> None:
    """What the restore's own request cannot do."""

    def sending(move: Move) -> AsyncStepCall:
        return lambda api: (
            api.nodes(tracker.info.node)
            .qemu(tracker.info.vmid)
            .move_disk.post(disk=move.key, storage=move.target, format=move.format, delete=True)
        )

    for move in layout.moves:
        await draft.add(f"move {move.key} from {move.source} to {move.target}", sending(move))
    if layout.afterwards:
        keywords = as_keywords("lxc_config_put", layout.afterwards)
        await draft.add(
            f"set {listed(layout.afterwards)} again",
            lambda api: api.nodes(tracker.info.node).lxc(tracker.info.vmid).config.put(**keywords),
        )

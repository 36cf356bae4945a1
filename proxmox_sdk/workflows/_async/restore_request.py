"""Works out the request that restores a backup, with each volume on its own storage."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from proxmox_sdk.core.errors import NodeUnreachableError, ProxmoxError, UnexpectedReplyError
from proxmox_sdk.workflows import restore_rules
from proxmox_sdk.workflows._async.draft import AsyncDraft
from proxmox_sdk.workflows._async.fit import AsyncFit
from proxmox_sdk.workflows._async.foresight import may_be_root, require
from proxmox_sdk.workflows._async.placement import DISK_CONTENT, storages
from proxmox_sdk.workflows._async.tracker import AsyncTracker
from proxmox_sdk.workflows.config_keys import as_keywords
from proxmox_sdk.workflows.errors import UNREADABLE
from proxmox_sdk.workflows.guest_info import GuestInfo, GuestKind
from proxmox_sdk.workflows.guest_volumes import GuestVolume, is_true, listed
from proxmox_sdk.workflows.privileges import Privileges
from proxmox_sdk.workflows.restore_rules import SavedGuest
from proxmox_sdk.workflows.wording import quoted

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi
    from proxmox_sdk.models import NodeStorage


@dataclass(frozen=True)
class Layout:
    """Where a restore puts the volumes.

    Attributes:
        places: The storage of each volume, by key.
        storage: One storage for them all. Without it, a VM's go where the backup says.
        settings: A container's volumes one by one, where they go to several storages.
        afterwards: What is set once that restore is over.
    """

    places: Mapping[str, str]
    storage: str | None = None
    settings: Mapping[str, str] = field(default_factory=dict)
    afterwards: Mapping[str, str] = field(default_factory=dict)

    def __str__(self) -> str:
        if len(names := set(self.places.values())) > 1:
            return listed(f"{key} on {storage}" for key, storage in self.places.items())
        name = self.storage or next(iter(names), None)
        return f"storage {name}" if name else "with its storages as they were"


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
        return {name: row for name, row in known.items() if row.active is not False}
    return None


def all_on(storage: str, saved: SavedGuest | None) -> Layout:
    return Layout({each.key: storage for each in (saved.allocated if saved else ())}, storage)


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

    homes = restore_rules.homes(saved, present)
    data = [each for each in saved.allocated if not each.is_cloud_init]
    homeless = [each for each in data if not is_usable(homes[each.key])]
    if homeless and spare is None:
        draft.give_up(
            "missing",
            f"{node} has no storage for {listed(homeless)} that this user sees: "
            "name one storage for all volumes",
        )
    places = {key: str(home if is_usable(home) else spare) for key, home in homes.items()}
    if saved.kind == "container":
        layout = _for_container(saved, places)
    elif all(is_usable(each.storage) and each.storage == places[each.key] for each in data) and all(
        is_usable(each.storage) for each in saved.allocated
    ):
        layout = Layout({each.key: str(each.storage) for each in saved.allocated})
    elif len(names := {places[each.key] for each in data}) == 1:
        layout = all_on(names.pop(), saved)
    # Proxmox VE puts a VM's disks either where the backup says, or all on one storage.
    elif all(is_usable(each.storage) for each in saved.allocated):
        layout = Layout({each.key: str(each.storage) for each in saved.allocated})
    elif spare:
        layout = all_on(spare, saved)
    else:
        draft.give_up(
            "missing", f"{node} lacks a storage that the backup names: name one for all disks"
        )
    draft.warnings += [
        f"{each.key} goes to {layout.places[each.key]}, not to {homes[each.key] or each.volid}"
        for each in data
        if layout.places[each.key] != homes[each.key]
    ]
    return layout


def _for_container(saved: SavedGuest, places: Mapping[str, str]) -> Layout:
    if len(names := set(places.values())) == 1:
        return all_on(names.pop(), saved)
    settings = {v.key: restore_rules.as_new_mount(v, places[v.key]) for v in saved.allocated}
    # A bind mount in the request would be mounted while the archive is unpacked.
    afterwards = {each.key: saved.settings[each.key] for each in saved.bind_mounts}
    if afterwards and is_true(saved.settings.get("protection")):
        settings["protection"], afterwards["protection"] = "0", "1"
    return Layout(places, None, settings, afterwards)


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
    await fit.check_room()


async def foresee_refusals(
    draft: AsyncDraft, saved: SavedGuest | None, layout: Layout, *, start: bool, privileged: bool
) -> None:
    """`privileged` says that the guest which is overwritten is a privileged container."""
    api = draft.api
    for storage in sorted({*layout.places.values(), *filter(None, [layout.storage])}):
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


async def add_bind_mounts(draft: AsyncDraft, tracker: AsyncTracker, layout: Layout) -> None:
    if layout.afterwards:
        keywords = as_keywords("lxc_config_put", layout.afterwards)
        await draft.add(
            f"set {listed(layout.afterwards)} again",
            lambda api: api.nodes(tracker.info.node).lxc(tracker.info.vmid).config.put(**keywords),
        )

"""Clones a guest, and readies the copy."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any

from proxmox_sdk.core.errors import LockedError
from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows.engine.declaration import guest_job
from proxmox_sdk.workflows.engine.draft import AsyncAction, AsyncCarryOut, AsyncDraft
from proxmox_sdk.workflows.engine.guest_draft import AsyncGuestDraft
from proxmox_sdk.workflows.engine.job_facts import Help
from proxmox_sdk.workflows.engine.runner import AsyncRunner
from proxmox_sdk.workflows.guests.config import (
    GuestConfig,
    GuestState,
    boot_disk,
    drives,
    wire_text,
)
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.lookup import guest_api
from proxmox_sdk.workflows.guests.meaning import Changes, Settled, StoredConfig
from proxmox_sdk.workflows.guests.meaning.stored import CONFIG_OPERATIONS, applied
from proxmox_sdk.workflows.jobs.clone import wanted_changes
from proxmox_sdk.workflows.jobs.clone.route import Route, choose_route, copied
from proxmox_sdk.workflows.jobs.clone.settings_steps import add_settings
from proxmox_sdk.workflows.jobs.migrate.move_steps import send_migration, settle_migration
from proxmox_sdk.workflows.jobs.parameters import (
    Config,
    Cores,
    Description,
    DiskStorage,
    Gateway,
    GrownDisk,
    Ip,
    Memory,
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
from proxmox_sdk.workflows.new_guests.fit import AsyncFit, check_pool, growth
from proxmox_sdk.workflows.new_guests.requested_settings import NewSettings, disagree
from proxmox_sdk.workflows.phrases import Deed
from proxmox_sdk.workflows.preflight.known_snapshots import existing_snapshot
from proxmox_sdk.workflows.preflight.placement import online_node

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi
    from proxmox_sdk.workflows.guests.handle import AsyncGuest


_TURN_PATIENCE = 900.0


@guest_job(
    section="Make and change",
    operations=["*_clone_post"],
    privileges="VM.Clone, VM.Allocate, VM.Config.*, Datastore.AllocateSpace and SDN.Use",
    synonyms="copy, duplicate, deploy from template, provision",
    example="debian-12 db --ssh-key ~/.ssh/id_ed25519.pub --ip dhcp --start",
    tool="clone_guest",
)
async def clone(
    draft: AsyncGuestDraft,
    name: NewName,
    *,
    vmid: NewId = None,
    node: NewNode = None,
    storage: DiskStorage = None,
    full: Annotated[bool | None, Help("Copy disks, not link them.", flag="--full/--linked")] = None,
    snapshot: Annotated[str | None, Help("Copy this snapshot.", holds="snapshot")] = None,
    cores: Cores = None,
    memory: Memory = None,
    disk: GrownDisk = None,
    user: User = None,
    password: Password = None,
    ssh_keys: PublicKeys = None,
    vlan: Vlan = None,
    ip: Ip = None,
    gateway: Gateway = None,
    tags: Tags = None,
    pool: NewPool = None,
    description: Description = None,
    config: Config = None,
    start: Start = False,
    wait_for_address: WaitForAddress = False,
) -> AsyncCarryOut[AsyncGuest]:
    """Copy a template or guest, by default on its node.

    `user`, `password`, `ssh_keys` and `ip` go to a VM's cloud-init. A container takes `ip`.
    """
    name = inputs.guest_name(name)
    api, kind = draft.api, draft.subject.info.kind
    first = AsyncNewGuest(api, kind, name, vmid, start=start, wait_for_address=wait_for_address)
    # It holds the free id that the plan shows.
    new: AsyncNewGuest = draft.choices.setdefault("guest", first)
    address = inputs.address_settings(ip, gateway)
    keys = inputs.ssh_keys(ssh_keys)
    pool = None if pool is None else inputs.pool_name(pool)
    snapshot = snapshot and snapshot.strip()
    deed = Deed("clone", "cloned")
    state = await draft.look(deed)
    guest = state.info
    draft.summary = deed + f" {guest} as {new.label} on {node or guest.node}"
    original = await _source_config(draft, state, snapshot)
    stored = wire_text(original.to_dict())
    own = wanted_changes.edited(config, stored)
    asked = NewSettings(kind, CONFIG_OPERATIONS[kind], name, own)
    source = asked.holding(stored)
    hardware.state_general(asked, cores, memory, tags, description)
    has_card = "net0" in asked
    _state_address(draft, source, asked, address)
    _state_vlan(draft, source, asked, vlan, is_own=has_card)
    if kind == "vm":
        hardware.state_cloud_init(asked, user, password, keys, {})
        _add_cloud_init(draft, source, asked)
        if wait_for_address:
            _add_agent(draft, source, asked)
    elif user or password is not None or keys:
        draft.give_up("unsupported", "a container's clone keeps its users, password and keys")
    asked.check_parts()
    await check_pool(draft, pool)
    # The call that clones takes these, unless they are to be unset.
    asked.values.pop("name" if kind == "vm" else "hostname", None)
    notes = asked.values.pop("description") if asked.values.get("description") else None

    goal = guest.node if node is None else await online_node(draft, node)
    draft.summary = deed + f" {guest} as {new.label} on {goal}"
    fit = AsyncFit(draft, kind, goal)
    route = await choose_route(fit, guest, original, storage, full, snapshot)
    await new.add_creation(
        draft,
        route.node,
        f"make {new.label} as a {'full' if route.full else 'linked'} clone of {guest}",
        lambda api: _send_clone(api, guest, new.info, route, snapshot, pool, notes),
        _in_turn,
    )
    if route.node != goal:
        await draft.add(
            f"migrate {new.label} to {goal}",
            lambda api: send_migration(api, new.info, goal, route.goal_storage),
            settle=lambda runner: settle_migration(runner, new.info, goal),
        )

    homes = {each.key: str(route.home(each)) for each in copied(original)}
    expected = wanted_changes.expected(kind, stored, new.info.vmid, homes)
    wanted_changes.point_at_copies(kind, asked, stored, expected)
    boot = boot_disk(original)
    home = homes.get(boot.key) if boot else route.goal_storage or route.storage
    fresh = StoredConfig(kind, expected, is_new=guest.template)
    settled = await add_settings(fit, new, fresh, asked, home)
    await _add_resizes(fit, new, original, homes, settled, disk)
    draft.warnings += wanted_changes.surprises(guest, source, asked)
    await _check_result(fit, new, guest, source, settled.changes, start=start)
    await new.add_start(draft, goal)
    await new.check_rights(draft, pool)
    return new.for_handle()


async def _source_config(draft: AsyncDraft, state: GuestState, snapshot: str | None) -> GuestConfig:
    guest = state.info
    own = guest_api(draft.api, guest)
    if not (guest.kind == "container" and guest.lock == "disk"):  # see _in_turn
        draft.block_if_locked(guest)
    if snapshot is not None:
        await existing_snapshot(draft, guest, snapshot)
        return await own.config.get(snapshot=snapshot)
    if guest.template:
        return state.config
    # A config is read with its pending changes, which a clone does not get.
    before, current = wire_text(state.config.to_dict()), await own.config.get(current=True)
    now = wire_text(current.to_dict())
    differing = {key for key, _ in before.items() ^ now.items()} - {"digest", "lock"}
    if differing:
        keys = ", ".join(sorted(differing))
        draft.warnings.append(f"the clone does not get the pending change of {keys} of {guest}")
    return current


async def _send_clone(
    api: AsyncApi,
    source: GuestInfo,
    new: GuestInfo,
    route: Route,
    snapshot: str | None,
    pool: str | None,
    description: str | None,
) -> object:
    shared: dict[str, Any] = {
        "newid": new.vmid,
        "full": route.full,
        "storage": route.storage,
        "target": None if route.node == source.node else route.node,
        "snapname": snapshot,
        "pool": pool,
        "description": description,
    }
    node = api.nodes(source.node)
    if source.kind == "vm":
        return await node.qemu(source.vmid).clone.post(name=new.name, format=route.format, **shared)
    return await node.lxc(source.vmid).clone.post(hostname=new.name, **shared)


async def _in_turn(runner: AsyncRunner, action: AsyncAction) -> None:
    """A container is locked while it is being cloned, so its clones queue."""

    async def cloned() -> bool:
        try:
            await runner.perform(action)
        except LockedError as error:
            if "locked (disk)" in error.message and not runner.task:
                return False
            raise
        return True

    if not await runner.poll(cloned, _TURN_PATIENCE):
        raise LockedError("the container to clone is still locked (disk) by another job")


def _state_address(
    draft: AsyncDraft, source: NewSettings, asked: NewSettings, address: Mapping[str, str]
) -> None:
    if address and "net0" not in asked and "net0" not in source:
        if asked.kind == "container":
            draft.give_up("missing", f"{draft.guest} has no net0 to give an address")
        draft.warnings.append("ip takes effect only once the clone has a net0")
    wanted_changes.state_address(
        asked, source, "ipconfig0" if asked.kind == "vm" else "net0", address
    )


def _state_vlan(
    draft: AsyncDraft, source: NewSettings, asked: NewSettings, vlan: int | None, *, is_own: bool
) -> None:
    """`is_own` says that `config` has net0, whose tag the keyword must not contradict."""
    if vlan is None:
        return
    if "net0" not in asked and "net0" not in source:
        draft.give_up("missing", f"{draft.guest} has no net0 to put in a VLAN")
    if not is_own:
        asked.update("net0", (asked.parts("net0") or source.parts("net0")) | {"tag": None})
    hardware.state_card(asked, None, vlan, {})


def _add_cloud_init(draft: AsyncDraft, source: NewSettings, wanted: NewSettings) -> None:
    whole = source.values | wanted.values
    if hardware.wants_cloud_init(wanted.values) and not hardware.has_cloud_init(whole):
        added = hardware.cloud_init_drive(whole)
        wanted.values |= added
        draft.warnings.append(
            f"{draft.guest} has no cloud-init drive, so its clone gets one as {next(iter(added))}"
        )
    changed = {key: text for key, text in wanted.values.items() if text != source.values.get(key)}
    for problem in hardware.overridden_by_snippets(source.holding(whole), changed):
        draft.block("unsupported", problem)


def _add_agent(draft: AsyncDraft, source: NewSettings, wanted: NewSettings) -> None:
    """Proxmox VE asks a VM for its addresses only if the config turns its agent on."""
    if "agent" not in wanted and source.parts("agent").get("enabled") != "1":
        wanted.update("agent", source.parts("agent") | {"enabled": "1"})
        draft.warnings.append(
            f"{draft.guest} has its guest agent off, so its clone gets it turned on"
        )


async def _add_resizes(
    fit: AsyncFit,
    new: AsyncNewGuest,
    original: GuestConfig,
    homes: Mapping[str, str],
    settled: Settled,
    disk: float | str | None,
) -> None:
    """A larger size in `config` is only a label to Proxmox VE, so it takes a step of its own."""
    guest, boot = fit.draft.guest, boot_disk(original)
    sizes: dict[str, float | str] = {
        each.key: inputs.resize_text(each.grow_to) for each in settled.obstacles if each.grow_to
    }
    if disk is not None:
        if boot is None or settled.changes.get(boot.key, "") is None:
            fit.draft.give_up("missing", f"the clone of {guest} has no boot disk to grow")
        total = inputs.size_in_bytes(disk, grows=boot.size or 0)
        if boot.key in sizes and inputs.size_in_bytes(sizes[boot.key]) != total:
            disagree("disk", boot.key)
        sizes[boot.key] = disk
    has = {each.key: each.size for each in drives(original)}
    for key, wanted in sizes.items():
        size = growth(fit, f"{key} of {guest}", homes.get(key), has[key], wanted)
        await new.add_resize(fit.draft, fit.node, key, size)


async def _check_result(
    fit: AsyncFit,
    new: AsyncNewGuest,
    guest: GuestInfo,
    source: NewSettings,
    changes: Changes,
    *,
    start: bool,
) -> None:
    draft, clone = fit.draft, source.holding(applied(source.values, changes))
    await fit.check_room()
    # What stays as it was, on its source's node, is no worse off than the source.
    anew = start or fit.node != guest.node
    # A bridge that one node lists is not kept out of sight on another.
    moves = start and fit.node != guest.node
    listed = await AsyncFit(draft, guest.kind, guest.node).bridges() if moves else []
    cards = clone if fit.node != guest.node else source.holding(applied({}, changes))
    await fit.check_bridges(cards, required=listed)
    if anew or changes.keys() & {"cores", "memory", "sockets"}:
        await fit.check_size(clone, start=start)
    new.check_address(draft, clone)
    if not guest.template and (shared := wanted_changes.shared_addresses(source, clone)):
        problem = f"the clone has the address {', '.join(shared)}, as {guest} has: give it another"
        if start and guest.status != "stopped":
            draft.block("exists", problem)
        else:
            draft.warnings.append(problem)

"""Clones a guest, and readies the copy."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows.engine.declaration import guest_job
from proxmox_sdk.workflows.engine.draft import AsyncCarryOut
from proxmox_sdk.workflows.engine.guest_draft import AsyncGuestDraft
from proxmox_sdk.workflows.engine.job_facts import Help
from proxmox_sdk.workflows.guests.config import (
    boot_disk,
    wire_text,
)
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.meaning import Changes, StoredConfig
from proxmox_sdk.workflows.guests.meaning.stored import CONFIG_OPERATIONS, applied
from proxmox_sdk.workflows.jobs.clone import wanted_changes
from proxmox_sdk.workflows.jobs.clone.copy_step import in_turn, send_clone
from proxmox_sdk.workflows.jobs.clone.route import choose_route, copied
from proxmox_sdk.workflows.jobs.clone.settings_steps import add_resizes, add_settings
from proxmox_sdk.workflows.jobs.clone.source_settings import (
    add_agent,
    add_cloud_init,
    source_config,
    state_address,
    state_vlan,
)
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
from proxmox_sdk.workflows.new_guests.fit import AsyncFit, check_pool
from proxmox_sdk.workflows.new_guests.requested_settings import NewSettings
from proxmox_sdk.workflows.phrases import Deed
from proxmox_sdk.workflows.preflight.placement import online_node

if TYPE_CHECKING:
    from proxmox_sdk.workflows.guests.handle import AsyncGuest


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
    original = await source_config(draft, state, snapshot)
    stored = wire_text(original.to_dict())
    own = wanted_changes.edited(config, stored)
    asked = NewSettings(kind, CONFIG_OPERATIONS[kind], name, own)
    source = asked.holding(stored)
    hardware.state_general(asked, cores, memory, tags, description)
    has_card = "net0" in asked
    state_address(draft, source, asked, address)
    state_vlan(draft, source, asked, vlan, is_own=has_card)
    if kind == "vm":
        hardware.state_cloud_init(asked, user, password, keys, {})
        add_cloud_init(draft, source, asked)
        if wait_for_address:
            add_agent(draft, source, asked)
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
        lambda api: send_clone(api, guest, new.info, route, snapshot, pool, notes),
        in_turn,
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
    await add_resizes(fit, new, original, homes, settled, disk)
    draft.warnings += wanted_changes.surprises(guest, source, asked)
    await _check_result(fit, new, guest, source, settled.changes, start=start)
    await new.add_start(draft, goal)
    await new.check_rights(draft, pool)
    return new.for_handle()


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

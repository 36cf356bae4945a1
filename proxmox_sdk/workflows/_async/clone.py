"""The plan that clones a guest and readies the copy."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from proxmox_sdk.core.errors import LockedError
from proxmox_sdk.workflows import clone_config, inputs, new_config
from proxmox_sdk.workflows._async.clone_route import Route, choose_route
from proxmox_sdk.workflows._async.configure import send_config
from proxmox_sdk.workflows._async.draft import AsyncAction, AsyncDraft
from proxmox_sdk.workflows._async.fit import AsyncFit, check_pool
from proxmox_sdk.workflows._async.guest_plans import AsyncGuestPlans
from proxmox_sdk.workflows._async.lookup import guest_api
from proxmox_sdk.workflows._async.migrate import send_migration, settle_migration
from proxmox_sdk.workflows._async.new_guest import AsyncNewGuest, check_keys, growth
from proxmox_sdk.workflows._async.placement import online_node
from proxmox_sdk.workflows._async.plan import AsyncPlan
from proxmox_sdk.workflows._async.runner import AsyncRunner
from proxmox_sdk.workflows._async.snapshots import existing_snapshot
from proxmox_sdk.workflows.guest_config import GuestConfig, GuestState, boot_disk, wire_text
from proxmox_sdk.workflows.guest_info import GuestInfo
from proxmox_sdk.workflows.inputs import SshKeys
from proxmox_sdk.workflows.new_settings import NewSettings, numbered

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi
    from proxmox_sdk.workflows._async.guest import AsyncGuest

_TURN_PATIENCE = 900.0
_OPERATIONS = {"vm": "qemu_config_post", "container": "lxc_config_put"}


class AsyncClonePlans(AsyncGuestPlans):
    async def clone(
        self,
        name: str,
        *,
        vmid: int | None = None,
        node: str | None = None,
        storage: str | None = None,
        full: bool | None = None,
        snapshot: str | None = None,
        cores: int | None = None,
        memory: int | None = None,
        disk: float | str | None = None,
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
        api, kind = self._tracker.api, self._tracker.info.kind
        new = AsyncNewGuest(api, kind, name, vmid, start=start, wait_for_address=wait_for_address)
        asked = NewSettings(_OPERATIONS[kind], name, config)
        new_config.state_general(asked, cores, memory, tags, description)
        address = inputs.address_settings(ip, gateway)
        if kind == "vm":
            new_config.state_cloud_init(asked, user, password, ssh_keys, {})
        asked.check_parts()
        # The call that clones takes these, unless they are to be unset.
        asked.values.pop("name" if kind == "vm" else "hostname", None)
        notes = asked.values.pop("description") if asked.values.get("description") else None
        pool = None if pool is None else inputs.pool_name(pool)
        snapshot = snapshot and snapshot.strip()

        async def fill(draft: AsyncDraft, state: GuestState) -> None:
            guest = state.info
            draft.summary = f"clone {guest} as {new.label} on {node or guest.node}"
            if kind == "container" and (user or password is not None or ssh_keys):
                draft.give_up(
                    "unsupported", "a container's clone keeps its users, password and keys"
                )
            original = await _source_config(draft, state, snapshot)
            check_keys(draft, asked)
            await check_pool(draft, pool)
            goal = guest.node if node is None else await online_node(draft, node)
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
            source, wanted = asked.holding(wire_text(original.to_dict())), asked.copy()
            boot = boot_disk(original)
            home = route.home(boot) if boot else route.goal_storage or route.storage
            if address and "net0" not in wanted and "net0" not in source:
                if kind == "container":
                    draft.give_up("missing", f"{guest} has no net0 to give an address")
                draft.warnings.append("ip takes effect only once the clone has a net0")
            key = "ipconfig0" if kind == "vm" else "net0"
            clone_config.state_address(wanted, source, key, address)
            if kind == "vm":
                _add_cloud_init(draft, source, wanted)
                if wait_for_address:
                    _add_agent(draft, source, wanted)
            changes = await _add_settings(fit, new, source, wanted, home)
            if disk is not None:
                if boot is None:
                    draft.give_up("missing", f"{guest} has no disk to grow")
                size = growth(fit, f"{boot.key} of {guest}", home, boot.size, disk)
                await new.add_resize(draft, goal, boot.key, size)
            draft.warnings += clone_config.surprises(guest, source, wanted)
            await _check_result(fit, new, guest, source, changes, start=start)
            await new.add_start(draft, goal)
            await new.check_rights(draft, pool)

        return await self._plan_for(new.for_handle(), "clone", fill)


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


def _add_cloud_init(draft: AsyncDraft, source: NewSettings, wanted: NewSettings) -> None:
    whole = source.values | wanted.values
    if new_config.wants_cloud_init(wanted.values) and not new_config.has_cloud_init(whole):
        added = new_config.cloud_init_drive(whole)
        wanted.values |= added
        draft.warnings.append(
            f"{draft.guest} has no cloud-init drive, so its clone gets one as {next(iter(added))}"
        )
    # A snippet takes the place of all that Proxmox VE would write into its part.
    snippets = source.holding(whole).parts("cicustom")
    parts = {"user": ("ciuser", "cipassword", "sshkeys"), "network": ("ipconfig",)}
    for part, families in parts.items():
        if part in snippets and (keys := numbered(wanted.values, *families)):
            draft.block(
                "unsupported",
                f"{', '.join(keys)} would have no effect beside the {part} snippet of cicustom: "
                "change the snippet, or unset it with config={'cicustom': ''}",
            )


def _add_agent(draft: AsyncDraft, source: NewSettings, wanted: NewSettings) -> None:
    """Proxmox VE asks a VM for its addresses only if the config turns its agent on."""
    if "agent" not in wanted and source.parts("agent").get("enabled") != "1":
        wanted.update("agent", source.parts("agent") | {"enabled": "1"})
        draft.warnings.append(
            f"{draft.guest} has its guest agent off, so its clone gets it turned on"
        )


async def _add_settings(
    fit: AsyncFit, new: AsyncNewGuest, source: NewSettings, wanted: NewSettings, home: str | None
) -> NewSettings:
    await fit.check_isos(wanted)
    await fit.place_volumes(wanted, home)
    values = {key: text for key, text in wanted.values.items() if text}
    unset = [key for key, text in wanted.values.items() if not text and key in source]
    if keys := [*values, *unset]:
        await fit.draft.add(
            f"set {', '.join(keys)} of {new.label}",
            lambda api: send_config(api, replace(new.info, node=fit.node), values, delete=unset),
        )
    return wanted


async def _check_result(
    fit: AsyncFit,
    new: AsyncNewGuest,
    guest: GuestInfo,
    source: NewSettings,
    changes: NewSettings,
    *,
    start: bool,
) -> None:
    draft = fit.draft
    clone = source.holding(
        {k: text for k, text in (source.values | changes.values).items() if text}
    )
    await fit.check_room()
    # A card that stays as it was on its source's node has its bridge as far as the source has.
    moved = fit.node != guest.node or start
    await fit.check_bridges(clone if moved else changes, must=start)
    if start or fit.node != guest.node or changes.values:
        await fit.check_size(clone, start=start)
    new.check_address(draft, clone)
    if not guest.template and (shared := clone_config.shared_addresses(source, clone)):
        problem = f"the clone has the address {', '.join(shared)}, as {guest} has: give it another"
        if start and guest.status != "stopped":
            draft.block("exists", problem)
        else:
            draft.warnings.append(problem)

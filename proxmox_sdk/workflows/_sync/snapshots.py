# Generated from proxmox_sdk/workflows/_async/snapshots.py by `python -m codegen generate`. Do not edit.
"""Plans that take, roll back to and delete snapshots."""

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows._sync.draft import Draft
from proxmox_sdk.workflows._sync.guest_plans import GuestPlans
from proxmox_sdk.workflows._sync.lookup import guest_api
from proxmox_sdk.workflows._sync.plan import Plan
from proxmox_sdk.workflows._sync.runner import Runner
from proxmox_sdk.workflows.guest_config import GuestState
from proxmox_sdk.workflows.guest_details import Snapshot
from proxmox_sdk.workflows.guest_info import GuestInfo
from proxmox_sdk.workflows.matching import suggestion
from proxmox_sdk.workflows.results import JobResult

if TYPE_CHECKING:
    from proxmox_sdk.api._sync import Api


def list_snapshots(api: Api, guest: GuestInfo) -> list[Snapshot]:
    snapshots = [
        Snapshot(
            name=row.name,
            description=(row.description or "").rstrip("\n"),
            created=row.snaptime or None,
            parent=row.parent,
            includes_memory=bool(getattr(row, "vmstate", False)),
        )
        for row in guest_api(api, guest).snapshot.get()
        if row.name and row.name != "current"
    ]
    return sorted(snapshots, key=lambda snapshot: snapshot.created or 0)


def existing_snapshot(draft: Draft, guest: GuestInfo, name: str) -> Snapshot:
    snapshots = {each.name: each for each in list_snapshots(draft.api, guest)}
    if name not in snapshots:
        draft.give_up("missing", f"{guest} has no snapshot {name!r}.{suggestion(name, snapshots)}")
    return snapshots[name]


class SnapshotPlans(GuestPlans):
    def snapshot(
        self,
        name: str,
        *,
        description: str | None = None,
        memory: bool = False,
    ) -> Plan[JobResult]:
        name = inputs.snapshot_name(name)

        def fill(draft: Draft, state: GuestState) -> None:
            guest = state.info
            draft.block_if_locked(guest)
            if guest.template:
                draft.block("template", f"{guest} is a template, which cannot have snapshots")
            if any(each.name == name for each in list_snapshots(draft.api, guest)):
                draft.block("exists", f"{guest} already has a snapshot {name!r}")
            if memory and (guest.kind == "container" or state.stopped):
                draft.warnings.append("only a running VM's snapshot can include memory")

            def send(api: Api) -> object:
                node = api.nodes(guest.node)
                if guest.kind == "container":
                    snapshots = node.lxc(guest.vmid).snapshot
                    return snapshots.post(snapname=name, description=description)
                return node.qemu(guest.vmid).snapshot.post(
                    snapname=name, description=description, vmstate=memory or None
                )

            draft.add(f"take snapshot {name} of {guest}", send)

        return self._plan(f"take snapshot {name} of", fill)

    def rollback(self, name: str, *, start: bool = False) -> Plan[JobResult]:
        name = name.strip()

        def fill(draft: Draft, state: GuestState) -> None:
            guest = state.info
            draft.block_if_locked(guest)
            snapshot = existing_snapshot(draft, guest, name)
            draft.summary = f"roll {guest} on {guest.node} back to snapshot {name}"
            if not (state.stopped or start or snapshot.includes_memory or state.ha_managed):
                draft.warnings.append(f"the rollback stops {guest} and leaves it stopped")

            def settle(runner: Runner) -> None:
                if start:
                    runner.until("be running", lambda now: now.status == "running")

            draft.add(
                f"roll {guest} back to snapshot {name}",
                lambda api: guest_api(api, guest).snapshot(name).rollback.post(start=start or None),
                settle=settle,
            )

        return self._plan("roll back", fill)

    def delete_snapshot(self, name: str) -> Plan[JobResult]:
        name = name.strip()

        def fill(draft: Draft, state: GuestState) -> None:
            guest = state.info
            draft.block_if_locked(guest)
            existing_snapshot(draft, guest, name)
            draft.add(
                f"delete snapshot {name} of {guest}",
                lambda api: guest_api(api, guest).snapshot(name).delete(),
            )

        return self._plan(f"delete snapshot {name} of", fill)

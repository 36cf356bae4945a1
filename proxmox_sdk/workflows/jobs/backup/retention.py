"""What a storage's retention rules mean for one more backup of a guest."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from proxmox_sdk.core.spelling import giving
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.engine.runner import AsyncRunner
from proxmox_sdk.workflows.guests.disks import listed
from proxmox_sdk.workflows.guests.info import GuestInfo, api_type
from proxmox_sdk.workflows.jobs.backup import vzdump
from proxmox_sdk.workflows.preflight import foresight
from proxmox_sdk.workflows.volumes import Volume, is_of_other_kind

# Without a limit on the storage, this holds for whoever lacks Datastore.Allocate on it.
_USUAL_PROTECTED_LIMIT = 5


class AsyncRetention:
    def __init__(self, draft: AsyncDraft, guest: GuestInfo, storage: str) -> None:
        self._draft, self._guest, self._storage = draft, guest, storage
        self._node = draft.api.nodes(guest.node)
        self._may_go: list[str] = []

    async def foresee(self, *, protected: bool, prune: bool) -> None:
        """Block a backup that would be refused, and name those that pruning deletes."""
        draft, guest, storage = self._draft, self._guest, self._storage
        with foresight.checking(draft, f"the retention on {storage}"):
            # These are the storage's rules or, where it has none, the node's.
            defaults = await self._node.vzdump.defaults.get(storage=storage)
            counts = vzdump.kept(defaults.prune_backups)
            protected = protected or bool(defaults.protected)
            if prune and not counts:
                draft.warnings.append(f"{storage} keeps all backups, so none is pruned")
            if not (counts or protected):
                return
            backups = await self._backups()
            plain = [volid for volid, is_protected in backups.items() if not is_protected]
            if protected:
                await self._check_protected(len(backups) - len(plain))
            if prune and counts:
                await self._name_pruned(plain, counts, takes_a_place=not protected)
            elif not protected and len(plain) >= sum(counts.values()):
                draft.block(
                    "capacity",
                    f"{guest} has {len(plain)} backups on {storage}, which keeps no more "
                    f"({vzdump.as_retention(counts)}): name that storage and "
                    f"{giving('prune')} to prune "
                    "the older ones, or name another",
                )

    def report(self, runner: AsyncRunner, now: Sequence[Volume]) -> None:
        left = {each.volid for each in now}
        if gone := [volid for volid in self._may_go if volid not in left]:
            runner.warn(f"pruning also deleted {listed(gone)}")

    async def _backups(self) -> dict[str, bool]:
        """Whether each is protected."""
        guest = self._guest
        content = self._node.storage(self._storage).content
        return {
            row.volid: bool(row.protected)
            for row in await content.get(content="backup", vmid=guest.vmid)
            if row.volid and not is_of_other_kind(Volume(row.volid, guest.node), guest.kind)
        }

    async def _check_protected(self, count: int) -> None:
        api, storage = self._draft.api, self._storage
        settings = (await foresight.storage_settings(api)).get(storage)
        limit = settings.max_protected_backups if settings else -1
        if limit is None:
            is_limited = await foresight.lacks(api, f"/storage/{storage}", "Datastore.Allocate")
            limit = _USUAL_PROTECTED_LIMIT if is_limited else -1
        if 0 <= limit <= count:
            self._draft.block(
                "capacity",
                f"{self._guest} has {count} protected backups on {storage}, which allows {limit}",
            )

    async def _name_pruned(
        self, plain: list[str], counts: Mapping[str, int], *, takes_a_place: bool
    ) -> None:
        self._may_go = plain
        rest = dict(counts)
        if takes_a_place and "keep-last" in rest:
            rest["keep-last"] -= 1
        doomed = plain
        if rules := vzdump.as_retention(rest):
            marks = await self._node.storage(self._storage).prunebackups.get(
                vmid=self._guest.vmid,
                type=api_type(self._guest),
                prune_backups=rules,
            )
            doomed = [row.volid for row in marks if row.mark == "remove" and row.volid]
        self._may_go = [volid for volid in plain if volid not in doomed]
        policy = f"pruning to {vzdump.as_retention(counts)}"
        if takes_a_place and counts.keys() != {"keep-last"} and plain:
            # Which periods the new backup fills depends on the node's clock.
            named = f"; as they stand, that is {listed(doomed)}" if doomed else ""
            self._draft.warnings.append(f"{policy} deletes what it no longer keeps{named}")
        elif doomed:
            self._draft.warnings.append(f"{policy} deletes {listed(doomed)}")

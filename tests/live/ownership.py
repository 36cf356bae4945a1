"""What on a host is the suite's own, and how that is removed."""

import time
from functools import partial
from urllib.parse import quote

from proxmox_sdk import ProxmoxError
from tests.live.guests import OwnGuest
from tests.live.raw import TaskFailed

_ATTEMPTS = 4


class RangeTaken(Exception):
    pass


class Ownership:
    """Everything that the suite makes has a name, or notes, that begin with `mark`.

    The mark holds the range, so runs with different ranges leave each other alone.
    """

    def __init__(self, raw, equipment, vmids):
        self.raw, self.equipment, self.vmids = raw, equipment, vmids
        self.mark = f"sdk-live-{vmids[0]}-{vmids[-1]}"

    def is_marked(self, text):
        return f"{text}-".startswith(f"{self.mark}-")

    def take_over(self):
        """Remove what a killed run has left, unless an id of the range is another's."""
        guests = {vmid: row for vmid, row in self.raw.listing().items() if vmid in self.vmids}
        own = {vmid for vmid, row in guests.items() if self.is_marked(_name(self._config(row)))}
        foreign = [f"the guest {vmid}" for vmid in guests.keys() - own]
        for _, row in self._volumes():
            is_own = int(row.get("vmid") or 0) in own
            if row["content"] == "backup":
                is_own = self.is_marked(row.get("notes", "").strip())
            if int(row.get("vmid") or 0) in self.vmids and not is_own:
                foreign.append(row["volid"])
        foreign += [f"the HA resource {sid}" for id, sid in self._ha().items() if id not in own]
        if foreign:
            raise RangeTaken(
                f"the ids {self.vmids[0]}-{self.vmids[-1]} are not free, so nothing was changed. "
                f"Not the suite's own: {', '.join(sorted(foreign))}"
            )
        self.remove(own, everything_else=True)

    def remove(self, vmids, *, everything_else=False):
        """Remove these guests. One failure does not keep the rest from going."""
        assert all(vmid in self.vmids for vmid in vmids)
        configs = {id: self._config(row) for id, row in self.raw.listing().items() if id in vmids}
        # Another client can take an id that was only reserved. A half-made guest has no name.
        taken = {id for id, each in configs.items() if not self.is_marked(_name(each) or self.mark)}
        # A linked clone has to go before its template, which the listing is slow to show as one.
        guests = sorted(configs.keys() - taken, key=lambda id: int(configs[id].get("template", 0)))
        chores = [partial(self._destroy, vmid) for vmid in guests]
        if everything_else:
            chores += [partial(self._remove_volumes, vmids - taken), self._remove_pools]
        failures = [error for chore in chores if (error := _persist(chore))]
        if taken:
            failures.append(RangeTaken(f"left alone, as their names lack the mark: {taken}"))
        if failures:
            raise ExceptionGroup(f"could not remove all that is marked {self.mark}", failures)

    def _config(self, row):
        return self.raw.get("/nodes/{node}/{type}/{vmid}/config".format_map(row))

    def _ha(self):
        sids = [row["sid"] for row in self.raw.get("/cluster/ha/resources")]
        return {int(sid[3:]): sid for sid in sids if int(sid[3:]) in self.vmids}

    def _destroy(self, vmid):
        guest = OwnGuest(self.raw, vmid, f"guest {vmid}")
        if not guest.exists:
            return
        if sid := self._ha().get(vmid):
            self.raw.change("DELETE", f"/cluster/ha/resources/{sid}")
        if guest.status != "stopped":
            guest.change("POST", "status/stop", {"overrule-shutdown": 1})
        if guest.config().get("protection") == "1":
            guest.set(protection=0)
        self.raw.change("DELETE", guest.path, {"purge": 1, "destroy-unreferenced-disks": 1})

    def _volumes(self):
        seen = set()
        for node in self.equipment.nodes:
            for storage in self.equipment.storages_on(node):
                name = storage["storage"]
                if not (storage.get("shared") and name in seen):
                    seen.add(name)
                    path = f"/nodes/{node}/storage/{name}/content"
                    yield from ((path, row) for row in self.raw.content(node, name))

    def _remove_volumes(self, vmids):
        alive = self.raw.listing()
        for path, row in list(self._volumes()):
            vmid = int(row.get("vmid") or 0)
            if row["content"] == "backup":
                is_marked = self.is_marked(row.get("notes", "").strip())
                is_own = vmid in vmids or (vmid in self.vmids and is_marked)
            elif row["content"] in ("iso", "import"):
                is_own = self.is_marked(row["volid"].rpartition("/")[2])
            else:
                is_own = vmid in vmids and vmid not in alive
            if is_own:
                item = f"{path}/{quote(row['volid'], safe='')}"
                if row.get("protected"):
                    self.raw.change("PUT", item, {"protected": 0})
                self.raw.change("DELETE", item)

    def _remove_pools(self):
        pools = [row["poolid"] for row in self.raw.get("/pools") if self.is_marked(row["poolid"])]
        for pool in sorted(pools, reverse=True):
            self.raw.change("DELETE", "/pools", {"poolid": pool})


def _name(config):
    return config.get("name") or config.get("hostname", "")


def _persist(chore):
    """A task of a failed scenario can hold its guest's lock a while longer."""
    for attempt in range(_ATTEMPTS):
        time.sleep(5 * attempt)
        try:
            return chore()
        except (ProxmoxError, TaskFailed, TimeoutError) as error:
            last = error
    return last

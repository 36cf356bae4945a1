"""The whole cluster, and the look-ups that fail as Proxmox VE's do."""

import itertools
import time
from dataclasses import dataclass, field
from typing import Any

from proxmox_sdk.testing.refusals import Refusal
from proxmox_sdk.testing.state.access import ROLES, Account
from proxmox_sdk.testing.state.agent import Agent
from proxmox_sdk.testing.state.firewall_rules import Firewall
from proxmox_sdk.testing.state.guest import Guest
from proxmox_sdk.testing.state.storage import File, Storage
from proxmox_sdk.testing.state.tasks import Tasks
from proxmox_sdk.testing.state.text import DAY

CLUSTER_NAME = "demo"
BRIDGES = ("vmbr0", "vmbr1")


@dataclass(slots=True)
class Node:
    name: str
    number: int
    cores: int
    memory: int
    memory_used: float
    certificate_ends: int
    online: bool = True
    votes: int = 1
    booted: float = field(default_factory=lambda: time.time() - 41 * DAY)

    @property
    def ip(self) -> str:
        # A range that is reserved for documentation, so that nothing real is ever dialled.
        return f"192.0.2.{(10 + self.number) % 256}"


@dataclass(slots=True)
class Pool:
    comment: str | None = None
    storages: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Replication:
    vmid: int
    number: int
    target: str
    error: str | None


@dataclass(slots=True)
class Ceph:
    health: str
    checks: dict[str, str]


class World:
    def __init__(self, task_seconds: float) -> None:
        self.nodes: dict[str, Node] = {}
        self.guests: dict[int, Guest] = {}
        self.storages: dict[str, Storage] = {}
        self.pools: dict[str, Pool] = {}
        self.accounts: dict[str, Account] = {}
        self.roles = dict(ROLES)
        self.tickets: dict[str, tuple[Account, str, float]] = {}
        self.backup_jobs: dict[str, dict[str, Any]] = {}
        self.replications: list[Replication] = []
        self.ha_rules: dict[str, dict[str, Any]] = {}
        self.ha_failback: dict[str, bool] = {}
        self.firewall = Firewall()
        self.security_groups: dict[str, Firewall] = {}
        self.downloads: dict[str, bytes] = {}
        self.stale_reports: dict[int, dict[str, object]] | None = None
        # Each line's time, node, user and text. Those about tasks are made from the tasks.
        self.log: list[tuple[int, str, str, str]] = []
        self.ceph: Ceph | None = None
        self.reboot_seconds: float | None = None
        self.tasks = Tasks(task_seconds)
        self.agent = Agent()
        self._serials = itertools.count(1)
        self._lowest_free_id = 100

    @property
    def quorate(self) -> bool:
        votes = [(node.votes, node.online) for node in self.nodes.values()]
        return 2 * sum(count for count, is_up in votes if is_up) > sum(count for count, _ in votes)

    @property
    def entry_node(self) -> Node | None:
        """The node that the client talks to: the first that is up."""
        return next((node for node in self.nodes.values() if node.online), None)

    def new_mac(self) -> str:
        # An odd factor scatters the serials without ever repeating one.
        return "BC:24:11:" + (next(self._serials) * 0x9E3779 % 2**24).to_bytes(3).hex(":").upper()

    def new_uuid(self) -> str:
        serial = next(self._serials)
        return f"{serial * 0x9E3779B1 % 2**32:08x}-6d1e-4a70-9c3b-{serial:012x}"

    def free_id(self) -> int:
        while self._lowest_free_id in self.guests:
            self._lowest_free_id += 1
        return self._lowest_free_id

    def check_unused(self, vmid: int, prefix: str = "") -> None:
        if other := self.guests.get(vmid):
            raise Refusal(f"{prefix}{other} already exists on node '{other.node}'")

    def remove_guest(self, guest: Guest) -> None:
        if self.guests.get(guest.vmid) is guest:
            del self.guests[guest.vmid]
            self._lowest_free_id = min(self._lowest_free_id, guest.vmid)

    def guest_on(self, node: str, kind: str, vmid: int) -> Guest:
        guest = self.guests.get(vmid)
        if guest is None or (guest.node, guest.kind) != (node, kind):
            folder = "qemu-server" if kind == "qemu" else "lxc"
            raise Refusal(f"Configuration file 'nodes/{node}/{folder}/{vmid}.conf' does not exist")
        return guest

    def storage(self, name: str, node: str | None = None) -> Storage:
        """The storage of this name, or the one that holds this volume."""
        name = name.partition(":")[0]
        if name not in self.storages:
            raise Refusal(f"storage '{name}' does not exist")
        if node and not self.storages[name].is_on(node):
            raise Refusal(f"storage '{name}' is not available on node '{node}'")
        return self.storages[name]

    def file(self, volid: str, node: str) -> File:
        files = self.storage(volid, node).activate(node).files
        if volid not in files:
            raise Refusal(f"volume '{volid}' does not exist")
        return files[volid]

    def pool(self, name: str) -> Pool:
        if name not in self.pools:
            raise Refusal(f"pool '{name}' does not exist")
        return self.pools[name]

    def privileges(self, account: Account, path: str) -> frozenset[str]:
        top, _, name = path[1:].partition("/")
        if top == "vms" and name.isdecimal() and (guest := self.guests.get(int(name))):
            return account.privileges(path, guest.pool)
        held = account.privileges(path)
        for pool in self.pools if top == "storage" else ():
            if name in self.pools[pool].storages:
                held |= account.privileges(path, pool)
        return held

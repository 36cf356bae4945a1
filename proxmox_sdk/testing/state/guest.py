"""A VM or container, and the copies of one that snapshots and backups keep."""

import hashlib
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from proxmox_sdk.testing.refusals import Refusal
from proxmox_sdk.testing.state.firewall_rules import Firewall
from proxmox_sdk.testing.state.text import MIB, is_on, properties

Config = dict[str, str | int]

NOUNS = {"qemu": "VM", "lxc": "CT"}


@dataclass(slots=True)
class Contents:
    """A guest as it was at one moment."""

    kind: str
    config: Config
    disks: dict[str, int]
    files: dict[str, bytes]
    has_agent: bool


@dataclass(slots=True)
class Snapshot:
    contents: Contents
    time: int
    description: str
    parent: str | None
    with_memory: bool


@dataclass(slots=True)
class HaService:
    requested: str
    state: str


@dataclass(slots=True)
class Load:
    """Shares of its cores and memory. `peak` is the CPU's in its busiest minute of a sample."""

    cpu: float
    memory: float
    peak: float
    has_balloon: bool


@dataclass(slots=True, eq=False)
class Guest:
    """
    Attributes:
        kind: `qemu` or `lxc`.
        pending: Changes that wait for a restart; `None` is a deletion.
        disks: The size of each volume that the guest owns, attached or not.
        has_agent: Whether the system on its disks runs a guest agent.
        typed: What has been typed into its consoles.
        shells: What runs on each of them, and `console_tickets` who waits behind each ticket.
    """

    vmid: int
    kind: str
    node: str
    config: Config
    status: str = "stopped"
    started: float = 0
    pool: str | None = None
    ha: HaService | None = None
    firewall: Firewall | None = None
    load: Load | None = None
    has_agent: bool = False
    checkpointed: bool = False
    pending: dict[str, str | int | None] = field(default_factory=dict)
    disks: dict[str, int] = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)
    snapshots: dict[str, Snapshot] = field(default_factory=dict)
    typed: str = ""
    shells: dict[str, Any] = field(default_factory=dict)
    console_tickets: dict[str, Any] = field(default_factory=dict)

    def __str__(self) -> str:
        return f"{NOUNS[self.kind]} {self.vmid}"

    @property
    def is_vm(self) -> bool:
        return self.kind == "qemu"

    @property
    def is_up(self) -> bool:
        return self.status != "stopped"

    @property
    def is_template(self) -> bool:
        return bool(self.config.get("template"))

    @property
    def name(self) -> str:
        if self.is_vm:
            return str(self.config.get("name", self))
        return str(self.config.get("hostname", f"CT{self.vmid}"))

    @property
    def sid(self) -> str:
        return f"{'vm' if self.is_vm else 'ct'}:{self.vmid}"

    @property
    def cpus(self) -> int:
        return int(self.config.get("cores", 1)) * int(self.config.get("sockets", 1))

    @property
    def memory(self) -> int:
        text = str(self.config.get("memory", 512))
        return int(text if text.isdigit() else properties(text, "current")["current"]) * MIB

    @property
    def wants_agent(self) -> bool:
        return is_on(properties(self.config.get("agent", 0), "enabled").get("enabled"))

    @property
    def digest(self) -> str:
        whole = (sorted(self.config.items()), sorted(self.pending.items()), [*self.snapshots])
        return hashlib.sha1(repr(whole).encode(), usedforsecurity=False).hexdigest()

    def contents(self) -> Contents:
        config = {key: value for key, value in self.config.items() if key not in ("lock", "parent")}
        return Contents(self.kind, config, dict(self.disks), dict(self.files), self.has_agent)

    def take_snapshot(self, name: str, when: float, description: str, with_memory: bool) -> None:
        contents, parent = self.contents(), self.config.get("parent")
        contents.config.pop("description", None)
        parent = None if parent is None else str(parent)
        self.snapshots[name] = Snapshot(contents, int(when), description, parent, with_memory)
        self.config["parent"] = name

    def power_on(self) -> None:
        self.status, self.started, self.checkpointed = "running", time.time(), False

    def check_lock(self, *but: str) -> None:
        lock = self.config.get("lock")
        if lock and lock not in but:
            raise Refusal(f"{NOUNS[self.kind]} is locked ({lock})")

    def check_protection(self, action: str) -> None:
        if self.config.get("protection"):
            raise Refusal(f"{action} - protection mode enabled")

    def check_digest(self, digest: str | None) -> None:
        if digest and digest != self.digest:
            raise Refusal(
                "checksum mismatch (file change by other user?)"
                if self.is_vm
                else "detected modified configuration - file changed by other user? Try again."
            )

    @contextmanager
    def locked(self, reason: str) -> Iterator[None]:
        self.check_lock()
        self.config["lock"] = reason
        try:
            yield
        finally:
            self.config.pop("lock", None)

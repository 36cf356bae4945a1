"""What a host has for the scenarios. Asking for something that it lacks skips the scenario."""

from functools import cached_property

import pytest

from tests.live.raw import options
from tests.live.variables import PREFIX

DIRECTORIES = ("dir", "nfs", "cifs")
WITH_SNAPSHOTS = ("lvmthin", "zfspool", "rbd", "btrfs")


class Equipment:
    def __init__(self, raw, variables):
        self.raw, self.variables = raw, variables
        self._storages = {}

    @cached_property
    def nodes(self):
        """The nodes that are online, from the one where guests are made."""
        rows = [row for row in self.raw.get("/cluster/status") if row["type"] == "node"]
        online = sorted((not row.get("local"), row["name"]) for row in rows if row.get("online"))
        names, first = [name for _, name in online], self.variables.node
        if first and first not in names:
            raise ValueError(f"{PREFIX}NODE is {first!r}, but the online nodes are {names}")
        return sorted(names, key=lambda name: name != first)

    @property
    def node(self):
        return self.nodes[0]

    @property
    def other_node(self):
        return _first(self.nodes[1:], "a second node")

    def storages_on(self, node):
        if node not in self._storages:
            rows = self.raw.get(f"/nodes/{node}/storage", enabled=1)
            self._storages[node] = [row for row in rows if row.get("active")]
        return self._storages[node]

    def storage(self, content, *, types=None, shared=None, snapshots=False, nodes=None, but=None):
        """A storage that all of `nodes` have. Local ones come first, and then the roomiest."""
        if snapshots:
            types = WITH_SNAPSHOTS + (DIRECTORIES if content == "images" else ())
        first, *others = (self.storages_on(node) for node in nodes or [self.node])
        fitting = [
            row
            for row in first
            if content in row["content"].split(",")
            and row["storage"] in (self.variables.storages or [row["storage"]])
            and row["storage"] != but
            and row["type"] in (types or [row["type"]])
            and row["type"] != "pbs"
            and shared in (None, bool(row.get("shared")))
            and all(row["storage"] in (each["storage"] for each in rows) for rows in others)
        ]
        fitting.sort(key=lambda row: (row.get("shared", 0), -(row["avail"] >> 33), row["storage"]))
        kind = {None: "", True: "shared ", False: "local "}[shared]
        wanted = f"{'another' if but else 'a'} {kind}storage for {content}"
        wanted += f" of type {' or '.join(types)}" if types else ""
        return _first(fitting, wanted + (" on both nodes" if others else ""))["storage"]

    def format_on(self, storage):
        """The format in which a VM's disk there can have snapshots, if that is not the usual."""
        types = {row["storage"]: row["type"] for row in self.storages_on(self.node)}
        return "qcow2" if types.get(storage) in DIRECTORIES else None

    @cached_property
    def bridge(self):
        rows = self.raw.get(f"/nodes/{self.node}/network", type="any_bridge")
        return self.variables.bridge or _first(sorted(row["iface"] for row in rows), "a bridge")

    def files(self, content):
        """The ISOs or container images of the first node, from the smallest."""
        holders = [row for row in self.storages_on(self.node) if content in row["content"]]
        lists = (self.raw.content(self.node, row["storage"], content=content) for row in holders)
        rows = [row for each in lists for row in each]
        return sorted(rows, key=lambda row: (row["size"], row["volid"]))

    @cached_property
    def _image(self):
        named = self.variables.container_image
        rows = [row for row in self.files("vztmpl") if named in (None, row["volid"])]
        return _first(rows, named or "a container image")

    @property
    def container_image(self):
        return self._image["volid"]

    @property
    def root_gib(self):
        """Room for the container image, unpacked."""
        return 1 + self._image["size"] * 8 // 2**30

    @cached_property
    def iso(self):
        return _first(self.files("iso"), "an ISO")["volid"]

    @cached_property
    def vm_template(self):
        """The path of the smallest Linux template that has the guest agent turned on."""
        named, found = self.variables.vm_template, []
        for vmid, row in self.raw.listing().items():
            if (row["type"], row["node"]) != ("qemu", self.node) or vmid in self.variables.vmids:
                continue
            if row.get("template") and named in (None, str(vmid), row.get("name")):
                path = f"/nodes/{self.node}/qemu/{vmid}"
                config = self.raw.get(f"{path}/config")
                agent = options(str(config.get("agent", 0)))
                if agent.get("", agent.get("enabled")) == "1" and config.get("ostype") == "l26":
                    found.append((row.get("maxdisk", 0), vmid, path))
        return _first(sorted(found), f"a Linux VM template with the guest agent on {self.node}")[2]

    @property
    def iso_url(self):
        return self.variables.iso_url or pytest.skip(f"no file to download: set {PREFIX}ISO_URL")

    def require_ha(self):
        # A cluster's first HA resource arms its watchdogs, which is not for a test to decide.
        rows = self.raw.get("/cluster/ha/status/current")
        masters = [row for row in rows if row["type"] == "master" and "dead" not in row["status"]]
        _first(masters, "a running HA manager")

    def empty_node(self):
        """A node without guests, and another one. Only then may a scenario drain it."""
        _first(self.nodes[1:], "a second node")
        rights = self.raw.get("/access/permissions", path="/vms")["/vms"]
        if not rights.get("VM.Audit"):
            pytest.skip("the token cannot see every guest, so no node is known to be empty")
        occupied = {row["node"] for row in self.raw.listing().values()}
        node = _first(
            [each for each in self.nodes if each not in occupied], "a node with no guests"
        )
        return node, next(each for each in self.nodes if each != node)


def _first(found, wanted):
    return found[0] if found else pytest.skip(f"the host lacks {wanted}")

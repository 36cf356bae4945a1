"""The roles in docs/safety.md are enough for the tools of their level."""

import re

import pytest

from proxmox_sdk.testing import DemoCluster
from tests.mcp.bench import UNASKED, Bench
from tests.reference import ROOT

PAGE = (ROOT / "docs" / "safety.md").read_text(encoding="utf-8")
# Where a role has a line for each release, the first is for PVE 9, which the demo is.
ROLES = dict(reversed(re.findall(r"pveum role add (\w+) --privs (\S+)", PAGE)))
GRANTS = re.findall(r"pveum acl modify / --users \S+ --roles (\S+)", PAGE)
NEW = {"name": "new", "cores": 2, "memory": 1024, "ip": "dhcp", "tags": "a", "start": True}
CALLS = [
    (0, "guest_details", {"guest": "web"}),
    (0, "needs_attention", {}),
    (1, "power_guest", {"guest": "web", "action": "reboot"}),
    (1, "snapshot_guest", {"guest": "proxy", "name": "one"}),
    (1, "backup_guest", {"guest": "web"}),
    (1, "migrate_guest", {"guest": "web", "target": "pve2"}),
    (1, "clone_guest", {"guest": "debian-12", "disk": 40, "user": "me", **NEW}),
    (1, "create_guest", {"kind": "vm", **NEW}),
    (1, "create_guest", {"kind": "container", "image": "debian-12", **NEW}),
    (2, "proxmox-execute-vm-command", {"vmid": 100, "command": "true"}),
]


def bench_at(level):
    roles = ",".join(GRANTS[: level + 1]).split(",")
    privileges = ",".join(ROLES.get(role, role) for role in roles).split(",")
    cluster = DemoCluster(task_seconds=0)
    return Bench(UNASKED, cluster, token=cluster.add_token({"/": privileges}))


@pytest.mark.parametrize(("level", "tool", "arguments"), CALLS)
async def test_its_own_level_allows_a_tool_and_the_one_below_does_not(level, tool, arguments):
    answer = await bench_at(level).call(tool, **arguments)
    assert not answer.is_error, answer
    assert not level or (await bench_at(level - 1).call(tool, **arguments)).is_error

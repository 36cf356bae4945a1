import pytest
import tomlkit

from tests.live.scenario import scenario
from tests.live.surfaces import Failed

RULES = [{"proto": "tcp", "dport": 22, "comment": "ssh"}, {"macro": "https"}, {"action": "DROP"}]


def file_of(host, guests, pool):
    """VMs and containers in turn."""
    disk = {"size": 1, "storage": host.storage("images")}
    root = {"size": host.root_gib, "storage": host.storage("rootdir")}
    kinds = [
        {"kind": "vm", "disks": {"scsi0": disk}, "user": "admin"},
        {"image": host.container_image, "disks": {"rootfs": root}},
    ]
    defaults = {"node": host.node, "state": "stopped", "memory": 128, "pool": pool}
    defaults |= {"tags": ["B", "a"], "description": "Two\nlines", "firewall": True, "rules": RULES}
    defaults |= {"nics": {"net0": {"bridge": host.bridge, "ip": "dhcp"}}}
    entries = {it.name: {"vmid": it.vmid} | kinds[n % 2] for n, it in enumerate(guests)}
    return tomlkit.dumps(
        {"version": 1, "defaults": defaults, "pools": {pool: {}}, "guests": entries}
    )


def seen(guest):
    rules = [rule.get("dport") or rule["action"] for rule in guest.get("firewall/rules")]
    return guest.config(), rules, guest.row.get("pool"), guest.status


@scenario("apply", "diff", "export")
def test_a_file_is_applied_drifts_is_mended_and_undone(host, via, tmp_path):
    made = [host.reserve() for _ in range(6 if via.name == "blocking" else 2)]
    (vm, container), pool = made[:2], host.label("filed")
    (path := tmp_path / "lab.toml").write_text(text := file_of(host, made, pool))
    file = text if via.name == "mcp" else path
    if via.name == "mcp":
        with pytest.raises(Failed, match="cannot name a variable or a file"):
            via.diff(file='version = 1\nguests.a.ssh_keys = { env = "HOME" }')
    created = via.apply(file=file)
    assert not via.diff(file=file)["differences"]
    assert vm.name in via.export(pool=pool).text
    with host.client() as pve:
        assert not pve.diff(pve.export(pool=pool))
    stated = [seen(vm), seen(container)]

    vm.set(memory=256, tags="other")
    vm.change("DELETE", "firewall/rules/0")
    container.set(delete="description")
    host.raw.change("PUT", "/pools", {"poolid": pool, "vms": container.vmid, "delete": 1})
    drifted = [seen(vm), seen(container)]
    assert len(via.diff(file=file)["differences"]) == 2
    mended = via.apply(file=file)
    assert [seen(vm), seen(container)] == stated
    via.undo(mended)
    assert [seen(vm), seen(container)] == drifted

    via.apply(file=file)
    via.undo(created)
    assert not any(each.exists for each in made)
    assert pool not in [row["poolid"] for row in host.raw.get("/pools")]

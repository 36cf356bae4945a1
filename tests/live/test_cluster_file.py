import pytest
import tomlkit

from tests.live.scenario import scenario
from tests.live.surfaces import Failed


@scenario("apply", "diff", "export")
def test_a_file_is_applied_drifts_is_mended_and_undone(host, via, tmp_path):
    pool, made = (
        host.label("filed"),
        [host.reserve() for _ in range(6 if via.name == "blocking" else 2)],
    )
    vm = {"kind": "vm", "disks": {"scsi0": {"size": 1, "storage": host.storage("images")}}}
    root = {"size": host.root_gib, "storage": host.storage("rootdir")}
    kinds = [vm, {"image": host.container_image, "disks": {"rootfs": root}}]
    usual = {"node": host.node, "memory": 128, "pool": pool, "tags": ["B", "a"]}
    usual |= {"rules": [{"proto": "tcp", "dport": 22}, {"action": "DROP"}]}
    usual |= {"nics": {"net0": {"bridge": host.bridge}}}
    guests = {it.name: {"vmid": it.vmid} | kinds[n % 2] for n, it in enumerate(made)}
    text = tomlkit.dumps({"version": 1, "defaults": usual, "pools": {pool: {}}, "guests": guests})
    (path := tmp_path / "lab.toml").write_text(text)
    file = text if via.name == "mcp" else path
    if via.name == "mcp":
        with pytest.raises(Failed, match="cannot name a variable or a file"):
            via.diff(file='version = 1\nguests.a.ssh_keys = { env = "HOME" }')
    created = via.apply(file=file)
    assert not via.diff(file=file)["differences"]
    assert made[0].name in via.export(pool=pool).text
    made[0].set(memory=256)
    assert len(via.diff(file=file)["differences"]) == 1
    assert via.apply(file=file)["changed"]
    assert made[0].config()["memory"] == "128"
    via.undo(created)
    assert not any(each.exists for each in made)

import pytest

from tests.health.clusters import DNS, WEB, changing, edited, kinds

GIB = 2**30


@pytest.mark.parametrize(("row_id", "count"), [(f"lxc/{DNS}", 1), (f"qemu/{WEB}", 0)])
def test_full_memory_counts_for_a_container_and_not_for_a_vm(lab, row_id, count):
    pve = edited(lab, {"/cluster/resources": changing(row_id, mem=99, maxmem=100)})
    assert kinds(pve.needs_attention()) == [("warning", "memory")] * count


def test_the_cache_of_zfs_is_not_a_lack_of_memory(lab):
    lab.set_node("pve3", memory_used=0.95)
    edit = lambda rows: [row | {"arcsize": row["memtotal"] / 2} for row in rows]  # noqa: E731
    assert edited(lab, {"/nodes/pve3/rrddata": edit}).needs_attention() == []


def crowded(lab, **fields):
    """pve1 is 1 GiB over, and has VMs that use 0.5, 2 and 3 GiB."""
    lab.add_vm("small", vmid=300, node="pve1", status="running")
    lab.add_vm("middle", vmid=301, node="pve1", status="running")
    rows = {
        "node/pve1": {"mem": 91 * GIB, "maxmem": 100 * GIB},
        "node/pve2": {"mem": 50 * GIB, "maxmem": 100 * GIB},
        "node/pve3": {"mem": 10 * GIB, "maxmem": 100 * GIB},
        "qemu/300": {"mem": GIB // 2, "maxmem": 4 * GIB},
        "qemu/301": {"mem": 2 * GIB, "maxmem": 4 * GIB},
        "qemu/100": {"mem": 3 * GIB, "maxmem": 4 * GIB},
        "lxc/200": {"mem": 3 * GIB // 2, "maxmem": 4 * GIB},
    }

    def edit(listed):
        changed = (row | rows.get(row["id"], {}) for row in listed)
        return [row | fields.get(row["id"].replace("/", "_"), {}) for row in changed]

    return edited(lab, {"/cluster/resources": edit}).needs_attention(backup_days=None)


@pytest.mark.parametrize(
    ("fields", "arguments"),
    [
        ({}, {"guest": 301, "target": "pve3"}),
        ({"qemu_301": {"lock": "backup"}}, {"guest": WEB, "target": "pve3"}),
        ({"node_pve3": {"hastate": "maintenance"}}, {"guest": 301, "target": "pve2"}),
        ({"node_pve3": {"mem": None}}, {"guest": 301, "target": "pve2"}),
        (
            {"node_pve2": {"mem": 87 * GIB}, "node_pve3": {"mem": 87 * GIB}},
            {"node": "pve1", "status": "running"},
        ),
    ],
    ids=["the smallest that is enough", "locked", "maintenance", "no figures", "no room"],
)
def test_which_move_is_offered_for_a_full_node(lab, fields, arguments):
    assert crowded(lab, **fields)[0].next_action.arguments == arguments


def test_a_container_is_not_offered_memory_that_its_node_lacks(lab):
    found = crowded(lab, lxc_200={"mem": 4 * GIB})
    assert [(each.vmid, each.next_action) for each in found[1:]] == [(DNS, None)]

import pytest

from tests.health.clusters import DNS, changing, edited, only


def test_a_storage_without_a_size_is_not_full(lab):
    edit = changing("storage/pve1/local-lvm", disk=0, maxdisk=0)
    assert edited(lab, {"/cluster/resources": edit}).needs_attention() == []


@pytest.mark.parametrize(
    ("row_id", "words"),
    [("node/pve2", "root file system of pve2"), (f"lxc/{DNS}", "root disk of dns (200)")],
)
def test_a_full_root(lab, row_id, words):
    pve = edited(lab, {"/cluster/resources": changing(row_id, disk=98, maxdisk=100)})
    assert words in only(pve.needs_attention()).message


def test_a_root_that_is_a_storage_is_one_finding(lab):
    node, local = (changing(id, disk=98, maxdisk=100) for id in ("node/pve2", "storage/pve2/local"))
    pve = edited(lab, {"/cluster/resources": lambda rows: node(local(rows))})
    assert only(pve.needs_attention()).storage == "local"

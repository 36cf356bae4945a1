from tests.health.clusters import DB, changing, edited, kinds


async def test_a_dead_node_is_named_and_not_asked(client, lab):
    lab.set_node("pve2", online=False)
    findings = await client.needs_attention(backup_days=1, snapshot_days=30)
    assert str(findings[0]) == "node pve2 is offline and unreachable, with 1 guest on it"
    unchecked = {each.check: str(each) for each in findings if each.severity == "not_checked"}
    assert unchecked.keys() == {"node", "backup", "snapshot", "unused_disk"}
    assert all("pve2" in message for message in unchecked.values())
    assert not any(each.vmid == DB for each in findings)
    assert not any(each.path.startswith("/nodes/pve2") for each in lab.requests)


def test_a_node_that_stops_reporting(lab):
    pve = edited(lab, {"/cluster/resources": changing("node/pve3", status="unknown", mem=None)})
    assert kinds(pve.needs_attention()) == [
        ("warning", "node"),
        ("not_checked", "node"),
        ("not_checked", "unused_disk"),
    ]

from tests.health.clusters import DNS, only


async def test_old_snapshots_on_request(client, lab):
    lab.add_snapshot(DNS, "old", age_days=40.5)
    lab.add_snapshot(DNS, "new", age_days=2)
    finding = only(await client.needs_attention(snapshot_days=30))
    assert str(finding) == "dns (200) on pve1 has old snapshots: old (40 days)"

import json


def test_a_drain_that_leaves_a_guest_fails_and_names_the_way_out(demo, cluster, writes):
    cluster.add_node("spare")
    cluster.add_vm("huge", node="spare", status="running", config={"memory": 4_000_000})
    refused = demo("drain", "spare", "--yes")
    assert (refused.status, writes()) == (1, [])
    assert "overcommit" in refused.out
    assert demo("drain", "spare", "--yes", "--overcommit").status == 0
    assert demo("migrate", "huge", "spare").status == 1
    assert demo("migrate", "huge", "spare", "--overcommit").status == 0


def test_the_sub_pools_that_are_left_out_are_named(demo, cluster):
    for pool in ("team", "team/web"):
        assert demo("post", "/pools", "--poolid", pool, "--yes").status == 0
        cluster.add_vm("member", pool=pool)
    direct = demo("snapshot", "one", "--pool", "team", "--json")
    assert "left out (team/web)" in direct.err
    assert "team/web" in json.dumps(direct.data["warnings"])
    assert len(demo("snapshot", "two", "--pool", "team/*", "--json").data["outcomes"]) == 2


def test_a_pool_that_may_have_been_made_is_not_told_as_failed(demo, cluster, tmp_path):
    (file := tmp_path / "lab.toml").write_text("version = 1\n[pools.fresh]\n")
    cluster.fail_next_request(596, "Connection timed out", operation="pools_post", carried_out=True)
    assert demo("apply", str(file), "--yes").status == 3
    assert demo("audit", "--json").data[-1]["outcome"] == "unknown"

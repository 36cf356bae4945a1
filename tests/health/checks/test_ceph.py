from tests.health.clusters import edited, kinds, refusal


def test_ceph_is_found_when_the_answering_node_does_not_run_it(lab):
    lab.add_storage("pool", type="rbd")
    lab.set_ceph("HEALTH_ERR")
    absent = refusal(500, "binary not installed: /usr/bin/ceph-mon\n")
    pve = edited(lab, {"/cluster/ceph/status": absent, "/nodes/pve1/ceph/status": absent})
    assert kinds(pve.needs_attention()) == [("critical", "ceph")]


def test_a_muted_ceph_check_is_left_out(lab):
    checks = {"A": {"severity": "HEALTH_ERR", "muted": True}, "B": {"severity": "HEALTH_WARN"}}
    status = {"health": {"status": "HEALTH_WARN", "checks": checks}}
    pve = edited(lab, {"/cluster/ceph/status": lambda _: status})
    assert kinds(pve.needs_attention()) == [("warning", "ceph")]

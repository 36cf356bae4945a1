"""The command asks before a restore loses a volume, and follows tasks that have no name."""

import pytest


def test_a_restore_erases_a_volume_only_with_its_flag(demo, cluster, writes):
    mount = "local-lvm:vm-300-disk-1,mp=/data,size=4G"
    cluster.add_container("box", vmid=300, config={"mp1": mount})
    restore = ("restore", cluster.add_backup(300), "--yes")
    refused = demo(*restore, "--over", "box")
    assert (refused.status, writes()) == (1, [])
    assert "add --erase mp1" in refused.err
    assert "--erase goes with --over" in demo(*restore, "--erase", "mp1").err
    done = demo(*restore, "--over", "box", "--erase", "mp1")
    assert (done.status, len(writes())) == (0, 1)
    assert "erases mp1" in done.err


@pytest.mark.parametrize(
    ("words", "failing"),
    [
        ("/nodes/pve1/lxc/203/template", "vztemplate"),
        ("/nodes/pve1/qemu/100/status/reboot", "qmstart"),
        ("/nodes/pve2/qemu/103/snapshot/before-upgrade/rollback --start 1", "qmstart"),
    ],
)
@pytest.mark.parametrize("fails", [True, False])
def test_a_raw_call_ends_as_its_later_task_does(demo, cluster, words, failing, fails):
    if fails:
        cluster.fail_next_task("it went wrong", type=failing)
    run = demo("--yes", "post", *words.split())
    assert (run.status, "it went wrong" in run.err) == (int(fails), fails)
    assert "check" not in run.err

"""Values that the server would take, though not as they were meant."""

import pytest


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("put /nodes/pve1/qemu/100/resize --disk scsi0 --size +20", "counts as bytes"),
        ("put /nodes/pve1/lxc/200/resize --disk rootfs --size 20", "counts as bytes"),
        ("post /nodes/pve1/storage/local/content --vmid 100 --filename a.raw --size 20", "KiB"),
        ("put /nodes/pve1/ceph/pool/rbd --target_size 500", "counts as bytes"),
        ("put /nodes/pve1/qemu/100/config --description https://***@apt.test", "mask"),
    ],
)
def test_is_refused_and_nothing_is_sent(demo, writes, line, cause):
    refused = demo(*line.split(), "--yes")
    assert refused.status != 0
    assert cause in refused.err
    assert writes() == []


def test_a_size_with_a_unit_is_sent(demo, writes):
    resize = demo("put", "/nodes/pve1/qemu/100/resize", "--disk", "scsi0", "--size", "+20G")
    assert resize.status == 0
    assert len(writes()) == 1

import pytest


@pytest.mark.parametrize(("flags", "is_read"), [((), True), (("--no-smart",), False)])
def test_smart_is_read_unless_the_disks_are_to_sleep(demo, cluster, flags, is_read):
    assert demo("attention", *flags).status == 0
    assert any(each.path.endswith("/disks/list") for each in cluster.requests) == is_read

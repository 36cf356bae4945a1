import pytest

from tests.health.clusters import WEB, changing, edited, only


@pytest.mark.parametrize("status", ["io-error", "internal-error", "guest-panicked"])
def test_a_vm_that_qemu_has_halted(lab, status):
    pve = edited(lab, {"/cluster/resources": changing("qemu/100", status=status)})
    finding = only(pve.needs_attention())
    assert (finding.severity, finding.vmid) == ("critical", WEB)
    assert str(finding) == f"web (100) on pve1 has halted ({status})"

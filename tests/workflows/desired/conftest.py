import pytest

from proxmox_sdk import Proxmox


@pytest.fixture
def pve(lab):
    return Proxmox.demo(lab)

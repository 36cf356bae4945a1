import pytest

from proxmox_sdk import Proxmox
from tests.workflows.conftest import lab, short_pauses  # noqa: F401


@pytest.fixture
def pve(lab):  # noqa: F811
    return Proxmox.demo(lab)

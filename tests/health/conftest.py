import pytest

from tests.health.clusters import healthy_cluster
from tests.workflows.conftest import on_demo, short_pauses

__all__ = ["on_demo", "short_pauses"]


@pytest.fixture
def lab():
    return healthy_cluster()


@pytest.fixture
def client(on_demo, lab):
    return on_demo(lab)

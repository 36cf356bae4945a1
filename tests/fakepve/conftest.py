"""Records exchanges with fakepve, an independent simulation of Proxmox VE, and replays them.

A test marked `vcr` replays its cassette. To record it again:

    pytest tests/fakepve --record-mode=rewrite
"""

import pytest

from tests.fakepve.recording import TOKEN_ID, TOKEN_SECRET, VCR_CONFIG, LabelledYaml


def pytest_recording_configure(config, vcr):
    vcr.register_serializer("yaml", LabelledYaml)


@pytest.fixture(scope="module")
def vcr_config():
    return VCR_CONFIG


@pytest.fixture
def cluster(fakepve):
    """The fake, with a token and two guests: `web` runs and `db` does not."""
    fakepve.apitokens[TOKEN_ID] = TOKEN_SECRET
    fakepve.add_vm(100, "web", status="running")
    fakepve.add_vm(101, "db", status="stopped")
    return fakepve


@pytest.fixture
def cassette_url(request, record_mode):
    """The fake's address while recording. In a replay no server runs, and nothing connects."""
    return "https://127.0.0.1" if record_mode == "none" else request.getfixturevalue("cluster").url

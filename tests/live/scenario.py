"""How a scenario says which jobs it covers, and through which surfaces."""

import pytest

from tests.live.surfaces import SURFACES

EVERY = tuple(SURFACES)
SDK = ("async", "blocking")
# For what MCP cannot carry, such as a file that is not text.
NOT_MCP = (*SDK, "command")
KINDS = pytest.mark.parametrize("kind", ["vm", "container"])


def scenario(*jobs, via=EVERY, live=None):
    """Runs the test through each of `via`. A slow one runs on a real host only through `live`."""
    return pytest.mark.scenario(jobs=jobs, via=via, live=live or via)

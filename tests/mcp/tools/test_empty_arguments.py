"""Empty text counts as left out, unless the change would then go further than was meant."""

import pytest

from tests.mcp.bench import UNASKED, Bench


@pytest.mark.parametrize("name", ["tag", "pool", "guests"])
async def test_an_empty_selector_does_not_widen_a_bulk_job(name):
    bench = Bench(UNASKED)
    arguments = {"action": "stop", name: "", "node": "pve1"}
    answer = await bench.call("run_job", job="power_guests", arguments=arguments)
    assert (answer.is_refusal(f"{name}: is empty"), bench.changes) == (True, [])


async def test_an_empty_name_does_not_turn_a_copy_into_an_overwrite():
    bench = Bench(UNASKED)
    answer = await bench.call("restore_guest", guest="web", name="", stop=True)
    assert (answer.is_refusal("name: is empty"), bench.changes) == (True, [])

"""The blocking client's slots for concurrent requests."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from proxmox_sdk.core.process.sync_primitives import Semaphore, acquire


def test_a_thread_that_waits_gets_the_slot_before_the_one_that_released_it():
    slots = Semaphore(1)
    assert acquire(slots, None)
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(acquire, slots, 60)
        while not slots._next_in_line.locked():
            time.sleep(0.001)
        slots.release()
        assert not acquire(slots, 0)
        assert waiting.result()


@pytest.mark.parametrize("seconds", [-1, 0, 0.01])
def test_giving_up_leaves_the_line_open(seconds):
    slots = Semaphore(1)
    with slots:
        assert not acquire(slots, seconds)
    assert acquire(slots, seconds)

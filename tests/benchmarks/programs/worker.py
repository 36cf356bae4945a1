"""Runs in a contender's environment: does the work named on each line of input, and times it.

It imports nothing that the client would not, since a new process's cost is measured too.
"""

import sys
import time
from importlib import import_module


def memory(name):
    with open("/proc/self/status") as status:  # noqa: PTH123
        return next(int(line.split()[1]) * 1024 for line in status if line.startswith(name))


def main(client_name, port, token, ca_file):
    module = import_module(f"clients.{client_name}")
    work = import_module("asyncio_work" if module.IS_ASYNC else "blocking_work").Work(
        lambda: module.Client(int(port), token, ca_file)
    )
    for line in sys.stdin:
        name, *numbers = line.split()
        resident = memory("VmRSS")
        cpu, wall = time.process_time(), time.perf_counter()
        work.do(name, *map(int, numbers))
        cpu, wall = time.process_time() - cpu, time.perf_counter() - wall
        print([cpu, wall, resident, memory("VmHWM")], flush=True)
    work.close()


main(*sys.argv[1:])

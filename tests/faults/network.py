"""A simulated network in front of the demo cluster, which fails at one chosen request."""

import asyncio
import math
import re
import threading
from collections import Counter
from dataclasses import dataclass

import httpx

from proxmox_sdk.core.transport.attempt import TooLateError
from proxmox_sdk.testing.server.upgraded_streams import AsyncDemoStream

TIMEOUT = 10_000
_BROKEN = ("dropped", "stalled", "502", "596", "597", "598", "599")
_OF_THE_CALLER = ("cancelled", "deadline")


@dataclass(frozen=True)
class Fault:
    """`acted` is whether the server has carried out the request.

    `lasts` is "once", "retries" for every attempt at that request, or "outage" for all that follow.
    """

    kind: str
    acted: bool = False
    lasts: str = "once"

    def __str__(self):
        return f"{self.kind} {'after' if self.acted else 'before'} the server acted, {self.lasts}"


def faults_at(method, path):
    """A plain read is the same whether or not the server has acted on it."""
    faults = [Fault(kind) for kind in (*_BROKEN, *_OF_THE_CALLER, "500", "595")]
    faults += [Fault("answered late", acted=True)]
    faults += [Fault("595", lasts=lasts) for lasts in ("retries", "outage")]
    if method == "GET":
        faults += [Fault("dropped", lasts="retries"), Fault("500", lasts="outage")]
    if method != "GET" or path.endswith("/exec-status"):
        faults += [Fault(kind, acted=True) for kind in (*_BROKEN, *_OF_THE_CALLER)]
        faults += [Fault("dropped", acted=True, lasts="outage")]
    if method != "GET":
        faults += [Fault("500 timeout", acted=True), Fault("task fails", acted=True)]
    return faults


class Clock:
    """Time that passes only while the client sleeps or waits for a reply."""

    def __init__(self):
        self.now = 0.0

    def __call__(self):
        return self.now

    def sleep(self, seconds):
        # Long waits go by faster, or sitting out an outage would take hundreds of polls.
        self.now += seconds if seconds < 0.3 else seconds * 40

    async def async_sleep(self, seconds):
        self.sleep(seconds)
        await asyncio.sleep(0)


class Network(httpx.BaseTransport, httpx.AsyncBaseTransport):
    """A request is known by its method, its path, and how often those have come before."""

    def __init__(self, cluster, clock):
        self.cluster, self.clock = cluster, clock
        self.arm(None, None)

    def arm(self, target, fault, cancel=None):
        self.seen, self.commands, self.has_struck = [], [], False
        self._target, self._fault, self._cancel = target, fault, cancel
        self._counts, self._lock = Counter(), threading.Lock()
        self._began = self.clock.now

    def _run_in_container(self, vmid, argv, stdin):
        self.commands.append(vmid)
        return self.cluster._run_in_container(vmid, argv, stdin)

    def handle_request(self, request):
        fault = self._fault_for(request)
        if fault and fault.kind == "task fails":
            self.cluster.fail_next_task("no space left")
        response = self.cluster.handle_request(request) if not fault or fault.acted else None
        return self._spoilt(fault.kind, request, response) if fault else response

    async def handle_async_request(self, request):
        await asyncio.sleep(0)
        try:
            response = self.handle_request(request)
            if stream := response.extensions.get("network_stream"):
                response.extensions["network_stream"] = AsyncDemoStream(stream)
            return response
        except KeyboardInterrupt:
            self._cancel()
        return await asyncio.sleep(math.inf)

    def _fault_for(self, request):
        # A task's id holds the time of day.
        path = re.sub(r"(UPID:[^:]+:)(\w+:){3}", r"\1", request.url.path.removeprefix("/api2/json"))
        with self._lock:
            self._counts[request.method, path] += 1
            this = request.method, path, self._counts[request.method, path]
            self.seen.append(this)
            if not self.has_struck:
                self.has_struck = this == self._target
                return self._fault if self.has_struck else None
        is_retry = this[:2] == self._target[:2] and this[2] <= self._target[2] + 2
        if self._fault.lasts == "outage" or (self._fault.lasts == "retries" and is_retry):
            return Fault(self._fault.kind)
        return None

    def _spoilt(self, kind, request, response):
        match kind:
            case "dropped":
                raise httpx.RemoteProtocolError("Server disconnected without sending a response.")
            case "stalled":
                self.clock.now += request.extensions["timeout"]["read"]
                raise httpx.ReadTimeout("timed out")
            case "cancelled":
                raise KeyboardInterrupt
            case "deadline":
                # What the request path makes of a reply that is still not in at the cutoff.
                self.clock.now = self._began + TIMEOUT + 10
                raise TooLateError
            case "answered late":
                self.clock.now = self._began + TIMEOUT + 0.1
            case "500":
                return _refusal("cluster not ready - no quorum?")
            case "500 timeout":
                return _refusal("command 'lvs' failed: got timeout")
            case "502":
                return httpx.Response(502, html="<h1>Bad Gateway</h1>")
            case status if status.isdecimal():
                return httpx.Response(int(status), extensions={"reason_phrase": b"Timed out"})
        return response


def _refusal(message):
    reason = {"reason_phrase": message.encode()}
    return httpx.Response(500, json={"data": None, "message": message}, extensions=reason)

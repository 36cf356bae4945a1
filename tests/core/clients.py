"""Lets one test drive the asyncio client and the blocking one alike."""

from contextvars import copy_context
from inspect import isasyncgen, isawaitable, isroutine

SECRET = "5e1f7a3c-0000-4000-8000-0123456789ab"
TOKEN = f"bot@pve!ci={SECRET}"
UPID = "UPID:pve2:000000A1:0001BB08:6B2E44BB:qmdestroy:103:bot@pve!ci:"


class Driven:
    """An asyncio object whose coroutines run to their end when they are called."""

    def __init__(self, target, runner):
        self._target, self._runner = target, runner

    def __getattr__(self, name):
        return self._settled(getattr(self._target, name))

    def __call__(self, *args, **kwargs):
        return self._settled(self._target(*args, **kwargs))

    def __repr__(self):
        return repr(self._target)

    def _settled(self, value):
        if isawaitable(value):
            value = self._runner.run(value, context=copy_context())
        if isasyncgen(value):
            return self._items(value)
        if isroutine(value) or type(value).__name__.startswith("Async"):
            return Driven(value, self._runner)
        return value

    def _items(self, iterator):
        async def step():
            return await anext(iterator, self)

        while (item := self._runner.run(step())) is not self:
            yield item

"""How a guest will stand after a call."""

from __future__ import annotations

from dataclasses import replace

from proxmox_sdk.safety.protection.census import AsyncCensus, with_config
from proxmox_sdk.safety.protection.standing import Standing
from proxmox_sdk.workflows.guests.meaning.values import words
from proxmox_sdk.workflows.raw_calls.reach import Arguments


async def when_made(
    census: AsyncCensus, guest: Standing, arguments: Arguments, source: Standing | None
) -> Standing:
    """`guest` is whatever has the id now, and `source` what a clone is made of."""
    text = arguments.text
    node, pool = text.get("target") or text["node"], text.get("pool") or guest.pool
    made = replace(guest, node=node, pool=pool, name="", tags=(), exists=True)
    if source:
        made = replace(made, name=None, tags=source.tags)
        if "snapname" in text and "tag" in census.kinds:
            made = replace(made, tags=(await _in_snapshot(census, source, text["snapname"])).tags)
    elif ("archive" in text or arguments.is_on("restore")) and census.kinds & {"tag", "name"}:
        archive = arguments.first("archive") or ""
        saved = await census.get(f"/nodes/{node}/vzdump/extractconfig", volume=archive)
        lines = str(saved).partition("\n[")[0].splitlines()
        pairs = (line.partition(":") for line in lines)
        made = with_config(made, {key: value.strip() for key, _, value in pairs})
    return _with_settings(made, arguments)


async def when_changed(census: AsyncCensus, guest: Standing, arguments: Arguments) -> Standing:
    facts = arguments.facts
    if "settings" in facts:
        return _with_settings(guest, arguments)
    if "leaves" in facts:
        return Standing(guest.vmid)
    if "places" in facts or ("group" in arguments.text and "sid" in arguments.text):
        return replace(guest, node=None)
    if node := arguments.first("moves"):
        return replace(guest, node=node)
    if (pool := arguments.first("joins")) and words(arguments.text.get("vms")):
        return replace(guest, pool="" if arguments.is_on("delete") else pool)
    if (snapshot := arguments.first("snapshot")) and census.kinds & {"tag", "name"}:
        return await _in_snapshot(census, guest, snapshot)
    return guest


def _with_settings(guest: Standing, arguments: Arguments) -> Standing:
    text = dict.fromkeys(words(arguments.text.get("delete")), "") | arguments.text
    tags = tuple(words(text["tags"])) if "tags" in text else guest.tags
    return replace(guest, tags=tags, name=text.get("name", text.get("hostname", guest.name)))


async def _in_snapshot(census: AsyncCensus, guest: Standing, name: str) -> Standing:
    path = f"/nodes/{guest.node}/{guest.family}/{guest.vmid}/config"
    return with_config(guest, await census.get(path, snapshot=name))

"""The parts that tools' output schemas are made of."""

from typing import Any

Schema = dict[str, Any]


def typed(kind: str, description: str, **more: Any) -> Schema:
    return {"type": kind, "description": description, **more}


def listed(description: str, items: Schema | str) -> Schema:
    """A list of one type, or of objects with these properties."""
    each = {"type": items} if isinstance(items, str) else {"type": "object", "properties": items}
    return typed("array", description, items=each)


ANY_RESULT = {
    "problem": typed("string", "What went wrong, and what to try next."),
    "note": typed("string", "Something to know about this answer."),
    "cut": typed("string", "What was left out to fit the size limit."),
}
PAGED = {
    "total": typed("integer", "How many rows there are on all pages."),
    "next_cursor": typed("string", "Pass it as cursor for the next page."),
}
DONE = {"done": typed("boolean", "Whether it has been carried out and has succeeded.")}
SUMMARY = {"summary": typed("string", "What was done, or would be.")}
CONFIRMABLE = SUMMARY | {
    "confirmation": typed("string", "Repeat the call with this once the user has agreed."),
    "expires_in_minutes": typed("integer", "How long the confirmation lasts."),
}
ACCOUNT = {
    "change": typed("string", "The id of a change that is not done, for wait_task."),
    "steps": listed(
        "How far that change got.",
        {
            "summary": typed("string", "What the step does."),
            "state": typed("string", "done, failed, running, unknown or not_run."),
            "upid": typed("string", "Its task."),
            "pid": typed("integer", "Its process in a VM."),
            "vmid": typed("integer", "Its guest, in a job on several."),
            "problem": typed("string", "Why it failed, or what is known about it."),
        },
    ),
}
TASK = ACCOUNT | {
    "task": typed(
        "object",
        "The task that was started last.",
        properties={
            "upid": typed("string", "Its id."),
            "status": typed("string", "succeeded, failed, running or unknown."),
        },
    ),
    "warnings": listed("What did not stop it, but is worth knowing.", "string"),
}
GUEST_FIELDS = {
    "vmid": typed("integer", "Its id."),
    "kind": typed("string", "vm or container."),
    "node": typed("string", "The node that it is on."),
    "name": typed("string", "Its name, which other guests may share."),
    "status": typed("string", "running, stopped, paused, deleted or unknown."),
    "template": typed("boolean", "Whether it is a template."),
    "tags": listed("Its tags.", "string"),
    "pool": typed("string", "Its resource pool."),
    "lock": typed("string", "The kind of job that has locked it."),
    "ha_state": typed("string", "Its state under high availability."),
    "uptime": typed("integer", "Seconds since it started."),
    "cpu": typed("number", "The share of its CPUs in use, from 0 to 1."),
    "cpus": typed("number", "How many CPUs it has."),
    "mem": typed("integer", "Bytes of memory in use."),
    "maxmem": typed("integer", "Bytes of memory that it has."),
    "maxdisk": typed("integer", "Bytes of its boot disk."),
}
GUEST_RESULT = {"guest": typed("object", "The guest, as last seen.", properties=GUEST_FIELDS)}

"""Writes the command's change down as it goes, and tells how far one got."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import typer

from proxmox_sdk import catalog
from proxmox_sdk.cli.output import failures, terminal
from proxmox_sdk.safety import (
    Account,
    AuditLog,
    Change,
    Inquiry,
    JobFiles,
    Record,
    addresses_of,
    facts_of,
    local_user,
)

if TYPE_CHECKING:
    from proxmox_sdk import Call, Reply, Send
    from proxmox_sdk.cli.session import Session

_STATUS = {"done": 0, "incomplete": failures.FAILED}


def new_record(session: Session) -> Record:
    """A full disk must not keep an admin from the cluster, so here it only gives a warning."""
    caller = {"transport": "command", "client": None, "address": None, "user": local_user()}
    record = Record(
        AuditLog(),
        JobFiles(),
        caller=caller,
        tool=session.command,
        warn=terminal.warn,
        is_required=False,
    )
    connection = session.connection
    record.cluster = (connection.name or connection.addresses[0]) if connection else "demo"
    record.addresses = addresses_of(connection)
    return record


def begin(session: Session, change: Change) -> None:
    """Raises `RepeatError` if the same change is under way."""
    Inquiry(session.pve, session.record.jobs).begin(session.record, change)


def begin_program(session: Session, change: Change) -> None:
    """Scripts run one program side by side, so only a run that was cut short holds it back."""
    begin(session, replace(change, allows_twins=True))


def send_recorded(session: Session, call: Call, send: Send) -> Reply:
    facts = facts_of(call)
    if facts.get("risk") in ("read", "sensitive"):
        return send(call)
    record = session.record
    if record.account is None:
        known = catalog.identify(call)
        # Without a task there is nothing that goes on, and scripts make such calls side by side.
        if known and known.operation.starts_task:
            begin(session, Change.of_call(call))
        elif known and known.operation.id == "qemu_agent_exec_post":
            begin_program(session, Change.of_call(call))
        else:
            record.begin(Change.of_call(call))
    step = record.sending(**facts)
    reply = send(call)
    record.accepted(step, reply, **facts)
    return reply


def show_account(session: Session, account: Account, others: Sequence[Account] = ()) -> None:
    """Print it, and exit with 0 only if every step is done."""
    if session.json:
        terminal.print_json(account.to_dict() | {"others": [each.to_dict() for each in others]})
    else:
        for each in (account, *others):
            terminal.say(f"{each}\nIts id is {each.id}." if others else each)
    raise typer.Exit(_STATUS.get(account.outcome, failures.UNKNOWN))

"""Snapshots and backups."""

from typing import Annotated, Any, Literal

import typer

from proxmox_sdk.cli.arguments import shared_options as opt
from proxmox_sdk.cli.changes.plans import carry_out, selection
from proxmox_sdk.cli.completion import offers
from proxmox_sdk.cli.session import session_of

_Snapshot = Annotated[str, opt.argument("SNAPSHOT", "The snapshot's name.")]


def snapshot(
    ctx: typer.Context,
    words: Annotated[
        list[str],
        opt.argument(
            "[GUEST]... NAME", "Guests, then the snapshot's name.", autocompletion=offers.guests
        ),
    ],
    description: opt.Description = None,
    memory: Annotated[bool, opt.switch("--memory", "Include a running VM's memory.")] = False,
    tag: opt.WithTag = None,
    pool: opt.InPool = None,
    node: opt.OnNode = None,
    concurrency: opt.Concurrency = 4,
    dry_run: opt.DryRun = False,
    timeout: opt.Timeout = None,
) -> None:
    """For example: proxmox snapshot web before-upgrade"""
    session, (*guests, name) = session_of(ctx), words
    if not guests and (tag, pool, node) == (None, None, None):
        raise typer.BadParameter("name the guest and then the snapshot, as in: web before-upgrade")
    how: dict[str, Any] = {"description": description, "memory": memory}
    if many := selection(guests, tag, pool, node):
        plan: Any = session.pve.plan.snapshot_guests(
            name, concurrency=concurrency, check=False, **how, **many
        )
    else:
        plan = session.pve.guest(guests[0]).plan.snapshot(name, **how)
    carry_out(session, plan, dry_run, timeout)


def rollback(
    ctx: typer.Context,
    guest: opt.Guest,
    snapshot: _Snapshot,
    start: opt.Start = False,
    dry_run: opt.DryRun = False,
    timeout: opt.Timeout = None,
) -> None:
    """The guest ends up stopped, unless the snapshot includes memory or you add --start."""
    session = session_of(ctx)
    plan = session.pve.guest(guest).plan.rollback(snapshot, start=start)
    carry_out(session, plan, dry_run, timeout)


def delete_snapshot(
    ctx: typer.Context,
    guest: opt.Guest,
    snapshot: _Snapshot,
    dry_run: opt.DryRun = False,
    timeout: opt.Timeout = None,
) -> None:
    """The guest's present state stays as it is."""
    session = session_of(ctx)
    plan = session.pve.guest(guest).plan.delete_snapshot(snapshot)
    carry_out(session, plan, dry_run, timeout)


def backup(
    ctx: typer.Context,
    guests: opt.Guests = None,
    storage: Annotated[
        str | None, opt.text("--storage", "STORAGE", "Where to. By default the roomiest.")
    ] = None,
    mode: Annotated[
        Literal["snapshot", "suspend", "stop"],
        typer.Option("--mode", case_sensitive=False, help="What a running guest goes through."),
    ] = "snapshot",
    notes: Annotated[str | None, opt.text("--notes", "TEXT", "The backup's notes.")] = None,
    protected: Annotated[bool, opt.switch("--protected", "Keep it from being pruned.")] = False,
    prune: Annotated[
        bool, opt.switch("--prune", "Then delete older backups, by the storage's rules.")
    ] = False,
    tag: opt.WithTag = None,
    pool: opt.InPool = None,
    node: opt.OnNode = None,
    concurrency: opt.Concurrency = 4,
    dry_run: opt.DryRun = False,
    timeout: opt.Timeout = None,
) -> None:
    """Older backups stay, unless you add --prune."""
    session, many = session_of(ctx), selection(guests, tag, pool, node)
    how: dict[str, Any] = {"storage": storage, "mode": mode, "notes": notes, "prune": prune}
    if many is None:
        assert guests
        plan: Any = session.pve.guest(guests[0]).plan.backup(protected=protected, **how)
    elif protected:
        raise typer.BadParameter("--protected works on one guest at a time")
    else:
        plan = session.pve.plan.backup_guests(concurrency=concurrency, check=False, **how, **many)
    carry_out(session, plan, dry_run, timeout)


def restore(
    ctx: typer.Context,
    backup: Annotated[str, opt.argument("BACKUP", "A volume id, as `proxmox backups` lists it.")],
    over: Annotated[
        str | None,
        typer.Option(
            "--over",
            metavar="GUEST",
            help="Replace this guest's disks and config, in place of making a new guest.",
            autocompletion=offers.guests,
        ),
    ] = None,
    erase: Annotated[
        list[str] | None,
        opt.text("--erase", "VOLUME", "Accept losing a volume that the backup lacks, such as mp1."),
    ] = None,
    stop: opt.Stop = False,
    node: opt.NewNode = None,
    vmid: opt.NewId = None,
    storage: Annotated[
        str | None, opt.text("--storage", "STORAGE", "For all volumes. By default each its own.")
    ] = None,
    pool: opt.NewPool = None,
    unique: Annotated[
        bool | None,
        opt.switch("--unique/--no-unique", "New MAC addresses. By default, if the id is new."),
    ] = None,
    start: opt.Start = False,
    dry_run: opt.DryRun = False,
    timeout: opt.Timeout = None,
) -> None:
    """Without --over, no guest is ever overwritten."""
    session, as_new = session_of(ctx), opt.given(node=node, vmid=vmid, pool=pool, unique=unique)
    if over is None:
        if stop or erase:
            raise typer.BadParameter(f"--{'stop' if stop else 'erase'} goes with --over")
        plan: Any = session.pve.plan.restore(backup, storage=storage, start=start, **as_new)
    elif as_new:
        raise typer.BadParameter(f"--{min(as_new)} is for a new guest, and does not go with --over")
    else:
        plan = session.pve.guest(over).plan.restore(
            backup, storage=storage, erase=erase or (), stop=stop, start=start
        )
    carry_out(session, plan, dry_run, timeout)

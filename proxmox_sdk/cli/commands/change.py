"""Changing, moving and retiring guests."""

from typing import Annotated

import typer

from proxmox_sdk.cli.arguments import shared_options as opt
from proxmox_sdk.cli.changes.plans import carry_out
from proxmox_sdk.cli.completion import offers
from proxmox_sdk.cli.session import session_of

_Overcommit = Annotated[
    bool, opt.switch("--overcommit", "Move a guest also where its memory does not fit.")
]


def configure(
    ctx: typer.Context,
    guest: opt.Guest,
    name: Annotated[str | None, opt.text("--name", "NAME", "A new name.")] = None,
    cores: opt.Cores = None,
    memory: opt.Memory = None,
    description: opt.Description = None,
    tags: opt.Tags = None,
    onboot: Annotated[
        bool | None, opt.switch("--onboot/--no-onboot", "Start it when its node boots.")
    ] = None,
    protection: Annotated[
        bool | None, opt.switch("--protection/--no-protection", "Keep it from being deleted.")
    ] = None,
    config: opt.Config = None,
    unset: Annotated[
        list[str] | None, opt.text("--unset", "KEY", "Remove a config key. May be repeated.")
    ] = None,
    digest: Annotated[
        str | None, opt.text("--digest", "DIGEST", "Refuse unless the config has this digest.")
    ] = None,
    dry_run: opt.DryRun = False,
    timeout: opt.Timeout = None,
) -> None:
    """For example: proxmox configure web --cores 4 --set net1=virtio,bridge=vmbr1"""
    session, others = session_of(ctx), opt.assignments("--set", config)
    common = opt.given(name=name, cores=cores, memory=memory, description=description, tags=tags)
    common |= opt.given(onboot=onboot, protection=protection, delete=unset or None)
    if not (common or others):
        raise typer.BadParameter("name a setting to change. `proxmox show` lists a guest's config")
    plan = session.pve.guest(guest).plan.configure(others, digest=digest, **common)
    carry_out(session, plan, dry_run, timeout)


def migrate(
    ctx: typer.Context,
    guest: opt.Guest,
    target: Annotated[str, opt.argument("NODE", "Where to.", autocompletion=offers.nodes)],
    storage: opt.Storage = None,
    overcommit: _Overcommit = False,
    dry_run: opt.DryRun = False,
    timeout: opt.Timeout = None,
) -> None:
    """A running VM moves live. A running container is restarted."""
    session = session_of(ctx)
    plan = session.pve.guest(guest).plan.migrate(target, storage=storage, overcommit=overcommit)
    carry_out(session, plan, dry_run, timeout)


def drain(
    ctx: typer.Context,
    node: Annotated[str, opt.argument("NODE", "The node.", autocompletion=offers.nodes)],
    target: Annotated[
        str | None, opt.node("--target", "Where to. By default the roomiest nodes.")
    ] = None,
    overcommit: _Overcommit = False,
    concurrency: opt.Concurrency = 2,
    dry_run: opt.DryRun = False,
    timeout: opt.Timeout = None,
) -> None:
    """Running containers are restarted. Templates stay."""
    session = session_of(ctx)
    plan = session.pve.plan.drain(
        node, target=target, overcommit=overcommit, concurrency=concurrency, check=False
    )
    carry_out(session, plan, dry_run, timeout)


def make_template(
    ctx: typer.Context, guest: opt.Guest, dry_run: opt.DryRun = False, timeout: opt.Timeout = None
) -> None:
    """The guest must be stopped and have no snapshots."""
    session = session_of(ctx)
    carry_out(session, session.pve.guest(guest).plan.make_template(), dry_run, timeout)


def destroy(
    ctx: typer.Context,
    guest: opt.Guest,
    stop: opt.Stop = False,
    purge: Annotated[
        bool, opt.switch("--purge", "Also take it out of HA, backup jobs and replication.")
    ] = False,
    dry_run: opt.DryRun = False,
    timeout: opt.Timeout = None,
) -> None:
    """Its backups stay."""
    session = session_of(ctx)
    plan = session.pve.guest(guest).plan.delete(stop=stop, purge=purge)
    carry_out(session, plan, dry_run, timeout)

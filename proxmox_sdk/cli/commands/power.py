"""Power, for one guest or many."""

from collections.abc import Callable
from typing import Annotated, Any

import typer

from proxmox_sdk.cli.arguments import shared_options as opt
from proxmox_sdk.cli.changes.plans import carry_out, selection
from proxmox_sdk.cli.session import session_of
from proxmox_sdk.workflows import PowerAction

_Grace = Annotated[
    int | None, opt.text("--grace", "SECONDS", "How long one guest may take to shut down.")
]


def _command(action: PowerAction) -> Callable[..., None]:
    def command(
        ctx: typer.Context,
        guests: opt.Guests = None,
        tag: opt.WithTag = None,
        pool: opt.InPool = None,
        node: opt.OnNode = None,
        concurrency: opt.Concurrency = 4,
        dry_run: opt.DryRun = False,
        timeout: opt.Timeout = None,
    ) -> None:
        """A guest that is in that state already is no error."""
        _power(
            ctx, action, guests, selection(guests, tag, pool, node), concurrency, dry_run, timeout
        )

    return command


start = _command("start")
stop = _command("stop")
reset = _command("reset")
suspend = _command("suspend")
resume = _command("resume")


def shutdown(
    ctx: typer.Context,
    guests: opt.Guests = None,
    grace: _Grace = None,
    force: Annotated[bool, opt.switch("--force", "Stop it if it does not shut down.")] = False,
    tag: opt.WithTag = None,
    pool: opt.InPool = None,
    node: opt.OnNode = None,
    concurrency: opt.Concurrency = 4,
    dry_run: opt.DryRun = False,
    timeout: opt.Timeout = None,
) -> None:
    many, finer = selection(guests, tag, pool, node), opt.given(grace=grace, force=force or None)
    _power(ctx, "shutdown", guests, many, concurrency, dry_run, timeout, **finer)


def reboot(
    ctx: typer.Context,
    guests: opt.Guests = None,
    grace: _Grace = None,
    tag: opt.WithTag = None,
    pool: opt.InPool = None,
    node: opt.OnNode = None,
    concurrency: opt.Concurrency = 4,
    dry_run: opt.DryRun = False,
    timeout: opt.Timeout = None,
) -> None:
    """This applies the settings that wait for a reboot."""
    many = selection(guests, tag, pool, node)
    _power(ctx, "reboot", guests, many, concurrency, dry_run, timeout, **opt.given(grace=grace))


def _power(
    ctx: typer.Context,
    action: PowerAction,
    guests: list[str] | None,
    many: dict[str, Any] | None,
    concurrency: int,
    dry_run: bool,
    timeout: float | None,
    **finer: Any,
) -> None:
    session = session_of(ctx)
    if many is None:
        assert guests
        plan = getattr(session.pve.guest(guests[0]).plan, action)(**finer)
        carry_out(session, plan, dry_run, timeout)
        return
    if finer:
        raise typer.BadParameter(f"--{min(finer)} works on one guest at a time")
    plan = session.pve.plan.power_guests(action, concurrency=concurrency, check=False, **many)
    carry_out(session, plan, dry_run, timeout)

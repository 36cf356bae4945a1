"""`restore`, which is two jobs: one makes a new guest, and the other replaces one."""

from typing import Annotated

import typer

from proxmox_sdk import catalog
from proxmox_sdk.cli.command_session import Session
from proxmox_sdk.cli.job_commands import syntax
from proxmox_sdk.cli.job_commands.building import CHANGE_OPTIONS, Typed, defined, run_job

_AS_NEW, _OVER = catalog.job("restore"), catalog.job("guest.restore")
_OF_BOTH = {
    each.name: each
    for each in (*syntax.offered(_OVER), *syntax.offered(_AS_NEW))
    if each.name != "guest"
}
_Over = Annotated[
    str | None,
    typer.Option("--over", metavar="GUEST", help=_OVER.summary),
]


def _restore(session: Session, typed: Typed) -> None:
    job = _AS_NEW if typed["over"] is None else _OVER
    arguments = syntax.given(_OF_BOTH.values(), typed)
    if strays := arguments.keys() - job.parameters.keys():
        why = "is for a new guest, and does not go with" if job is _OVER else "goes with"
        raise typer.BadParameter(f"{syntax.label(_OF_BOTH[min(strays)])} {why} --over")
    if job is _OVER:
        arguments["guest"] = typed["over"]
    run_job(session, job, arguments, typed)


COMMANDS = {
    "restore": defined(
        _restore,
        [syntax.keyword("over", _Over), *syntax.declared(_OF_BOTH.values()), *CHANGE_OPTIONS],
        f"Without --over, no guest is ever overwritten.\n\nWith --over: {syntax.details_of(_OVER)}",
    )
}

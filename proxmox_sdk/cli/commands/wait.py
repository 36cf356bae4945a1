"""Following a task or a job that something else has started."""

from typing import Annotated

import typer

from proxmox_sdk import NotFoundError, ProxmoxError, TaskProgress, deadline
from proxmox_sdk.cli.arguments import shared_options as opt
from proxmox_sdk.cli.changes import task_wait
from proxmox_sdk.cli.changes.recording import show_account
from proxmox_sdk.cli.output import terminal
from proxmox_sdk.cli.output.progress import meter
from proxmox_sdk.cli.session import Session, session_of
from proxmox_sdk.safety import Account, Inquiry, JobFiles, addresses_of


def wait(
    ctx: typer.Context,
    name: Annotated[
        str | None, opt.argument("[UPID]", "The id of a task, or of a job that was cut short.")
    ] = None,
    timeout: opt.Timeout = None,
) -> None:
    """Prints a task's log. For a job, it tells what ran, what is unknown and what never ran.

    With no id, it does so for the jobs that are under way or were cut short in the last day.
    The exit status is 0 only if all is done.
    """
    session, jobs = session_of(ctx), JobFiles()
    session.reports_by_status = True
    inquiry, addresses = Inquiry(session.pve, jobs), addresses_of(session.connection)
    with deadline(timeout):
        if name is None:
            with meter("wait for the jobs that were cut short"):
                accounts = inquiry.wait_for_all(addresses, timeout)
            if not accounts:
                raise NotFoundError(
                    f"no job on {session.place} is under way, or was cut short in the last day"
                )
            show_account(session, accounts[0], accounts[1:])
            return
        name = name.strip()
        account = jobs.find(name)
        if account and account.id == name:
            if not account.is_on(addresses):
                raise NotFoundError(f"that job ran on another cluster: {account.addresses[0]}")
            show_account(session, _followed(inquiry, account, timeout))
        elif name.isalnum():
            raise NotFoundError(f"{name!r} is not a task id, and no job on record has it")
        else:
            if not account and (warning := jobs.warning_about(name)):
                terminal.warn(warning)
            _follow_task(session, name, timeout, inquiry, account)


def _follow_task(
    session: Session, upid: str, timeout: float | None, inquiry: Inquiry, job: Account | None
) -> None:
    task = session.pve.task(upid)
    job = job if job and job.is_more_than(upid) else None

    def print_log(progress: TaskProgress) -> None:
        terminal.say("\n".join(progress.lines))

    try:
        result = task.wait(timeout, None if session.json else print_log, include_start=True)
    except ProxmoxError as error:
        if job and len(job.steps) > 1:
            job = inquiry.wait(job, 0)
            if session.json:
                terminal.print_json(job.to_dict())
            error.advice = "\n".join(filter(None, (error.advice, str(job))))
        raise
    if job and (job := _followed(inquiry, job, timeout)).outcome != "done":
        show_account(session, job)
    task_wait.report(session, task, result)
    task_wait.warn_of_caveat(None, task)


def _followed(inquiry: Inquiry, job: Account, timeout: float | None) -> Account:
    with meter(job.summary):
        return inquiry.wait(job, timeout)

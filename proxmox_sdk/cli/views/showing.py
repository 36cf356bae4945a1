"""Shows what a reading job found: as JSON, in its own view, or as any data."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Generic, TypeVar

import typer

from proxmox_sdk.catalog import Job
from proxmox_sdk.cli.command_session import Session
from proxmox_sdk.cli.job_commands import result_rows
from proxmox_sdk.cli.output import api_data, terminal
from proxmox_sdk.cli.output.row_layout import Layout
from proxmox_sdk.workflows.plain_data import plain

_Found = TypeVar("_Found")

# A job needs no view. Each of these modules has its job's as `VIEW`.
VIEWS = {
    "overview": "cluster_summary",
    "needs_attention": "finding_list",
    "find_guests": "guest_table",
    "list_templates": "template_table",
    "diff": "difference_list",
    "export": "exported_text",
    "usage": "usage_charts",
    "recent_changes": "change_timeline",
    "guest.details": "guest_page",
    "guest.snapshots": "snapshot_table",
    "guest.backups": "backup_table",
    "list_snapshots": "cluster_snapshot_table",
    "list_backups": "cluster_backup_table",
}


@dataclass(frozen=True)
class View(Generic[_Found]):
    """`draw` is for a person. `remark` writes to stderr, and so goes with --json too."""

    draw: Callable[[Session, _Found], None]
    remark: Callable[[Session, _Found], None] | None = None
    # In place of an empty list. The job's arguments fill its braces.
    if_empty: str | None = None
    # For a page that shows more than its job finds. It reads both at once, and draws them.
    page: Callable[[Session, Mapping[str, Any]], None] | None = None


def layout_for(session: Session, job: Job, fields: str | None, is_csv: bool) -> Layout:
    """A job's fields are known beforehand, so a slip costs no request."""
    known = result_rows.columns_of(job)
    layout = Layout.typed(session, fields, is_csv).spelt_as(known)
    if complaint := layout.complaint(known):
        raise typer.BadParameter(complaint)
    return layout


def view_of(job: Job) -> View[Any]:
    if job.id not in VIEWS:
        return View(_draw_any, if_empty="There are none.")
    view: View[Any] = import_module(f"{__package__}.{VIEWS[job.id]}").VIEW
    return view


def show(
    session: Session, job: Job, arguments: Mapping[str, Any], found: Any, layout: Layout
) -> None:
    view = view_of(job)
    if layout.is_chosen:
        layout.show(session, result_rows.rows_of(job, plain(found)), result_rows.columns_of(job))
    elif session.json:
        terminal.print_json(plain(found))
    elif found == [] and view.if_empty:
        terminal.note(view.if_empty.format_map(arguments))
    else:
        view.draw(session, found)
    if view.remark:
        view.remark(session, found)
    elif layout.is_chosen:  # Rows alone would keep quiet about what is missing from them.
        warn_of_gaps(getattr(found, "unavailable", {}))


def warn_of_gaps(unavailable: Mapping[str, str]) -> None:
    for part, reason in unavailable.items():
        terminal.warn(f"could not read {part}: {reason}")


def _draw_any(session: Session, found: Any) -> None:
    api_data.show(plain(found), [])

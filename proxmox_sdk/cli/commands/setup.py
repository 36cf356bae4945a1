"""Getting connected."""

from dataclasses import asdict
from typing import Annotated, Any

import typer

from proxmox_sdk import SettingsError, settings
from proxmox_sdk.cli.arguments import shared_options as opt
from proxmox_sdk.cli.arguments.parsing import Definition
from proxmox_sdk.cli.command_session import Session, session_of
from proxmox_sdk.cli.doctor.checks import run_checks, show_checks
from proxmox_sdk.cli.doctor.shapes import survey_shapes
from proxmox_sdk.cli.output import failures, tables, terminal
from proxmox_sdk.cli.output.progress import meter
from proxmox_sdk.settings.clusters_file import read_clusters_file


def doctor(
    ctx: typer.Context,
    shapes: Annotated[
        bool,
        opt.switch("--shapes", "Instead, report where replies depart from our models. No values."),
    ] = False,
) -> None:
    """It only reads, and says how to fix what it finds."""
    session = session_of(ctx)
    if shapes:
        _show_shapes(session)
        return
    with meter("checking"):
        checks = list(run_checks(session))
    if session.json:
        terminal.print_json([asdict(check) for check in checks])
    else:
        show_checks(checks)
    raise typer.Exit(failures.FAILED if any(each.status == "failed" for each in checks) else 0)


def clusters(ctx: typer.Context) -> None:
    """Choose one with --cluster. Without that, PROXMOX_URL and then .env come before the file."""
    file = read_clusters_file()
    rows: list[dict[str, Any]] = []
    for name in file.tables:
        row = {"name": name, "default": name.lower() == (file.default or "").strip().lower()}
        try:
            chosen = settings.connection(name)
            urls = [url.removesuffix("/api2/json") for url in chosen.addresses]
            rows.append(row | {"urls": urls, "access": chosen.access, "problem": None})
        except SettingsError as error:
            rows.append(row | {"urls": [], "access": None, "problem": error.message})
    if session_of(ctx).json:
        terminal.print_json(rows)
    elif rows:
        cells = (
            (r["name"], ", ".join(r["urls"]), "yes" if r["default"] else "", r["access"])
            for r in rows
        )
        tables.listing(("Name", "Address", "Default", "MCP access"), cells)
        terminal.note(f"From {file.path}")
    else:
        terminal.note(f"No cluster is saved yet. `proxmox login HOST` adds one to {file.path}", "")
    for row in rows:
        if row["problem"]:
            terminal.warn(row["problem"])


def _show_shapes(session: Session) -> None:
    pve = session.pve
    with meter("reading") as shown:
        report = survey_shapes(pve, shown.share)
    if session.json:
        terminal.print_json(asdict(report))
        return
    terminal.say(f"proxmox-typed-sdk {report.sdk_version} on Proxmox VE {report.pve_version}")
    terminal.say(
        f"Operations: {report.read} read, {len(report.refused)} refused, {report.skipped} skipped "
        f"for want of an object or argument. Departures: {len(report.departures)}."
    )
    for each in report.departures:
        terminal.say(f"{each.operation}: {each.model}.{each.field}: {each.problem} ({each.sent})")
    for reason in sorted(set(report.refused.values())):
        operations = [name for name, why in report.refused.items() if why == reason]
        more = f" and {len(operations) - 3} more" if len(operations) > 3 else ""
        terminal.say(f"Refused with {reason}: {', '.join(operations[:3])}{more}", "dim")


COMMANDS = {"doctor": Definition(doctor), "clusters": Definition(clusters)}

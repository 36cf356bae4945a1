"""`login`: its options, and what it tells the user at the end."""

import os
import shlex
import shutil
import sys
import sysconfig
from contextlib import suppress
from dataclasses import asdict
from typing import Annotated

import typer

from proxmox_sdk import SettingsError, settings
from proxmox_sdk.cli.arguments import shared_options as opt
from proxmox_sdk.cli.arguments.local_files import local_path
from proxmox_sdk.cli.arguments.parsing import Definition
from proxmox_sdk.cli.command_session import Session, session_of
from proxmox_sdk.cli.doctor.checks import run_checks, show_checks
from proxmox_sdk.cli.login.admin_password import Admin, piped_password
from proxmox_sdk.cli.login.login_steps import Saved, Wishes, log_in
from proxmox_sdk.cli.output import failures, terminal
from proxmox_sdk.cli.output.progress import meter
from proxmox_sdk.core.config import environment
from proxmox_sdk.settings.file_text import access_level


def login(
    ctx: typer.Context,
    host: Annotated[str, opt.argument("HOST", "A node's name or address, or its URL.")],
    access: Annotated[
        str | None, opt.text("--access", "LEVEL", "What the token may do: read, write or full.")
    ] = None,
    user: Annotated[
        str | None, opt.text("--user", "USER", "The administrator. By default root@pam.")
    ] = None,
    password_stdin: Annotated[
        bool, opt.switch("--password-stdin", "Read the password from standard input.")
    ] = False,
    otp: Annotated[
        str | None, opt.text("--otp", "CODE", "A one-time code or a recovery key.")
    ] = None,
    fingerprint: Annotated[
        str | None, opt.text("--fingerprint", "SHA256", "The certificate's, instead of a question.")
    ] = None,
    ca_file: Annotated[
        str | None, opt.text("--ca-file", "FILE", "The CA that has signed the certificate.")
    ] = None,
    proxy: Annotated[
        str | None, opt.text("--proxy", "URL", "Connect through this HTTP or SOCKS proxy.")
    ] = None,
    days: Annotated[
        int | None,
        typer.Option(
            "--days", metavar="DAYS", min=1, max=36500, help="The token expires after so many."
        ),
    ] = None,
    replace: Annotated[
        bool, opt.switch("--replace", "Make a new token, and remove the one that is saved.")
    ] = False,
) -> None:
    """It asks for an administrator's password, makes a user and a token for this machine, and
    saves the token under the name that --cluster gives, or else the host's. The password is not
    saved. Without a terminal, it comes from --password-stdin or PROXMOX_PASSWORD.
    """
    session = session_of(ctx)
    if session.demo:
        raise typer.BadParameter("the demo needs no login")
    url = _url(host)
    inherited = environment.login_options(os.environ, url)
    trust = {"verify": ca_file and str(local_path(ca_file))}
    trust["fingerprint"] = fingerprint
    if ca_file is None and fingerprint is None:
        trust = {name: inherited.get(name) for name in trust}
    password = piped_password() if password_stdin else inherited.get("password")
    wishes = Wishes(
        url=url,
        level=None if access is None else access_level(access, "--access"),
        admin=Admin(user or (inherited.get("user") if password else None), password, otp),
        trust={name: value for name, value in trust.items() if value is not None},
        proxy=proxy or inherited.get("proxy"),
        days=days,
        replace=replace,
    )
    _finish(session, log_in(session, wishes))


def _url(host: str) -> str:
    url, *others = environment.given_addresses(host, os.environ)
    if others:
        raise typer.BadParameter("give one address; others can be added to the saved url later")
    if url.startswith("http:"):
        raise typer.BadParameter("a password is not sent over http://, which is not encrypted")
    return url


def _finish(session: Session, saved: Saved) -> None:
    session.cluster = saved.name
    server = [*_mcp_program(), "--cluster", saved.name, "--access", saved.level]
    if saved.trust and saved.trust.fingerprints:
        terminal.warn(
            "no CA vouches for the certificate under this address, so its fingerprint is saved. "
            "When the certificate is renewed, run this command again."
        )
    if not session.json:
        deed = "Made" if saved.is_new_token else "Kept"
        terminal.done(f"{deed} the token {saved.token_id}, for {saved.level}.")
        terminal.done(f"Saved the cluster as {saved.name}.\n")
    with meter("checking"):
        checks = list(run_checks(session))
    works = all(each.status != "failed" for each in checks)
    if session.json:
        facts = {"cluster": saved.name, "file": str(settings.file_path()), "access": saved.level}
        token = {"token_id": saved.token_id, "new_token": saved.is_new_token}
        rest = {"old_token": saved.old_token, "checks": [asdict(each) for each in checks]}
        terminal.print_json({**facts, **token, **rest, "mcp_command": server})
    else:
        show_checks(checks)
    if works and not session.json:
        choice = [] if _is_default(saved.name) else ["--cluster", saved.name]
        for title, line in {
            "List the guests": shlex.join(["proxmox", *choice, "guests"]),
            "Use it from Python": f"Proxmox(cluster={saved.name!r})",
            "Add the MCP server to Claude Code; other clients take the command after --": (
                shlex.join(["claude", "mcp", "add", "proxmox", "--", *server])
            ),
        }.items():
            terminal.say(f"\n{title}:", "dim")
            terminal.say(f"  {line}")
    raise typer.Exit(0 if works and saved.is_complete else failures.FAILED)


def _mcp_program() -> list[str]:
    """By its full path, since a client does not start it in this environment."""
    script = shutil.which("proxmox-mcp", path=sysconfig.get_path("scripts"))
    return [script] if script else [sys.executable, "-m", "mcp_adapter"]


def _is_default(name: str) -> bool:
    with suppress(SettingsError):
        return settings.connection().name == name
    return False


COMMANDS = {"login": Definition(login)}

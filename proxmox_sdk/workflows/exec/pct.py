"""The line that a node's shell gets for `pct exec`, and what pct says when it fails itself."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from proxmox_sdk.core import errors
from proxmox_sdk.core.config.options import SshSettings
from proxmox_sdk.workflows.exec.command_line import Command
from proxmox_sdk.workflows.exec.command_result import CommandResult
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.phrases import quoted

# What comes before pct's own words when the node lacks a locale or cannot resolve its name.
_NOISE = r"(?m)^(perl: warning: |\t|    are supported and |sudo: unable to resolve host).*\n"
_NO_PROGRAM = r"(-?(/usr)?(/bin/)?(ba|da)?sh: (line )?1|bash|sudo): {}: (command )?not found"
_SUDO_REFUSES = (
    r"sudo: (a password|interactive authentication) is required|.* is not in the sudoers file.*"
    r"|Sorry, user .* is not allowed to execute '\S*/pct exec (?s:.*)|" + _NO_PROGRAM.format("sudo")
)


@dataclass(frozen=True)
class PctExec:
    """One command in one container, and the way to its node."""

    guest: GuestInfo
    command: Command
    host: str
    port: int
    ssh: SshSettings

    @property
    def line(self) -> str:
        sudo = "" if self.ssh.user == "root" else "sudo -n "
        words = " ".join(map(_quote, self.command.ascii_argv()))
        return f"{sudo}pct exec {self.guest.vmid:d} --keep-env 0 -- {words}"

    def own_failure(self, result: CommandResult) -> errors.ProxmoxError | None:
        """The error, if the command never began.

        pct has no exit code of its own, so this goes by its words being all the output.
        """
        if result.returncode <= 0 or result.stdout_bytes or len(result.stderr_bytes) > 4096:
            return None
        said = re.sub(_NOISE, "", result.stderr).strip()
        for words, kind, advice in self._refusals():
            if re.fullmatch(words, said):
                return kind(
                    f"the command did not start in {self.guest} on {self.guest.node}: "
                    f"{quoted(said)}",
                    advice=advice,
                )
        return None

    def _refusals(self) -> list[tuple[str, type[errors.ProxmoxError], str]]:
        vmid, program = self.guest.vmid, re.escape(self.command.ascii_argv()[0])
        attach = rf"lxc-attach: {vmid}: .*"
        refusals: list[tuple[str, type[errors.ProxmoxError], str]] = [
            (
                rf"Configuration file 'nodes/[^/]+/lxc/{vmid}\.conf' does not exist",
                errors.NotFoundError,
                f"It has just moved, or {self.host} is not the address of {self.guest.node}.",
            ),
            (
                rf"container '{vmid}' not running!|({attach}\n)*{attach}Failed to get "
                r"(init pid|attach context)",
                errors.InvalidRequestError,
                "Start the container.",
            ),
            (
                rf'{attach}Failed to exec "{program}"',
                errors.NotFoundError,
                "Check the program's name and mode. A whole command line goes in as one text.",
            ),
            (
                r"(?s)Unknown option: keep-env\n.*",
                errors.UnsupportedOperationError,
                "This needs pve-container 5.0.9 or later on the node.",
            ),
            (
                r"(?s)ipcc_send_rec\[\d+\] failed.*Unable to load access control list.*",
                errors.ProxmoxError,
                "Check `systemctl status pve-cluster` on the node.",
            ),
        ]
        if not self._mentions("pct"):
            advice = f"Check that {self.host} is the node itself, and that its PATH has pct."
            refusals.append((_NO_PROGRAM.format("pct"), errors.NotFoundError, advice))
        if self.ssh.user != "root" and not self._mentions("sudo"):
            advice = f"Log in as root, or let {self.ssh.user} run pct with sudo and no password."
            refusals.append((_SUDO_REFUSES, errors.PermissionDeniedError, advice))
        return refusals

    def _mentions(self, program: str) -> bool:
        """If so, a complaint about that program may come from inside the container."""
        command = self.command
        return program.encode() in command.stdin or program in " ".join(command.posix_argv)


def given_address(ssh: SshSettings, node: str) -> tuple[str, int] | None:
    """The host and port that the settings name for a node."""
    given = {name.casefold(): address.strip() for name, address in ssh.addresses.items()}
    address = given.get(node.casefold())
    if address is None:
        return None
    is_bare_ipv6 = address.count(":") > 1 and "[" not in address and "/" not in address
    try:
        url = urlsplit(f"//[{address}]" if is_bare_ipv6 else f"//{address}")
        if url.hostname and not (url.username or url.path.strip("/")):
            return url.hostname, url.port or ssh.port
    except ValueError:
        pass
    raise errors.SettingsError(f"the SSH address of {node} is neither a host nor a host:port")


def _quote(word: str) -> str:
    # Unlike `shlex.quote`, this also holds where root's shell is fish, to which a backslash
    # inside single quotes is an escape.
    return "'" + re.sub(r"['\\]", r"'\\\g<0>'", word) + "'"

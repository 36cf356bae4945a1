"""The view of `attention`."""

from rich.text import Text

from proxmox_sdk.cli.command_session import Session
from proxmox_sdk.cli.job_commands.ready_lines import ready_line
from proxmox_sdk.cli.output import tables, terminal
from proxmox_sdk.cli.views.showing import View
from proxmox_sdk.workflows import Finding

_SEVERITY_STYLES = {"critical": "bold red", "warning": "yellow", "not_checked": "magenta"}


def _draw(session: Session, findings: list[Finding]) -> None:
    if not findings:
        terminal.done("Nothing needs attention.")
    width = max((len(each.severity) for each in findings), default=0)
    for each in findings:
        label = Text(each.severity.replace("_", " ").ljust(width), _SEVERITY_STYLES[each.severity])
        said = Text("\n").join([terminal.line(each), terminal.line(each.next_step, "dim")])
        tables.pairs([(label, said)])
        action = each.next_action
        if line := action and ready_line(session, action.name, action.arguments):
            # Outside the table, which would break it into lines that cannot be pasted.
            terminal.say(Text(" " * (width + 2)) + terminal.line(line, "cyan"))


VIEW = View(_draw)

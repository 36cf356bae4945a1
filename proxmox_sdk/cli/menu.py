"""Every command with its section and summary, so that `--help` need import none of them."""

from typing import NamedTuple

from proxmox_sdk.cli.job_commands.listed import JOBS


class Entry(NamedTuple):
    """A command is built from its `job`, unless a `module` of `commands` has it."""

    section: str
    summary: str
    job: str | None = None
    module: str | None = None


_OF_JOBS = {name: Entry(section, summary, job) for name, (job, section, summary) in JOBS.items()}
_BESIDE_JOBS = {
    "exec": _OF_JOBS["exec"]._replace(module="exec_in_guest"),
    "restore": _OF_JOBS["restore"]._replace(
        summary="Restore a backup, as a new guest or over one.", module="restore_backup"
    ),
    "screenshot": _OF_JOBS["screenshot"]._replace(module="save_screenshot"),
    "console": Entry(
        "Inside a guest", "Open a guest's terminal in this one.", module="attach_console"
    ),
    "undo": Entry("Keep and go back", "Take a change back.", module="undo_change"),
    "inventory": Entry(
        "Look", "Print the guests as Ansible's inventory.", module="ansible_inventory"
    ),
    "upload": Entry(
        "Make and change", "Send a local ISO or image to a storage.", module="upload_file"
    ),
}
_OTHERS = {
    "search": Entry(
        "The whole API", "Find a job or an operation by what it does.", module="explain"
    ),
    "describe": Entry("The whole API", "Explain a job, or a path's operations.", module="explain"),
    "ls": Entry("The whole API", "List what is below a path.", module="raw"),
    "get": Entry("The whole API", "Read a path.", module="raw"),
    "post": Entry("The whole API", "Send a POST to a path.", module="raw"),
    "put": Entry("The whole API", "Send a PUT to a path.", module="raw"),
    "delete": Entry("The whole API", "Send a DELETE to a path.", module="raw"),
    "create": Entry("The whole API", "The same as post, as in pvesh.", module="raw"),
    "set": Entry("The whole API", "The same as put, as in pvesh.", module="raw"),
    "wait": Entry("The whole API", "Follow a task, or tell how far a job got.", module="wait"),
    "audit": Entry("Look", "Show the changes in the audit log, or verify it.", module="audit"),
    "login": Entry("Set up", "Make a token with a password, and save it.", module="log_in"),
    "doctor": Entry("Set up", "Check address, TLS, token, privileges and version.", module="setup"),
    "clusters": Entry("Set up", "List the clusters in the settings file.", module="setup"),
}
_ENTRIES = dict(sorted((_OF_JOBS | _BESIDE_JOBS).items())) | _OTHERS
_TITLES = (
    "Look",
    "Power",
    "Make and change",
    "Disks and network",
    "Keep and go back",
    "Inside a guest",
)

SECTIONS = {
    title: [name for name, each in _ENTRIES.items() if each.section == title]
    for title in (*_TITLES, *(each.section for each in _ENTRIES.values()))
}
COMMANDS = {name: _ENTRIES[name] for names in SECTIONS.values() for name in names}

# The raw commands that are not named after their verb.
METHODS = {"ls": "GET", "create": "POST", "set": "PUT"}

# What people type out of habit from other tools.
MEANT = {
    **dict.fromkeys(("list", "vms", "containers", "find", "ps"), "guests"),
    **dict.fromkeys(("status", "nodes", "storage"), "overview"),
    **dict.fromkeys(("rm", "remove"), "destroy"),
    **dict.fromkeys(("info", "config"), "show"),
    **dict.fromkeys(("run", "ssh"), "exec"),
    **dict.fromkeys(("init", "setup", "connect"), "login"),
    "health": "attention",
    "restart": "reboot",
    "help": "--help",
}

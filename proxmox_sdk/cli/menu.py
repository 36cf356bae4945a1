"""Every command with its module and summary, so that `--help` need import none of them."""

SECTIONS: dict[str, dict[str, tuple[str, str]]] = {
    "Look": {
        "overview": ("health", "Sum up nodes, guests, storage and quorum."),
        "attention": ("health", "List what needs attention, the worst first."),
        "guests": ("look", "List or find VMs and containers."),
        "show": ("show", "Show one guest, with its recent load."),
        "snapshots": ("look", "List a guest's snapshots."),
        "backups": ("look", "List a guest's backups."),
        "templates": ("look", "List templates, ISOs and container images."),
    },
    "Power": {
        "start": ("power", "Start guests."),
        "shutdown": ("power", "Ask guests to shut down."),
        "stop": ("power", "Stop guests at once, like pulling the plug."),
        "reboot": ("power", "Shut guests down and start them again."),
        "reset": ("power", "Press the reset button of VMs."),
        "suspend": ("power", "Pause guests."),
        "resume": ("power", "Let paused guests go on."),
    },
    "Make and change": {
        "create-vm": ("create", "Create a VM, empty or with an ISO."),
        "create-container": ("create", "Create a container from an image."),
        "clone": ("create", "Copy a template or another guest."),
        "configure": ("change", "Change a guest's settings."),
        "migrate": ("change", "Move a guest to another node."),
        "drain": ("change", "Move every guest off a node."),
        "make-template": ("change", "Turn a guest into a template, for good."),
        "destroy": ("change", "Delete a guest with its disks and snapshots."),
        "download-template": ("images", "Have a node download an ISO or a container image."),
        "upload": ("images", "Send a local ISO or image to a storage."),
    },
    "Keep and go back": {
        "snapshot": ("keep", "Take a snapshot of guests."),
        "rollback": ("keep", "Go back to a snapshot, losing all that came after it."),
        "delete-snapshot": ("keep", "Delete a snapshot."),
        "backup": ("keep", "Back guests up."),
        "restore": ("keep", "Restore a backup, as a new guest or over one."),
    },
    "Inside a guest": {
        "exec": ("inside", "Run a command in a guest."),
        "read-file": ("inside", "Read a file in a guest."),
        "write-file": ("inside", "Write a file in a guest."),
    },
    "The whole API": {
        "search": ("explain", "Find an operation by what it does."),
        "describe": ("explain", "Explain the operations at a path."),
        "ls": ("raw", "List what is below a path."),
        "get": ("raw", "Read a path."),
        "post": ("raw", "Send a POST to a path."),
        "put": ("raw", "Send a PUT to a path."),
        "delete": ("raw", "Send a DELETE to a path."),
        "create": ("raw", "The same as post, as in pvesh."),
        "set": ("raw", "The same as put, as in pvesh."),
        "wait": ("wait", "Follow a task, or tell how far a job got."),
    },
    "Set up": {
        "doctor": ("setup", "Check address, TLS, token, privileges and version."),
        "clusters": ("setup", "List the clusters in the settings file."),
    },
}

COMMANDS = {name: entry for section in SECTIONS.values() for name, entry in section.items()}

# What people type out of habit from other tools.
MEANT = {
    **dict.fromkeys(("list", "vms", "containers", "find", "ps"), "guests"),
    **dict.fromkeys(("status", "nodes", "storage"), "overview"),
    **dict.fromkeys(("rm", "remove"), "destroy"),
    **dict.fromkeys(("info", "config"), "show"),
    **dict.fromkeys(("run", "ssh"), "exec"),
    **dict.fromkeys(("login", "init", "setup"), "clusters"),
    "health": "attention",
    "restart": "reboot",
    "usage": "describe",
    "help": "--help",
}

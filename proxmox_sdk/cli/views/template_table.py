"""The view of `templates`."""

from proxmox_sdk.cli.command_session import Session
from proxmox_sdk.cli.output import tables, terminal, units
from proxmox_sdk.cli.views.showing import View, warn_of_gaps
from proxmox_sdk.workflows import Templates


def _draw(session: Session, found: Templates) -> None:
    rows = [("template", each.name or each.vmid, each.node, each.maxdisk) for each in found.guests]
    for kind, volumes in (("ISO", found.isos), ("container image", found.container_images)):
        rows += [(kind, each.volid, each.node, each.size) for each in volumes]
    for each in found.imports:
        kind = "appliance" if each.volid.endswith((".ova", ".ovf")) else "disk image"
        rows.append((kind, each.volid, each.node, each.size))
    cells = ((name, kind, where, units.size(size)) for kind, name, where, size in rows)
    tables.listing(("Name", "Kind", "Node", "Size"), cells)


def _remark(session: Session, found: Templates) -> None:
    warn_of_gaps(found.unavailable)
    if not found.guests and (hint := session.pve.no_guests_hint()):
        terminal.warn(hint)
    elif not (found.guests or found.isos or found.container_images or found.imports):
        terminal.note("There are none. `proxmox download-template` fetches an ISO or an image.")
    if found.import_advice:
        terminal.note(found.import_advice)


VIEW = View(_draw, _remark)

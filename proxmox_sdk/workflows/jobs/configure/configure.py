"""Changes a guest's config."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Annotated, Any
from urllib.parse import unquote

from proxmox_sdk.core.errors import InvalidRequestError
from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows.engine.declaration import guest_job
from proxmox_sdk.workflows.engine.draft import AsyncDraft, unsent_call
from proxmox_sdk.workflows.engine.guest_draft import AsyncGuestDraft
from proxmox_sdk.workflows.engine.job_facts import Help
from proxmox_sdk.workflows.guests.config import shown, wire_text
from proxmox_sdk.workflows.guests.config_keys import lowered, setting
from proxmox_sdk.workflows.guests.disks import volumes_in
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.meaning import Changes, StoredConfig, settle
from proxmox_sdk.workflows.guests.meaning.stored import CONFIG_OPERATIONS
from proxmox_sdk.workflows.guests.meaning.values import properties, words
from proxmox_sdk.workflows.guests.read_config import read_stored, with_tag_style
from proxmox_sdk.workflows.guests.send_config import send_config
from proxmox_sdk.workflows.jobs.configure.config_steps import add_changes, note_effects
from proxmox_sdk.workflows.jobs.configure.resize_step import add_growth, boot_disk_growth
from proxmox_sdk.workflows.jobs.parameters import (
    Config,
    Cores,
    Description,
    GrownDisk,
    Tags,
)
from proxmox_sdk.workflows.phrases import Deed
from proxmox_sdk.workflows.preflight.shared_volume import block_if_shared


@guest_job(
    section="Make and change",
    operations=["qemu_config_post", "lxc_config_put"],
    replaces=["qemu_config_post", "*_config_put"],
    privileges="VM.Config.* for what it changes",
    synonyms="edit, set, resize, rename, more memory, ram, cpu cores, tags, notes",
    example="web --cores 4 --set net1=virtio,bridge=vmbr1",
    tool="configure_guest",
    needs_one_of=[
        "name",
        "cores",
        "memory",
        "disk",
        "description",
        "tags",
        "onboot",
        "protection",
        "config",
        "delete",
    ],
)
async def configure(
    draft: AsyncGuestDraft,
    config: Config = None,
    *,
    name: Annotated[str | None, Help("A new name.")] = None,
    cores: Cores = None,
    memory: Annotated[
        int | str | None, Help("In MiB, or such as 8G, +4G or -1G.", holds="mebibytes")
    ] = None,
    disk: GrownDisk = None,
    description: Description = None,
    tags: Tags = None,
    onboot: Annotated[bool | None, Help("Start it when its node boots.")] = None,
    protection: Annotated[bool | None, Help("Keep it from being deleted.")] = None,
    delete: Annotated[str | Sequence[str], Help("Settings to remove.", flag="--unset")] = (),
    digest: Annotated[str | None, Help("Only if the config has this digest.")] = None,
) -> None:
    """Change a guest's settings, and say which wait for a reboot.

    The change is refused if the config is no longer the one that was read for the plan.
    """
    unwanted = words((delete if isinstance(delete, str) else " ".join(delete)).lower())
    if "lock" in unwanted:
        guest = draft.subject.info
        raise InvalidRequestError(
            "jobs never lift a lock. A task that holds it lifts it as it ends. Once no task does, "
            f"only root@pam can, with `{'qm' if guest.kind == 'vm' else 'pct'} unlock "
            f"{guest.vmid}` in a shell on {guest.node}"
        )
    name_key = "name" if draft.subject.info.kind == "vm" else "hostname"
    keywords = {
        **inputs.sizes(cores, None if inputs.is_relative(memory) else memory),
        name_key: None if name is None else inputs.guest_name(name),
        "description": description,
        "tags": None if tags is None else inputs.tag_list(tags) or "",
        "onboot": onboot,
        "protection": protection,
    }
    others = lowered(config)
    # A config that was read and edited brings its digest along.
    own_digest = others.pop("digest", None)
    digest = digest or own_digest
    if not (unwanted or others or lowered(keywords) or (disk, memory) != (None, None)):
        raise InvalidRequestError("name a setting to change or to delete")
    state = await draft.look(Deed("configure", "configured"))
    guest = state.info
    stored = await read_stored(draft.api, guest, state.config)
    if memory is not None and inputs.is_relative(memory):
        keywords["memory"] = inputs.mebibytes(memory, has=_memory_of(stored))
    asked = await _asked(draft, guest, stored, others, lowered(keywords), unwanted)
    stored = await with_tag_style(draft.api, stored, [*asked])
    settled = settle(stored, asked)
    await note_effects(draft, guest, stored, asked, settled)
    grown = None if disk is None else await boot_disk_growth(draft, state, disk, settled.changes)
    if not (settled.changes or grown or draft.blockers):
        draft.nothing_to_do(f"{guest} on {guest.node} already has these settings")
        return
    keys = [*settled.changes, *(each.key for each in (*settled.obstacles, grown) if each)]
    changed = ", ".join(dict.fromkeys(keys) or asked)
    draft.summary = Deed("change", "changed") + f" {changed} of {guest} on {guest.node}"
    draft.block_if_locked(guest)
    if digest and digest != stored.current.get("digest"):
        draft.block("digest", f"the config of {guest} has changed since its digest was read")
    erased = {effect.key for effect in settled.effects if effect.erases}
    own = [each for each in volumes_in(stored.next) if each.belongs_to(guest.vmid)]
    await block_if_shared(draft, guest, [each for each in own if each.key in erased])
    await add_changes(draft, guest, stored, settled)
    if grown and not settled.obstacles:
        await add_growth(draft, guest, stored, grown)


async def _asked(
    draft: AsyncDraft,
    guest: GuestInfo,
    stored: StoredConfig,
    config: Mapping[str, Any],
    keywords: Mapping[str, Any],
    unwanted: Sequence[str],
) -> Changes:
    """All that is asked, as wire text. An empty value asks for none."""
    # What was read and not edited stays as it is, and that includes every masked secret.
    as_read = shown(stored.next)
    if as_read.get("boot", "").strip():
        del as_read["boot"]  # The server would change it for a new CD drive.
    edited = {key: value for key, value in config.items() if value != as_read.get(key)}
    given = edited | dict(keywords)
    emptied = [key for key, value in given.items() if isinstance(value, str) and not value.strip()]
    for key in (*unwanted, *emptied):
        if key not in stored.next:
            setting(CONFIG_OPERATIONS[guest.kind], key)  # A slip is not "deleted already".
    values = {key: value for key, value in given.items() if key not in emptied}
    if "sshkeys" in values:
        values["sshkeys"] = inputs.ssh_keys(_decoded(values["sshkeys"]))
    call = await unsent_call(draft.api, lambda api: send_config(api, guest, values))
    if both := sorted(call.params.keys() & unwanted):
        raise InvalidRequestError(f"{both[0]} cannot be both set and deleted")
    draft.warnings += [
        f"the keyword for {key} counts, and not the other value that config has"
        for key in edited.keys() & keywords.keys()
        if wire_text({key: edited[key]}) != wire_text({key: keywords[key]})
    ]
    return wire_text(call.params) | dict.fromkeys((*unwanted, *emptied))


def _memory_of(stored: StoredConfig) -> int:
    """What its next start would have, so that two steps of +1G add up before a reboot."""
    text = stored.next.get("memory", "512")
    return int(properties(stored.kind, "memory", text).get("current", text))


def _decoded(keys: Any) -> Any:
    """A config that was read holds its keys percent-encoded, and so without a space."""
    return unquote(keys) if isinstance(keys, str) and " " not in keys else keys

"""Plans that make a guest from nothing."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from proxmox_sdk.core.errors import InvalidRequestError
from proxmox_sdk.workflows import defaults, inputs
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.engine.plan import AsyncPlan, drafted
from proxmox_sdk.workflows.guests.config_keys import as_keywords
from proxmox_sdk.workflows.guests.meaning import StoredConfig, settle
from proxmox_sdk.workflows.guests.public_keys import damaged_keys
from proxmox_sdk.workflows.inputs import SshKeys
from proxmox_sdk.workflows.jobs.configure.configure import send_config
from proxmox_sdk.workflows.new_guests import hardware
from proxmox_sdk.workflows.new_guests.creation import AsyncNewGuest, growth
from proxmox_sdk.workflows.new_guests.fit import AsyncFit, check_pool, first_fit
from proxmox_sdk.workflows.new_guests.requested_settings import NewSettings, numbered
from proxmox_sdk.workflows.new_guests.wanted_volumes import new_volumes
from proxmox_sdk.workflows.preflight.placement import candidate_nodes
from proxmox_sdk.workflows.volumes import Volume

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi
    from proxmox_sdk.workflows.guests.handle import AsyncGuest


class AsyncCreationPlans:
    _api: AsyncApi

    async def create_vm(
        self,
        name: str,
        *,
        node: str | None = None,
        vmid: int | None = None,
        cores: int = defaults.CORES,
        memory: int = defaults.VM_MEMORY,
        disk: float | str | None = defaults.VM_DISK,
        storage: str | None = None,
        iso: str | Volume | None = None,
        ostype: str = defaults.VM_OSTYPE,
        bridge: str | None = defaults.BRIDGE,
        vlan: int | None = None,
        user: str | None = None,
        password: str | None = None,
        ssh_keys: SshKeys | None = None,
        ip: str | None = None,
        gateway: str | None = None,
        tags: str | Sequence[str] | None = None,
        pool: str | None = None,
        description: str | None = None,
        config: Mapping[str, Any] | None = None,
        start: bool = False,
        wait_for_address: bool = False,
    ) -> AsyncPlan[AsyncGuest]:
        name = inputs.guest_name(name)
        api = self._api
        new = AsyncNewGuest(api, "vm", name, vmid, start=start, wait_for_address=wait_for_address)
        asked = NewSettings("vm", "qemu_post", name, config)
        asked.state("name", "name", name)
        asked.state("ostype", "ostype", ostype)
        hardware.state_general(asked, cores, memory, tags, description)
        guessed = "net0" not in asked and defaults.is_default(bridge)
        model = "e1000" if hardware.is_windows(asked.values) else "virtio"
        hardware.state_card(asked, bridge, vlan, {"model": model})
        address = inputs.address_settings(ip, gateway)
        if address and "net0" not in asked:
            raise InvalidRequestError("an address needs a bridge")
        hardware.state_cloud_init(asked, user, password, ssh_keys, address)
        # `config` may hold a whole config as it was read, in which such keys are idle.
        login = {"ciuser": user, "cipassword": password, "sshkeys": ssh_keys, "ipconfig0": address}
        stated = {key: asked.values[key] for key, given in login.items() if given}
        storage = _state_places(asked, storage, pool)
        slot = hardware.disk_slot(asked)
        grown = hardware.state_disk(asked, slot, disk, storage)

        async def fitting(fit: AsyncFit) -> tuple[NewSettings, Volume | None, str | None]:
            vm = asked.copy()
            await fit.check_isos(vm)
            image = None if iso is None else await fit.file("iso", str(iso))
            hardware.add_vm_hardware(vm, slot, image.volid if image else None)
            await _place(fit, vm, storage)
            size = None
            if grown is not None:
                store = next(each.storage for each in new_volumes(vm) if each.key == slot)
                size = growth(fit, f"the image for {slot}", store, fit.imported[slot], grown)
            await fit.check_room()
            await fit.check_bridges(vm, must=guessed)
            await fit.check_size(vm, start=start)
            return vm, image, size

        async def fill(draft: AsyncDraft) -> None:
            for problem in hardware.overridden_by_snippets(asked, stated):
                draft.block("unsupported", problem)
            await check_pool(draft, asked.values.get("pool"))
            nodes = await candidate_nodes(draft, node)
            fit, (vm, image, size) = await first_fit(draft, "vm", nodes, fitting)
            host, keywords = fit.node, as_keywords("qemu_post", vm.values)
            new.check_address(draft, vm)
            draft.summary = f"create VM {new.label} on {host}"
            draft.summary += f" with {image.filename}" if image else ""
            await new.add_creation(
                draft,
                host,
                f"create VM {new.label} on {host}{_stored(fit)}",
                lambda api: api.nodes(host).qemu.post(vmid=new.info.vmid, **keywords),
            )
            await new.add_resize(draft, host, slot, size)
            await new.add_start(draft, host)
            await new.check_rights(draft, asked.values.get("pool"))

        draft = await drafted(AsyncDraft(api, f"create VM {new.label}"), fill)
        return AsyncPlan(draft, new.for_handle())

    async def create_container(
        self,
        name: str,
        image: str | Volume,
        *,
        node: str | None = None,
        vmid: int | None = None,
        cores: int = defaults.CORES,
        memory: int = defaults.CONTAINER_MEMORY,
        disk: float | str = defaults.CONTAINER_DISK,
        storage: str | None = None,
        ostype: str | None = None,
        bridge: str | None = defaults.BRIDGE,
        vlan: int | None = None,
        password: str | None = None,
        ssh_keys: SshKeys | None = None,
        ip: str | None = defaults.CONTAINER_IP,
        gateway: str | None = None,
        unprivileged: bool = True,
        tags: str | Sequence[str] | None = None,
        pool: str | None = None,
        description: str | None = None,
        config: Mapping[str, Any] | None = None,
        start: bool = False,
        wait_for_address: bool = False,
    ) -> AsyncPlan[AsyncGuest]:
        name = inputs.guest_name(name)
        api = self._api
        new = AsyncNewGuest(
            api, "container", name, vmid, start=start, wait_for_address=wait_for_address
        )
        asked = NewSettings("container", "lxc_post", name, config)
        asked.state("name", "hostname", name)
        asked.state("ostype", "ostype", ostype or None)
        asked.state("unprivileged", "unprivileged", unprivileged)
        hardware.state_general(asked, cores, memory, tags, description)
        hardware.state_password(asked, "password", password)
        asked.state("ssh_keys", "ssh-public-keys", inputs.ssh_keys(ssh_keys))
        address = inputs.address_settings(ip, gateway)
        guessed = "net0" not in asked and defaults.is_default(bridge)
        hardware.state_card(asked, bridge, vlan, {"name": "eth0", **address})
        if address and not defaults.is_default(ip):
            if "net0" not in asked:
                raise InvalidRequestError("an address needs a bridge")
            asked.state_parts("ip", "net0", address)
        _settle_container(asked)
        storage = _state_places(asked, storage, pool)
        hardware.state_disk(asked, "rootfs", disk, storage)

        async def fitting(fit: AsyncFit) -> tuple[NewSettings, Volume]:
            container = asked.copy()
            await _place(fit, container, storage)
            file = await fit.file("vztmpl", str(image))
            await fit.check_room()
            await fit.check_bridges(container, must=guessed)
            return container, file

        async def fill(draft: AsyncDraft) -> None:
            for number in damaged_keys(asked.values.get("ssh-public-keys", "")):
                draft.block("unsupported", f"SSH key {number} is cut short or damaged")
            await check_pool(draft, asked.values.get("pool"))
            nodes = await candidate_nodes(draft, node)
            fit, (container, file) = await first_fit(draft, "container", nodes, fitting)
            host, keywords = fit.node, as_keywords("lxc_post", container.values)
            new.check_address(draft, container)
            draft.summary = f"create container {new.label} on {host} from {file}"
            await new.add_creation(
                draft,
                host,
                f"create container {new.label} on {host}{_stored(fit)}",
                lambda api: api.nodes(host).lxc.post(
                    vmid=new.info.vmid, ostemplate=str(file), **keywords
                ),
            )
            await _restate_over_image(draft, new, container, file)
            await new.add_start(draft, host)
            await new.check_rights(draft, asked.values.get("pool"))

        draft = await drafted(AsyncDraft(api, f"create container {new.label}"), fill)
        return AsyncPlan(draft, new.for_handle())


def _state_places(asked: NewSettings, storage: str | None, pool: str | None) -> str | None:
    """Return the storage, which each volume will name itself."""
    asked.state("pool", "pool", None if pool is None else inputs.pool_name(pool))
    asked.state("storage", "storage", storage and storage.strip())
    # A creation has nothing to unset, and the server takes some empty values for real ones.
    asked.values = {key: text for key, text in asked.values.items() if text}
    return asked.values.pop("storage", None)


def _settle_container(asked: NewSettings) -> None:
    config = asked.values
    if unused := numbered(config, "unused"):
        raise InvalidRequestError(f"Proxmox VE makes a container without its {unused[0]}")
    if config.get("ostype") == "unmanaged" and config.keys() & {"password", "ssh-public-keys"}:
        raise InvalidRequestError("Proxmox VE gives an unmanaged container no password and no key")
    # A recent systemd fails without it. A privileged container would see the node's /proc by it.
    if config["unprivileged"] == "1":
        config.setdefault("features", "nesting=1")


async def _place(fit: AsyncFit, guest: NewSettings, storage: str | None) -> None:
    volumes = sorted(new_volumes(guest), key=lambda each: not (each.size or each.source))
    # A small drive that the job adds stays with the disks that `config` has placed.
    await fit.place_volumes(guest, storage or (volumes[0].storage if volumes else None))
    blank = StoredConfig(fit.kind, {}, is_new=True)
    fit.draft.blockers += [each.blocker for each in settle(blank, guest.values).obstacles]
    if storage and await fit.storage(storage) not in fit.needed:
        fit.draft.warnings.append(f"storage {storage} is not used, as no disk is left to go there")


async def _restate_over_image(
    draft: AsyncDraft, new: AsyncNewGuest, container: NewSettings, image: Volume
) -> None:
    """Unpacking an OCI image, which is a plain tar, puts its own values over these."""
    own = {key: container.values[key] for key in ("cmode", "entrypoint", "env") if key in container}
    if own and image.filename.endswith(".tar"):
        await draft.add(
            f"set {', '.join(own)} of {new.label}",
            lambda api: send_config(api, new.info, own),
            stored=StoredConfig("container", {}, is_new=True),
        )


def _stored(fit: AsyncFit) -> str:
    return f", storage {', '.join(fit.needed)}" if fit.needed else ""

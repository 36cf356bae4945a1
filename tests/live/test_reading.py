from tests.live.scenario import SDK, scenario


@scenario("guest", "find_guests", "guest.refresh", "guest.details", "guest.addresses")
def test_a_guest_is_found_and_described(host, via, running_container):
    guest = running_container
    guest.set(tags=host.mark, description="for reading")
    expected = {"vmid": guest.vmid, "node": guest.node, "name": guest.name, "status": "running"}

    assert expected.items() <= via.guest(guest.name).data.items()
    assert expected.items() <= via.on(guest).refresh().data.items()
    assert [row["vmid"] for row in via.find_guests(tag=host.mark).data] == [guest.vmid]

    shown = {key: str(value) for key, value in via.on(guest).details()["config"].items()}
    for key in ("rootfs", "net0", "memory", "hostname"):
        assert shown[key] == guest.config()[key]

    # A lease may arrive between the reads, or never.
    before, listed, after = guest.addresses(), via.on(guest).addresses().data, guest.addresses()
    assert set(before) <= {each for each in listed if "." in each} <= set(after)


@scenario("overview")
def test_the_overview_has_every_node(host, via):
    shown = {row["name"]: row["status"] for row in via.overview()["nodes"]}
    assert shown == {row["node"]: row["status"] for row in host.raw.get("/nodes")}


@scenario("list_templates")
def test_the_templates_include_the_nodes_images(host, via):
    image = host.container_image
    assert f'"{image}"' in via.list_templates(node=host.node).text


@scenario("needs_attention")
def test_a_guest_without_a_backup_needs_attention(via, stopped_vm):
    found = via.needs_attention(backup_days=7).data
    assert [row for row in found if row.get("vmid") == stopped_vm.vmid and "backup" in row["check"]]


@scenario("list_snapshots", "list_backups")
def test_snapshots_and_backups_are_listed_for_many_guests(host, via):
    vm = host.vm(storage=host.storage("images", snapshots=True), tags=f"{host.mark}-kept")
    vm.change("POST", "snapshot", {"snapname": "listed"})
    host.backup(vm)
    snapshots = via.list_snapshots(tag=f"{host.mark}-kept")["snapshots"]
    assert [(row["vmid"], row["name"]) for row in snapshots] == [(vm.vmid, "listed")]
    backups = via.list_backups(tag=f"{host.mark}-kept")["backups"]
    assert [(row["vmid"], row["guest"]) for row in backups] == [(vm.vmid, vm.name)]


@scenario("no_guests_hint", via=SDK)
def test_a_token_that_sees_guests_gets_no_hint(via, stopped_vm):
    assert stopped_vm.exists
    assert via.no_guests_hint().data is None

from tests.live.scenario import scenario


@scenario("guest.rotate_snapshots", "rotate_snapshots")
def test_a_rotation_keeps_its_newest_and_every_other_snapshot(host, via):
    tag = host.label("rotated")
    vm = host.vm(storage=host.storage("images", snapshots=True), tags=tag)
    vm.change("POST", "snapshot", {"snapname": "daily-20200101-1"})
    via.on(vm).rotate_snapshots("daily", keep=1)
    [first] = set(vm.snapshots()) - {"daily-20200101-1"}
    via.rotate_snapshots("daily", keep=1, tag=tag)
    [second] = set(vm.snapshots()) - {"daily-20200101-1"}
    assert (second != first, len(vm.snapshots())) == (True, 2)


@scenario("guest.prune_backups", "prune_backups")
def test_pruning_leaves_the_newest_backup(host, via):
    tag, storage = host.label("pruned"), host.storage("backup")
    vm = host.vm(tags=tag)
    with host.client() as pve:
        guest = pve.guest(vm.vmid)
        made = [guest.backup(storage=storage, notes=host.label("notes")).volume for _ in range(3)]
    via.on(vm).prune_backups(keep_last=2, storage=storage)
    assert set(vm.backups(storage)) == set(made[1:])
    via.prune_backups(keep_last=1, storage=storage, tag=tag)
    assert set(vm.backups(storage)) == {made[2]}


@scenario("create_token")
def test_a_new_token_has_its_role_where_it_was_given(host, via, stopped_vm):
    user, path = f"{host.mark}-{via.name}@pve", f"/vms/{stopped_vm.vmid}"
    try:
        token = via.create_token(f"{user}!read", path=path, days=1)["token"]
        assert not via.create_token(f"{user}!read", path=path)["changed"]
        with host.client() as pve:
            theirs = pve.with_options(token=token)
            assert [guest.vmid for guest in theirs.find_guests()] == [stopped_vm.vmid]
    finally:
        host.raw.change("DELETE", f"/access/users/{user}")

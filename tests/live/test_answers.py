from tests.live.scenario import scenario


@scenario("usage")
def test_a_new_guest_is_not_judged_and_the_nodes_are_measured(host, via, stopped_vm):
    assert '"verdict": "unknown"' in via.usage(period="week", guest=str(stopped_vm.vmid)).text
    data = via.usage(period="hour").data
    nodes = data["nodes"] if "nodes" in data else [it for it in data if it["type"] == "node"]
    cpu = next(each["cpu"] for each in nodes if each["name"] == host.node)
    assert 0 < cpu["average"] <= cpu["peak"] <= 1


@scenario("guest.usage")
def test_a_stopped_guest_has_no_load(via, stopped_vm):
    assert '"verdict": "unknown"' in via.on(stopped_vm).usage(period="day").text


@scenario("recent_changes", "guest.configure", "guest.snapshot", "guest.delete_snapshot")
def test_each_change_is_listed_once(via, stopped_vm):
    def listed():
        return via.recent_changes(since="1h", guest=str(stopped_vm.vmid)).data

    before = listed()
    mark = f"listed-{via.name}"
    via.on(stopped_vm).configure(description=mark)
    via.on(stopped_vm).snapshot(name=mark)
    stopped_vm.set(description=f"{via.name} password=hunter2")
    via.on(stopped_vm).delete_snapshot(name=mark)
    new = [each for each in listed() if each not in before]
    assert len(new) == 4
    assert all(each["who"] for each in new)
    assert "hunter2" not in str(new)
    assert sum(mark in f"{it['what']} {it.get('details')}" for it in new) == 3


@scenario("find_guests")
def test_a_guest_is_found_by_its_addresses(via, running_container):
    guest = running_container
    mac = guest.config()["net0"].partition("hwaddr=")[2][:17]
    for address in (mac.lower().replace(":", "-"), *guest.addresses()[:1]):
        found = via.find_guests(query=guest.name, address=address).data
        assert [row["vmid"] for row in found] == [guest.vmid]

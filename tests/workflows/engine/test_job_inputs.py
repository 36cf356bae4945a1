import pytest
from hypothesis import given
from hypothesis import strategies as st

from proxmox_sdk import InvalidRequestError
from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows.volumes import backup_origin

KEY = "ssh-ed25519 AB+/c= card:7"
GIB = 1024**3


@pytest.mark.parametrize(
    "typed",
    [[KEY, KEY], f"\ufeff{KEY}\r\n\r\n# old laptop\r\n{KEY}\r\n", [f"{KEY}\n", f"  {KEY} "]],
)
def test_keys_as_people_save_them(typed):
    assert inputs.ssh_keys(typed) == f"{KEY}\n{KEY}"


def test_keys_in_quotes_and_in_files(tmp_path):
    (tmp_path / "id.pub").write_bytes(f"{KEY}\r\n".encode("utf-8-sig"))
    assert inputs.ssh_keys([f'"{KEY}"', tmp_path / "id.pub"]) == f"{KEY}\n{KEY}"
    with pytest.raises(InvalidRequestError, match="cannot be read: No such file"):
        inputs.ssh_keys(tmp_path / "missing.pub")
    with pytest.raises(InvalidRequestError, match="text or a Path"):
        inputs.ssh_keys(KEY.encode())


@pytest.mark.parametrize(
    "typed", ["~/.ssh/id_ed25519.pub", "-----BEGIN OPENSSH PRIVATE KEY-----\nhush", "# none"]
)
def test_what_is_no_public_key_is_refused_without_being_shown(typed):
    with pytest.raises(InvalidRequestError) as caught:
        inputs.ssh_keys(typed)
    assert typed.splitlines()[0] not in str(caught.value)


@pytest.mark.parametrize(
    ("typed", "size"),
    [(32, 32 * GIB), ("32", 32 * GIB), (" 32 gb", 32 * GIB), ("512MiB", GIB // 2), (0.5, GIB // 2)],
)
def test_disk_sizes(typed, size):
    assert inputs.size_in_bytes(typed) == size


@pytest.mark.parametrize("typed", [0, -1, "big", "+10G", "1,5G", float("nan"), True])
def test_bad_disk_sizes(typed):
    with pytest.raises(InvalidRequestError, match="disk size"):
        inputs.size_in_bytes(typed)


@given(st.integers(1, 2**44))
def test_a_resize_never_asks_for_less(size):
    assert size <= inputs.size_in_bytes(inputs.resize_text(size)) < size + 1024


@pytest.mark.parametrize(("size", "text"), [(10, "s:10"), (100, "s:100"), ("512M", "s:0.5")])
def test_new_volume(size, text):
    assert f"s:{inputs.gibibytes(size)}" == text


@pytest.mark.parametrize(
    ("ip", "gateway", "settings"),
    [
        (" DHCP ", None, {"ip": "dhcp"}),
        ("10.0.0.5/24", "10.0.0.1", {"ip": "10.0.0.5/24", "gw": "10.0.0.1"}),
        ("2001:DB8::5/64", "fe80::1", {"ip6": "2001:db8::5/64", "gw6": "fe80::1"}),
    ],
)
def test_addresses(ip, gateway, settings):
    assert inputs.address_settings(ip, gateway) == settings


@pytest.mark.parametrize(
    ("ip", "gateway", "cause"),
    [
        ("10.0.0.5", None, "prefix length"),
        ("dhcp", "10.0.0.1", "fixed address"),
        ("10.0.0.5/24", "fe80::1", "not IPv4"),
        ("10.0.0.5/24,gw=10.0.0.9", None, "ip is 'dhcp' or"),
        ("fe80::5%a,b/64", None, "zone"),
    ],
)
def test_bad_addresses_name_the_cause(ip, gateway, cause):
    with pytest.raises(InvalidRequestError, match=cause):
        inputs.address_settings(ip, gateway)


@pytest.mark.parametrize("name", ["", "a", "1st", "two words", "current", "a/b", "x" * 41])
def test_bad_snapshot_names(name):
    with pytest.raises(InvalidRequestError, match="snapshot"):
        inputs.snapshot_name(name)


def test_backup_notes_fit_one_line():
    assert inputs.backup_notes("C:\\new\r\nline") == "C:\\\\new\\nline"


async def test_results_speak_in_the_past(client):
    web = await client.guest("web")
    assert (await web.snapshot("stop")).summary == "took snapshot stop of web (100) on pve1"
    made = await web.clone("and", vmid=777, start=True)
    assert made.creation.summary == "cloned web (100) as and (777) on pve1 and started it"
    assert (await made.delete(stop=True)).summary == "stopped and deleted and (777) on pve1"


@pytest.mark.parametrize(
    ("volid", "origin"),
    [
        ("pbs:backup/vm/100/2025-01-31T02:00:00Z", ("vm", 100)),
        ("pbs:backup/ct/200/2025-01-31T02:00:00Z", ("container", 200)),
        ("nas:backup/vzdump-lxc-200-2025_01_31-02_00_00.tar.zst", ("container", 200)),
        # Proxmox VE would not list this one among the backups of 100.
        ("nas:backup/vzdump-qemu-100.vma", ("vm", None)),
    ],
)
def test_whose_backup_it_is(volid, origin):
    assert backup_origin(volid) == origin

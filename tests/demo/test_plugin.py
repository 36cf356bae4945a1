import subprocess
import sys

USERS_TESTS = """
import asyncio

def test_both_clients_share_the_cluster(proxmox, async_proxmox, proxmox_cluster):
    vmid = proxmox_cluster.add_vm("mine")
    proxmox.nodes("pve1").qemu(vmid).status.start.post().wait()
    now = asyncio.run(async_proxmox.nodes("pve1").qemu(vmid).status.current.get())
    assert now.status == "running"

def test_each_test_gets_a_fresh_one(proxmox):
    assert "mine" not in [vm.name for vm in proxmox.nodes("pve1").qemu.get()]
"""


def python(*arguments, cwd=None):
    done = subprocess.run([sys.executable, *arguments], cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_loading_the_plugin_loads_nothing_else():
    script = (
        "import sys, pytest; before = set(sys.modules); import proxmox_sdk._pytest_plugin; "
        "print(*sorted(set(sys.modules) - before))"
    )
    lazy_package = {"proxmox_sdk", "proxmox_sdk.core", "proxmox_sdk.core.lazy"}
    assert set(python("-c", script).split()) - lazy_package == {"proxmox_sdk._pytest_plugin"}


def test_the_installed_fixtures_work_with_no_other_plugin(tmp_path):
    (tmp_path / "test_mine.py").write_text(USERS_TESTS)
    options = ("--disable-plugin-autoload", "-p", "proxmox", "-q")
    assert "2 passed" in python("-m", "pytest", *options, cwd=tmp_path)

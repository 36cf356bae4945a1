"""`cluster=` on a client's constructor."""

import subprocess
import sys

import pytest

from proxmox_sdk import AsyncProxmox, Proxmox, RefusedError, SettingsError, settings
from proxmox_sdk.safety import Policy
from proxmox_sdk.testing import DemoCluster
from tests.core.clients import TOKEN
from tests.core.loopback import ok
from tests.core.proxies import Proxy
from tests.reference import ROOT


def save(text):
    settings.file_path().parent.mkdir(parents=True)
    settings.file_path().write_text(f"[clusters.home]\n{text}")


@pytest.mark.parametrize("kind", [Proxmox, AsyncProxmox])
def test_everything_comes_from_the_file_and_nothing_from_the_environment(kind, monkeypatch):
    save(f'url = "pve.test"\ntoken = "{TOKEN}"\ntimeout = 5')
    for name, value in {"URL": "other.test", "INSECURE": "1", "PROXY": "proxy.test"}.items():
        monkeypatch.setenv(f"PROXMOX_{name}", value)
    found = kind(cluster=" Home ", retries=7, timeout=None)._session.settings
    assert found.addresses == ("https://pve.test:8006/api2/json",)
    assert (found.credentials.token_id, found.timeout, found.retries) == ("bot@pve!ci", 5, 7)
    assert (found.trust.verify, found.proxy) == (True, None)


def test_the_files_proxy_and_fingerprint_work_together(serve, pki):
    tls = pki.server()
    node = serve(tls)
    node.answer(ok(1))
    with Proxy("http", node.port) as way:
        keys = f'token = "{TOKEN}"\nproxy = "{way.url}"\nfingerprint = "{tls.fingerprint}"'
        save(f'url = "pve.test:{node.port}"\n{keys}')
        with Proxmox(cluster="home") as pve:
            assert pve.request("GET", "/version") == 1


def test_given_credentials_replace_the_saved_ones():
    save(f'url = "pve.test"\ntoken = "{TOKEN}"')
    found = Proxmox(cluster="home", user="root@pam", password="x")._session.settings.credentials
    assert (found.user, found.token_id) == ("root@pam", None)


@pytest.mark.parametrize("policy", [None, Policy(access="full")])
def test_its_protected_guests_stay_protected(policy):
    cluster = DemoCluster(task_seconds=0)
    save(f'url = "{cluster.url}"\ntoken = "{cluster.token}"\nprotect = "name:web"')
    with pytest.raises(RefusedError, match="protect"):
        Proxmox(cluster="home", transport=cluster, policy=policy).guest("web").stop()


@pytest.mark.parametrize("policy", [None, Policy(access="full")])
def test_no_derived_client_is_free_of_its_limits(policy):
    cluster = DemoCluster(task_seconds=0)
    limits = 'protect = "name:web"\nonly = "vmid:100-101"'
    save(f'url = "{cluster.url}"\ntoken = "{cluster.token}"\n{limits}')
    first = Proxmox(cluster="home", transport=cluster).with_options(policy=policy, audit_log=None)
    for pve in (first, first.with_options(timeout=5), first.with_options(policy=None)):
        assert [guest.vmid for guest in pve.find_guests()] == [100, 101]
        with pytest.raises(RefusedError, match="protect"):
            pve.guest("web").stop()


def test_no_role_is_advised_for_the_guests_that_only_hides():
    cluster = DemoCluster(task_seconds=0)
    save(f'url = "{cluster.url}"\ntoken = "{cluster.token}"\nonly = "vmid:100"')
    pve = Proxmox(cluster="home", transport=cluster)
    [finding] = [each for each in pve.needs_attention() if "hidden guests" in each.message]
    for advice in (finding.next_step, pve.overview().unavailable["guests"]):
        assert advice.endswith("Ask without that limit to see the rest.")


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: Proxmox(cluster="work"), "no cluster 'work'.*\nIt has home"),
        (lambda: Proxmox("other.test", cluster="home"), "either an address or a cluster"),
        (lambda: Proxmox(cluster=DemoCluster.empty()), "a name in the settings file"),
        (lambda: Proxmox(cluster="home", retries=-1), "cluster home in .*retries"),
        (lambda: Proxmox(cluster="home").with_options(cluster="home"), "only the constructor"),
    ],
)
def test_a_mistake_is_named(make, said):
    save(f'url = "pve.test"\ntoken = "{TOKEN}"')
    with pytest.raises(SettingsError, match=said):
        make()


def test_the_file_is_loaded_only_when_asked_for_and_brings_no_gate():
    save(f'url = "pve.test"\ntoken = "{TOKEN}"')
    code = f"""
import sys
from proxmox_sdk import Proxmox
watched = ("proxmox_sdk.settings", "proxmox_sdk.safety", "tomlkit", "socksio")
for options in ({{"address": "pve.test", "token": "{TOKEN}"}}, {{"cluster": "home"}}):
    Proxmox(**options)
    print([name for name in watched if name in sys.modules])
"""
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout.splitlines() == ["[]", "['proxmox_sdk.settings']"], done.stderr

from proxmox_sdk import Proxmox


def test_commands_and_files(fakepve, fakepve_url, fakepve_cafile):
    fakepve.add_vm(100, "web", status="running", config={"agent": "1"})
    fakepve.vm(100).agent = {
        "exec": {"ls -l a b": {"exitcode": 2, "err-data": "no such file"}},
        "files": {"/etc/motd": "hello"},
    }
    fakepve.apitokens["root@pam!ci"] = "secret"
    with Proxmox(fakepve_url, token="root@pam!ci=secret", verify=fakepve_cafile) as pve:
        web = pve.guest("web")
        result = web.run(["ls", "-l", "a b"])
        assert web.read_file("/etc/motd") == b"hello"
        web.write_file("/etc/motd", "é")
    assert (result.returncode, result.stderr) == (2, "no such file")
    listing, writing = fakepve.vm(100).agent_execs.values()
    assert (listing, writing[-2:]) == (["ls", "-l", "a b"], ["/etc/motd", "2"])

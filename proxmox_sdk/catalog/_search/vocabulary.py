"""What admins' words mean. Words that point to one operation belong in spec/wording instead."""

# Spellings and synonyms that become one term, in queries and in the wording alike.
# They are matched before stemming, so each form is spelled out.
SAME = {
    "vm": "vms, qemu, qm, kvm, virtual machine, virtual machines",
    "lxc": "container, containers, ct, cts, pct, lxcs",
    "node": "nodes, host, hosts, hypervisor, hypervisors, pvenode",
    "cluster": "datacenter, datacentre, data center, data centre, clusterwide, cluster wide, pvecm",
    "storage": "datastore, datastores, data store, pvesm",
    "disk": "drive, drives, hdd, harddisk, hard disk, hard drive, vdisk",
    "memory": "ram, mem",
    "cpu": "processor, processors, vcpu, vcpus",
    "nic": "nics, network card, network cards, network adapter, network adapters, ethernet",
    "interface": "iface, ifaces",
    "network": "net",
    "config": "configuration, configurations, setting, settings, conf, cfg",
    "snapshot": "snap, snaps, snapshotting",
    "backup": "back up, backed up, backing up, backs up",
    "rollback": "roll back, rolled back, rolling back",
    "shutdown": "shut down, shutting down, shuts down, shut, power down",
    "poweroff": "power off, powered off, turn off, turned off, switch off, switched off, shut off",
    "poweron": "power on, powered on, power up, turn on, turned on, switch on, switched on",
    "reboot": "restart, restarts, restarting",
    "login": "log in, logged in, logging in, log into, logged into, log on, logged on, logon, "
    "sign in, signed in, signin",
    "tfa": "2fa, mfa, two factor, second factor, second factors, multi factor, 2 factor, two step",
    "ha": "high availability, highly available",
    "sdn": "software defined network, software defined networks, software defined networking",
    "vnet": "virtual network, virtual networks",
    "ipset": "ip set, ip sets",
    "firewall": "fw",
    "certificate": "cert, certs",
    "tls": "ssl",
    "acme": "letsencrypt, let s encrypt, lets encrypt",
    "cloudinit": "cloud init",
    "repository": "repo, repos",
    "subscription": "licence, license, licences, licenses, licensed",
    "notification": "alert, alerts, alerted, alerting, notify, notified",
    "email": "e mail, mail, mails",
    "password": "passwd, pw, pwd, passphrase",
    "permission": "perms, perm, rights",
    "privilege": "privs",
    "token": "api key, api keys, api token, api tokens",
    "authentication": "auth",
    "ad": "active directory",
    "openid": "oidc",
    "pbs": "proxmox backup server, backup server",
    "cifs": "smb, samba",
    "filesystem": "file system, file systems, fs",
    "hostname": "host name",
    "timezone": "time zone, tz",
    "passthrough": "pass through, passed through, passing through, passthru",
    "pci": "pcie",
    "gpu": "graphics card, graphics cards, video card",
    "wol": "wake on lan, wakeonlan",
    "vg": "vgs, volume group, volume groups",
    "lvmthin": "lvm thin, thinpool, thinpools, thin pool, thin pools",
    "directory": "dir, dirs, folder, folders",
    "statistics": "stats",
    "info": "information",
    "usage": "utilization, utilisation, consumption",
    "allowlist": "whitelist, whitelisted, allow list",
    "blocklist": "blacklist, blacklisted, block list, denylist",
    "neighbor": "neighbour, neighbours",
    "initialize": "initialise",
    "expire": "expiry, expiration",
    "delete": "remove, removing, removal, rm, del, destroy, get rid of, nuke, trash, tear down",
    "create": "creation, set up, setup",
    "change": "edit, editing, modify, alter, adjust, tweak",
    "show": "view, see, inspect, look at, look up",
    "list": "ls, enumerate",
    "clone": "duplicate",
    "migrate": "migration, migrations",
    "now": "immediately, right away, asap",
    "grow": "enlarge, expand, extend, bigger, larger",
    "all": "every, everything",
}

# Words that hint at other terms. The term itself counts for more.
RELATED = {
    "guest": "vm lxc", "machine": "vm node", "box": "vm node", "instance": "vm",
    "server": "node", "workload": "guest", "windows": "vm", "pve": "node",
    "create": "add new", "add": "create", "new": "create add", "make": "create",
    "build": "create", "define": "create add", "register": "add create", "configure": "config",
    "change": "set", "set": "change", "update": "change", "drop": "delete", "wipe": "delete erase",
    "erase": "delete", "purge": "delete prune", "cancel": "abort discard", "kill": "stop abort",
    "show": "read list", "get": "read show", "read": "show", "display": "show", "list": "show",
    "poweroff": "shutdown stop disable", "poweron": "start enable", "enable": "poweron",
    "off": "disable", "room": "space", "fill": "full", "lately": "recent", "latest": "recent",
    "throw": "discard delete", "retire": "delete decommission", "kick": "delete trigger",
    "attach": "add connect", "hook": "connect webhook", "integrate": "connect", "give": "add grant",
    "switch": "change", "grab": "download", "fetch": "download", "ship": "send", "push": "send",
    "chart": "graph history", "fixed": "static", "bandwidth": "rate speed", "throttle": "limit",
    "inbound": "input", "incoming": "input", "outbound": "output", "outgoing": "output",
    "working": "status", "done": "finished", "bunch": "bulk many", "prevent": "block",
    "daemon": "service", "unlock": "lock", "often": "schedule interval", "different": "another",
    "other": "another", "second": "another", "deploy": "create", "provision": "create",
    "disable": "poweroff", "activate": "enable apply", "deactivate": "disable",
    "stop": "shutdown", "terminate": "stop kill", "boot": "start", "pause": "suspend",
    "move": "migrate", "migrate": "move", "copy": "clone", "clone": "copy",
    "increase": "grow more", "bump": "increase more", "raise": "increase", "resize": "grow",
    "reduce": "change", "lower": "change", "restore": "recover", "recover": "restore",
    "revert": "rollback discard", "undo": "revert discard", "rename": "name",
    "config": "options", "options": "config", "status": "state", "state": "status",
    "health": "status", "healthy": "health status", "ok": "health status", "alive": "running",
    "volume": "disk", "disk": "volume", "space": "capacity", "full": "space",
    "cores": "cpu", "nic": "interface", "interface": "nic", "ip": "address",
    "job": "task", "task": "job", "account": "user", "people": "user", "colleague": "user",
    "employee": "user", "someone": "user", "person": "user", "team": "group",
    "permission": "privilege acl", "privilege": "permission", "access": "permission",
    "upgrade": "update", "patch": "update", "graph": "history", "historical": "history",
    "hour": "history", "week": "history", "month": "history", "yesterday": "history",
    "comment": "notes description", "notes": "comment description", "description": "notes comment",
    "console": "terminal vnc", "shell": "terminal", "gpu": "pci", "totp": "tfa", "otp": "tfa",
    "ad": "ldap realm", "ldap": "realm", "email": "smtp sendmail", "all": "bulk", "many": "bulk",
    "multiple": "bulk", "several": "bulk", "gui": "web", "ui": "web", "nightly": "schedule",
    "night": "nightly", "automatically": "schedule", "error": "fail", "broken": "fail error",
    "cdrom": "cd iso", "dvd": "cd iso", "inside": "agent", "zpool": "zfs",
}  # fmt: skip

# The methods that a query's first verb calls for.
VERBS = {
    "GET": "list show get read display check find what which who where when why is are does did "
    "has was were whether tell search browse query print preview status many much",
    "POST": "create new make build define generate register take start poweron reboot shutdown "
    "clone migrate run upload order issue schedule",
    "POST PUT": "add enable disable poweroff configure give grant assign attach move allow block "
    "open apply put install mount reset turn pause restore",
    "PUT": "change set update rename increase grow resize bump raise reduce lower renew limit",
    "DELETE": "delete drop erase purge revoke cancel abort discard unregister",
}

# Parts of the API that a query is unlikely to mean unless it has one of these words.
AREAS = {
    "ceph": "osd mon monitor mds mgr manager cephfs crush rbd rados pg noout scrub pveceph "
    "placement rebalance rebalancing erasure",
    "sdn": "vnet zone subnet vxlan evpn bgp ospf fabric ipam dhcp netbox phpipam powerdns route "
    "routing prefix overlay underlay wireguard controller vrf nat snat openfabric qinq",
    "firewall": "rule port ipset alias aliase block blocked allow deny traffic packet security "
    "macro allowlist blocklist ban unban unblock policy dropped",
    "ha": "failover fail fencing fence fenced affinity watchdog crm lrm apart together same pin "
    "prefer preferred dies",
    "notifications": "notification email smtp sendmail gotify webhook matcher slack discord",
    "mapping": "map mapped virtiofs",
    "agent": "guest inside os qga ip within window",
}

# Words that say little by themselves.
WEAK = """
up down out off back over away now right go going get put take make give bring keep use using run
just only still more new old last no not never once all whole who why how much many time second
two same different other another before look like set turn work working open
"""

FILLER = """
a about actually after again almost also am an and any anymore anyone anything are aren as at be
because been being but by called can certain completely could currently d did didn do does doesn
doing don e each etc existing for from g gb gib given got had has hasn have having he help her here
hey hi his how i if in into is isn it its just kindly let like ll m may mb me might must my named
need needs nicely of on one onto or our ours particular please pls proxmox really s she should so
some something specific t tb tell than thanks that the their them then there these they think this
those through to trying us ve via wanna want was way we were what whats when where whether which
while whose will with won would you your
"""

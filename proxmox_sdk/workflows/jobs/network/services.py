"""The ports of the services that a firewall rule can name by a macro."""

from __future__ import annotations

# By port, as a rule's dport spells them. A macro with neither TCP nor UDP has no entry.
_TCP = """
    21=ftp 22=ssh 23=telnet 25=smtp 25,465,587=mail 37=rdate 37=time 43=whois 53=dns 79=finger
    80=http 80,443=web 110=pop3 113=auth 119=nntp 135,139,445=smb 143=imap 161=snmp 179=bgp
    389=ldap 443=https 465=smtps 514=syslog 515=printer 563=nntps 587=submission 636=ldaps
    783=spamd 873=rsync 901=smbswat 953=rndc 992=telnets 993=imaps 995=pop3s 1080,2086=gnunet
    1433=mssql 1494,2598=citrix 1723=pptp 1863=msnp 2401=cvs 2703=razor 3128=spiceproxy
    3128=squid 3300,6789,6800:7300=ceph 3306=mysql 3389=rdp 3632=distcc 3689=daap 3690=svn
    3874=sixxs 4949=munin 5190=icq 5432=postgresql 5500=vncl 5631=pca 5900:5999=vnc 6277=dcc
    6566=sane 6667=irc 6881:6889=bittorrent 6881:6999=bittorrent32 8006=pmg 8080=webcache
    9100=jetdirect 9418=git 10000=webmin 10080=amanda 11371=hkp
"""
_UDP = """
    53=dns 67:68=dhcpfwd 69=tftp 123=ntp 135,137:139,445=smb 161:162=snmp 500=ipsec 500=ipsecah
    500,4500=ipsecnat 514=syslog 520=rip 546:547=dhcpv6 1080,2086=gnunet 1194=openvpn 1604=citrix
    1701=l2tp 3130=icpv2 3689=daap 3740,5072,8374=sixxs 5353=mdns 5632=pca 6881=bittorrent
    6881=bittorrent32 10080=amanda 33434:33524=trcrt
"""
_PORTS = {
    protocol: {name: ports for ports, name in (entry.split("=") for entry in table.split())}
    for protocol, table in (("tcp", _TCP), ("udp", _UDP))
}
_WITHOUT_PORTS = ("gre", "ipip", "neighbordiscovery", "ospf", "ping")


def ports_of(macro: str) -> dict[str, str] | None:
    """By protocol, or None for a macro that is not known here."""
    name = macro.lower()
    found = {protocol: ports[name] for protocol, ports in _PORTS.items() if name in ports}
    return found if found or name in _WITHOUT_PORTS else None

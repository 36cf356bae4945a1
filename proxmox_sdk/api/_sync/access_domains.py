# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._sync.resource import Resource
from proxmox_sdk.core.encoding import joined, path_segment

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Literal

    from proxmox_sdk.core._sync.task import Task


class AccessDomainsApi(Resource):
    """`/access/domains`"""

    __slots__ = ()

    def __call__(self, realm: str | int | None, /) -> AccessDomainsItemApi:
        """`/access/domains/{realm}`"""
        return AccessDomainsItemApi(self._session, self._path + "/" + path_segment("realm", realm))

    def get(self) -> list[models.RealmSummary]:
        """List the authentication realms that users can log in through.

        `GET /access/domains`, in PVE 8.4 to 9.2. Privileges: none, not even a login.
        """
        return self._typed("GET", {}, list[models.RealmSummary])

    def post(
        self,
        *,
        realm: str,
        type: Literal["ad", "ldap", "openid", "pam", "pve"],
        acr_values: str | None = None,
        audiences: str | None = None,
        autocreate: bool | None = None,
        base_dn: str | None = None,
        bind_dn: str | None = None,
        capath: str | None = None,
        case_sensitive: bool | None = None,
        cert: str | None = None,
        certkey: str | None = None,
        check_connection: bool | None = None,
        client_id: str | None = None,
        client_key: str | None = None,
        comment: str | None = None,
        default: bool | None = None,
        domain: str | None = None,
        filter: str | None = None,
        group_classes: str | Sequence[str] | None = None,
        group_dn: str | None = None,
        group_filter: str | None = None,
        group_name_attr: str | None = None,
        groups_autocreate: bool | None = None,
        groups_claim: str | None = None,
        groups_overwrite: bool | None = None,
        issuer_url: str | None = None,
        mode: Literal["ldap", "ldaps", "ldap+starttls"] | None = None,
        password: str | None = None,
        port: int | None = None,
        prompt: str | None = None,
        query_userinfo: bool | None = None,
        scopes: str | None = None,
        secure: bool | None = None,
        server1: str | None = None,
        server2: str | None = None,
        sslversion: Literal["tlsv1", "tlsv1_1", "tlsv1_2", "tlsv1_3"] | None = None,
        sync_attributes: str | None = None,
        sync_defaults_options: str | models.RealmSyncOptions | None = None,
        tfa: str | models.RealmTfa | None = None,
        user_attr: str | None = None,
        user_classes: str | Sequence[str] | None = None,
        username_claim: str | None = None,
        verify: bool | None = None,
    ) -> None:
        """Add an LDAP, Active Directory or OpenID Connect realm for logins.

        Users must also exist in Proxmox VE: import them with
        `access.domains(realm).sync.post()`, create them, or turn on autocreate for OpenID.

        `POST /access/domains`, in PVE 8.4 to 9.2. Privileges: Realm.Allocate on /access/realm.

        Args:
            realm: Name for the new realm; it becomes the part after @ in user ids.
            type: Kind of realm; pam and pve exist already and cannot be added.
            acr_values: OpenID: authentication context classes (ACR) to ask the provider for.
            audiences: OpenID: further audiences to accept in ID tokens, besides the client id.
                From PVE 9.2.
            autocreate: OpenID: create an account when an unknown user first logs in. Default:
                off.
            base_dn: LDAP: DN under which users are searched, such as
                ou=people,dc=example,dc=com.
            bind_dn: Account that Proxmox VE searches the directory as; anonymous if unset.
            capath: File or directory on the nodes with the CAs to trust for the directory
                server. Default: /etc/ssl/certs.
            case_sensitive: LDAP and AD: treat names that differ in letter case as different
                users. Default: on.
            cert: File on the nodes with the TLS certificate to present to the directory server.
            certkey: File on the nodes with the private key for cert.
            check_connection: LDAP and AD: try to connect and bind before saving. Default: off.
            client_id: OpenID: id under which the provider knows this cluster.
            client_key: OpenID: client secret from the provider.
            comment: Free-text note kept with the entry.
            default: Preselect this realm on the login form.
            domain: Active Directory domain, such as example.com.
            filter: LDAP search filter that limits which users are imported.
            group_classes: LDAP object classes that count as groups.
            group_dn: DN under which groups are searched; base_dn if unset.
            group_filter: LDAP search filter that limits which groups are imported.
            group_name_attr: LDAP attribute to name groups after; otherwise the first part of
                their DN.
            groups_autocreate: OpenID: create groups from the claim that do not exist yet.
                Default: off.
            groups_claim: OpenID: claim that lists a user's groups.
            groups_overwrite: OpenID: at each login, replace the user's groups with those in the
                claim. Default: off.
            issuer_url: OpenID: the provider's base URL, from which its endpoints are
                discovered.
            mode: Whether and how the connection to the directory server is encrypted. Default:
                ldap.
            password: Password of the bind_dn account.
            port: TCP port of the directory server; the usual one for the mode if unset.
            prompt: OpenID: prompt value sent to the provider, such as login or consent.
            query_userinfo: OpenID: also read claims from the provider's userinfo endpoint.
                Default: on.
            scopes: OpenID: scopes to request, separated by spaces.
            secure: Deprecated form of mode=ldaps.
            server1: Host name or address of the directory server.
            server2: Second directory server, tried when the first is unreachable.
            sslversion: TLS version to speak to the directory server.
            sync_attributes: Which LDAP attribute fills which user field, such as
                email=mail,firstname=givenName.
            sync_defaults_options: Options that a sync uses where the call or job gives none.
            tfa: Second factor that every user of the realm must give.
            user_attr: LDAP attribute that holds the login name, such as uid.
            user_classes: LDAP object classes that count as users.
            username_claim: OpenID: claim that becomes the user name, such as email; fixed once
                the realm exists.
            verify: Check the directory server's TLS certificate. Default: off.
        """
        self._nothing(
            "POST",
            {
                "realm": realm,
                "type": type,
                "acr-values": acr_values,
                "audiences": audiences,
                "autocreate": autocreate,
                "base_dn": base_dn,
                "bind_dn": bind_dn,
                "capath": capath,
                "case-sensitive": case_sensitive,
                "cert": cert,
                "certkey": certkey,
                "check-connection": check_connection,
                "client-id": client_id,
                "client-key": client_key,
                "comment": comment,
                "default": default,
                "domain": domain,
                "filter": filter,
                "group_classes": joined("group_classes", group_classes),
                "group_dn": group_dn,
                "group_filter": group_filter,
                "group_name_attr": group_name_attr,
                "groups-autocreate": groups_autocreate,
                "groups-claim": groups_claim,
                "groups-overwrite": groups_overwrite,
                "issuer-url": issuer_url,
                "mode": mode,
                "password": password,
                "port": port,
                "prompt": prompt,
                "query-userinfo": query_userinfo,
                "scopes": scopes,
                "secure": secure,
                "server1": server1,
                "server2": server2,
                "sslversion": sslversion,
                "sync_attributes": sync_attributes,
                "sync-defaults-options": sync_defaults_options,
                "tfa": tfa,
                "user_attr": user_attr,
                "user_classes": joined("user_classes", user_classes),
                "username-claim": username_claim,
                "verify": verify,
            },
        )


class AccessDomainsItemApi(Resource):
    """`/access/domains/{realm}`"""

    __slots__ = ()

    @property
    def sync(self) -> AccessDomainsSyncApi:
        """`/access/domains/{realm}/sync`

        Import users and groups from an LDAP or Active Directory realm now.
        """
        return AccessDomainsSyncApi(self._session, self._path + "/sync")

    def get(self) -> models.RealmConfig:
        """Show one authentication realm's settings.

        `GET /access/domains/{realm}`, in PVE 8.4 to 9.2. Privileges: one of Realm.Allocate,
        Sys.Audit on /access/realm.
        """
        return self._typed("GET", {}, models.RealmConfig)

    def put(
        self,
        *,
        acr_values: str | None = None,
        audiences: str | None = None,
        autocreate: bool | None = None,
        base_dn: str | None = None,
        bind_dn: str | None = None,
        capath: str | None = None,
        case_sensitive: bool | None = None,
        cert: str | None = None,
        certkey: str | None = None,
        check_connection: bool | None = None,
        client_id: str | None = None,
        client_key: str | None = None,
        comment: str | None = None,
        default: bool | None = None,
        delete: str | Sequence[str] | None = None,
        digest: str | None = None,
        domain: str | None = None,
        filter: str | None = None,
        group_classes: str | Sequence[str] | None = None,
        group_dn: str | None = None,
        group_filter: str | None = None,
        group_name_attr: str | None = None,
        groups_autocreate: bool | None = None,
        groups_claim: str | None = None,
        groups_overwrite: bool | None = None,
        issuer_url: str | None = None,
        mode: Literal["ldap", "ldaps", "ldap+starttls"] | None = None,
        password: str | None = None,
        port: int | None = None,
        prompt: str | None = None,
        query_userinfo: bool | None = None,
        scopes: str | None = None,
        secure: bool | None = None,
        server1: str | None = None,
        server2: str | None = None,
        sslversion: Literal["tlsv1", "tlsv1_1", "tlsv1_2", "tlsv1_3"] | None = None,
        sync_attributes: str | None = None,
        sync_defaults_options: str | models.RealmSyncOptions | None = None,
        tfa: str | models.RealmTfa | None = None,
        user_attr: str | None = None,
        user_classes: str | Sequence[str] | None = None,
        verify: bool | None = None,
    ) -> None:
        """Change an authentication realm's settings.

        `PUT /access/domains/{realm}`, in PVE 8.4 to 9.2. Privileges: Realm.Allocate on
        /access/realm.

        Args:
            acr_values: OpenID: authentication context classes (ACR) to ask the provider for.
            audiences: OpenID: further audiences to accept in ID tokens, besides the client id.
                From PVE 9.2.
            autocreate: OpenID: create an account when an unknown user first logs in. Default:
                off.
            base_dn: LDAP: DN under which users are searched, such as
                ou=people,dc=example,dc=com.
            bind_dn: Account that Proxmox VE searches the directory as; anonymous if unset.
            capath: File or directory on the nodes with the CAs to trust for the directory
                server. Default: /etc/ssl/certs.
            case_sensitive: LDAP and AD: treat names that differ in letter case as different
                users. Default: on.
            cert: File on the nodes with the TLS certificate to present to the directory server.
            certkey: File on the nodes with the private key for cert.
            check_connection: LDAP and AD: try to connect and bind before saving. Default: off.
            client_id: OpenID: id under which the provider knows this cluster.
            client_key: OpenID: client secret from the provider.
            comment: Free-text note kept with the entry.
            default: Preselect this realm on the login form.
            delete: Names of settings to remove, so that they fall back to their defaults.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            domain: Active Directory domain, such as example.com.
            filter: LDAP search filter that limits which users are imported.
            group_classes: LDAP object classes that count as groups.
            group_dn: DN under which groups are searched; base_dn if unset.
            group_filter: LDAP search filter that limits which groups are imported.
            group_name_attr: LDAP attribute to name groups after; otherwise the first part of
                their DN.
            groups_autocreate: OpenID: create groups from the claim that do not exist yet.
                Default: off.
            groups_claim: OpenID: claim that lists a user's groups.
            groups_overwrite: OpenID: at each login, replace the user's groups with those in the
                claim. Default: off.
            issuer_url: OpenID: the provider's base URL, from which its endpoints are
                discovered.
            mode: Whether and how the connection to the directory server is encrypted. Default:
                ldap.
            password: Password of the bind_dn account.
            port: TCP port of the directory server; the usual one for the mode if unset.
            prompt: OpenID: prompt value sent to the provider, such as login or consent.
            query_userinfo: OpenID: also read claims from the provider's userinfo endpoint.
                Default: on.
            scopes: OpenID: scopes to request, separated by spaces.
            secure: Deprecated form of mode=ldaps.
            server1: Host name or address of the directory server.
            server2: Second directory server, tried when the first is unreachable.
            sslversion: TLS version to speak to the directory server.
            sync_attributes: Which LDAP attribute fills which user field, such as
                email=mail,firstname=givenName.
            sync_defaults_options: Options that a sync uses where the call or job gives none.
            tfa: Second factor that every user of the realm must give.
            user_attr: LDAP attribute that holds the login name, such as uid.
            user_classes: LDAP object classes that count as users.
            verify: Check the directory server's TLS certificate. Default: off.
        """
        self._nothing(
            "PUT",
            {
                "acr-values": acr_values,
                "audiences": audiences,
                "autocreate": autocreate,
                "base_dn": base_dn,
                "bind_dn": bind_dn,
                "capath": capath,
                "case-sensitive": case_sensitive,
                "cert": cert,
                "certkey": certkey,
                "check-connection": check_connection,
                "client-id": client_id,
                "client-key": client_key,
                "comment": comment,
                "default": default,
                "delete": joined("delete", delete),
                "digest": digest,
                "domain": domain,
                "filter": filter,
                "group_classes": joined("group_classes", group_classes),
                "group_dn": group_dn,
                "group_filter": group_filter,
                "group_name_attr": group_name_attr,
                "groups-autocreate": groups_autocreate,
                "groups-claim": groups_claim,
                "groups-overwrite": groups_overwrite,
                "issuer-url": issuer_url,
                "mode": mode,
                "password": password,
                "port": port,
                "prompt": prompt,
                "query-userinfo": query_userinfo,
                "scopes": scopes,
                "secure": secure,
                "server1": server1,
                "server2": server2,
                "sslversion": sslversion,
                "sync_attributes": sync_attributes,
                "sync-defaults-options": sync_defaults_options,
                "tfa": tfa,
                "user_attr": user_attr,
                "user_classes": joined("user_classes", user_classes),
                "verify": verify,
            },
        )

    def delete(self) -> None:
        """Remove an authentication realm, so that its users can no longer log in.

        Their accounts and permissions stay in the configuration.

        `DELETE /access/domains/{realm}`, in PVE 8.4 to 9.2. Privileges: Realm.Allocate on
        /access/realm.
        """
        self._nothing("DELETE", {})


class AccessDomainsSyncApi(Resource):
    """`/access/domains/{realm}/sync`"""

    __slots__ = ()

    def post(
        self,
        *,
        dry_run: bool | None = None,
        enable_new: bool | None = None,
        full: bool | None = None,
        purge: bool | None = None,
        remove_vanished: str | None = None,
        scope: Literal["users", "groups", "both"] | None = None,
    ) -> Task:
        """Import users and groups from an LDAP or Active Directory realm now.

        Groups arrive as NAME-REALM and overwrite any of that name. Omitted options come from
        the realm's sync defaults. To repeat it on a schedule, use
        `cluster.jobs.realm_sync(id).post()`.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /access/domains/{realm}/sync`, in PVE 8.4 to 9.2. Privileges: Realm.AllocateUser
        on /access/realm/{realm} and User.Modify on /access/groups.

        Args:
            dry_run: Only log what would change. Default: off.
            enable_new: Let users that the sync creates log in straight away; if omitted, as the
                realm's sync defaults say, or else on. Default: on.
            full: Deprecated form of remove-vanished=entry;properties.
            purge: Deprecated form of remove-vanished=acl.
            remove_vanished: What to delete once gone from the directory: entry (users, groups),
                acl (their grants), properties (user fields), joined by semicolons; or none. If
                omitted, the realm's sync defaults decide, and they may delete. Default: none.
            scope: Whether to import users, groups or both; needed unless the realm has a
                default for it.
        """
        return self._task(
            "POST",
            {
                "dry-run": dry_run,
                "enable-new": enable_new,
                "full": full,
                "purge": purge,
                "remove-vanished": remove_vanished,
                "scope": scope,
            },
        )

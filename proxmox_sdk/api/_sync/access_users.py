# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._sync.resource import Resource
from proxmox_sdk.core.encoding import joined, path_segment

if TYPE_CHECKING:
    from collections.abc import Sequence


class AccessUsersApi(Resource):
    """`/access/users`"""

    __slots__ = ()

    def __call__(self, userid: str | int | None, /) -> AccessUsersItemApi:
        """`/access/users/{userid}`"""
        return AccessUsersItemApi(self._session, self._path + "/" + path_segment("userid", userid))

    def get(
        self, *, enabled: bool | None = None, full: bool | None = None
    ) -> list[models.UserSummary]:
        """List the user accounts of all realms.

        `GET /access/users`, in PVE 8.4 to 9.2. Privileges: checked per item or argument
        (Sys.Audit, User.Modify).

        Args:
            enabled: List only enabled users, or with false only disabled ones.
            full: Add each user's groups and API tokens. Default: off.
        """
        return self._typed("GET", {"enabled": enabled, "full": full}, list[models.UserSummary])

    def post(
        self,
        *,
        userid: str,
        comment: str | None = None,
        email: str | None = None,
        enable: bool | None = None,
        expire: int | None = None,
        firstname: str | None = None,
        groups: str | Sequence[str] | None = None,
        keys: str | None = None,
        lastname: str | None = None,
        password: str | None = None,
    ) -> None:
        """Create a user account.

        The user can do nothing until `access.acl.put()` or a group gives them a role. A pam
        user also needs a Linux account, which this does not create.

        `POST /access/users`, in PVE 8.4 to 9.2. Privileges: Realm.AllocateUser on the user's
        realm and User.Modify on the user's groups.

        Args:
            userid: Name for the new user, with a realm from `access.domains.get()`, such as
                alice@pve.
            comment: Free-text note kept with the entry.
            email: The user's email address, which notifications to the user go to.
            enable: Whether the user may log in and use their API tokens. Default: on.
            expire: When the account stops working, in Unix seconds; 0 for never.
            firstname: The user's given name.
            groups: Groups that the user belongs to; see `access.groups.get()`.
            keys: YubiKey ids or OATH secrets, for a realm that enforces a second factor.
            lastname: The user's family name.
            password: First password, for a user in a realm that lets Proxmox VE set one.
        """
        self._nothing(
            "POST",
            {
                "userid": userid,
                "comment": comment,
                "email": email,
                "enable": enable,
                "expire": expire,
                "firstname": firstname,
                "groups": joined("groups", groups),
                "keys": keys,
                "lastname": lastname,
                "password": password,
            },
        )


class AccessUsersItemApi(Resource):
    """`/access/users/{userid}`"""

    __slots__ = ()

    @property
    def tfa(self) -> AccessUsersTfaApi:
        """`/access/users/{userid}/tfa`

        Show which kind of second factor a user's realm demands, and which the user has.
        """
        return AccessUsersTfaApi(self._session, self._path + "/tfa")

    @property
    def token(self) -> AccessUsersTokenApi:
        """`/access/users/{userid}/token`"""
        return AccessUsersTokenApi(self._session, self._path + "/token")

    @property
    def unlock_tfa(self) -> AccessUsersUnlockTfaApi:
        """`/access/users/{userid}/unlock-tfa`

        Lift the lockout that too many failed second-factor attempts put on a user.
        """
        return AccessUsersUnlockTfaApi(self._session, self._path + "/unlock-tfa")

    def get(self) -> models.User:
        """Show one user's account details, groups and API tokens.

        `GET /access/users/{userid}`, in PVE 8.4 to 9.2. Privileges: User.Modify or Sys.Audit on
        the user's groups.
        """
        return self._typed("GET", {}, models.User)

    def put(
        self,
        *,
        append: bool | None = None,
        comment: str | None = None,
        email: str | None = None,
        enable: bool | None = None,
        expire: int | None = None,
        firstname: str | None = None,
        groups: str | Sequence[str] | None = None,
        keys: str | None = None,
        lastname: str | None = None,
    ) -> None:
        """Change a user's details, groups, expiry or enabled state.

        For the password, use `access.password.put()`.

        `PUT /access/users/{userid}`, in PVE 8.4 to 9.2. Privileges: User.Modify on the user's
        groups.

        Args:
            append: Add to the user's groups; without it, the groups given replace them.
            comment: Free-text note kept with the entry.
            email: The user's email address, which notifications to the user go to.
            enable: Whether the user may log in and use their API tokens. Default: on.
            expire: When the account stops working, in Unix seconds; 0 for never.
            firstname: The user's given name.
            groups: Groups that the user belongs to; see `access.groups.get()`.
            keys: YubiKey ids or OATH secrets, for a realm that enforces a second factor.
            lastname: The user's family name.
        """
        self._nothing(
            "PUT",
            {
                "append": append,
                "comment": comment,
                "email": email,
                "enable": enable,
                "expire": expire,
                "firstname": firstname,
                "groups": joined("groups", groups),
                "keys": keys,
                "lastname": lastname,
            },
        )

    def delete(self) -> None:
        """Delete a user with their API tokens, second factors and permissions.

        To block the account and keep it, turn off enable with `access.users(userid).put()`.

        `DELETE /access/users/{userid}`, in PVE 8.4 to 9.2. Privileges: Realm.AllocateUser on
        the user's realm and User.Modify on the user's groups.
        """
        self._nothing("DELETE", {})


class AccessUsersTfaApi(Resource):
    """`/access/users/{userid}/tfa`"""

    __slots__ = ()

    def get(self, *, multiple: bool | None = None) -> models.UserTfaTypes:
        """Show which kind of second factor a user's realm demands, and which the user has.

        For the enrolled factors themselves, use `access.tfa(userid).get()`.

        `GET /access/users/{userid}/tfa`, in PVE 8.4 to 9.2. Privileges: being that user or
        User.Modify or Sys.Audit on the user's groups.

        Args:
            multiple: Report every kind of factor that the user has, as a list. Default: off.
        """
        return self._typed("GET", {"multiple": multiple}, models.UserTfaTypes)


class AccessUsersTokenApi(Resource):
    """`/access/users/{userid}/token`"""

    __slots__ = ()

    def __call__(self, tokenid: str | int | None, /) -> AccessUsersTokenItemApi:
        """`/access/users/{userid}/token/{tokenid}`"""
        return AccessUsersTokenItemApi(
            self._session, self._path + "/" + path_segment("tokenid", tokenid)
        )

    def get(self) -> list[models.ApiTokenSummary]:
        """List a user's API tokens, without their secrets.

        `GET /access/users/{userid}/token`, in PVE 8.4 to 9.2. Privileges: being that user or
        User.Modify on the user's groups.
        """
        return self._typed("GET", {}, list[models.ApiTokenSummary])


class AccessUsersTokenItemApi(Resource):
    """`/access/users/{userid}/token/{tokenid}`"""

    __slots__ = ()

    def get(self) -> models.ApiToken:
        """Show one API token's expiry, comment and privilege separation.

        `GET /access/users/{userid}/token/{tokenid}`, in PVE 8.4 to 9.2. Privileges: being that
        user or User.Modify on the user's groups.
        """
        return self._typed("GET", {}, models.ApiToken)

    def post(
        self, *, comment: str | None = None, expire: int | None = None, privsep: bool | None = None
    ) -> models.NewApiToken:
        """Create an API token for a user and return its secret.

        The secret is shown this once. With privilege separation, the token also needs grants of
        its own from `access.acl.put()`.

        `POST /access/users/{userid}/token/{tokenid}`, in PVE 8.4 to 9.2. Privileges: being that
        user or User.Modify on the user's groups.

        Args:
            comment: Free-text note kept with the entry.
            expire: When the token stops working, in Unix seconds; 0 for never.
            privsep: Limit the token to what both it and its user are granted; off gives it all
                of the user's rights. Default: on.
        """
        return self._typed(
            "POST", {"comment": comment, "expire": expire, "privsep": privsep}, models.NewApiToken
        )

    def put(
        self,
        *,
        comment: str | None = None,
        delete: str | Sequence[str] | None = None,
        expire: int | None = None,
        privsep: bool | None = None,
        regenerate: bool | None = None,
    ) -> models.UpdatedApiToken:
        """Change an API token's settings, or give it a new secret.

        `PUT /access/users/{userid}/token/{tokenid}`, in PVE 8.4 to 9.2. Privileges: being that
        user or User.Modify on the user's groups.

        Args:
            comment: Free-text note kept with the entry.
            delete: Settings to clear; only comment can be. From PVE 9.1.
            expire: When the token stops working, in Unix seconds; 0 for never.
            privsep: Limit the token to what both it and its user are granted; off gives it all
                of the user's rights. Default: on.
            regenerate: Issue a new secret, shown once; the old one stops working. Default: off.
                From PVE 9.2.
        """
        return self._typed(
            "PUT",
            {
                "comment": comment,
                "delete": joined("delete", delete),
                "expire": expire,
                "privsep": privsep,
                "regenerate": regenerate,
            },
            models.UpdatedApiToken,
        )

    def delete(self) -> None:
        """Revoke an API token for good.

        `DELETE /access/users/{userid}/token/{tokenid}`, in PVE 8.4 to 9.2. Privileges: being
        that user or User.Modify on the user's groups.
        """
        self._nothing("DELETE", {})


class AccessUsersUnlockTfaApi(Resource):
    """`/access/users/{userid}/unlock-tfa`"""

    __slots__ = ()

    def put(self) -> bool:
        """Lift the lockout that too many failed second-factor attempts put on a user.

        The enrolled factors stay. The result says whether the user had been locked out.

        `PUT /access/users/{userid}/unlock-tfa`, in PVE 8.4 to 9.2. Privileges: User.Modify on
        the user's groups.
        """
        return self._typed("PUT", {}, bool)

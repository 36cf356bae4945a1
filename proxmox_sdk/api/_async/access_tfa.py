# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._async.resource import AsyncResource
from proxmox_sdk.core.encoding import path_segment

if TYPE_CHECKING:
    from typing import Literal


class AsyncAccessTfaApi(AsyncResource):
    """`/access/tfa`"""

    __slots__ = ()

    def __call__(self, userid: str | int | None, /) -> AsyncAccessTfaItemApi:
        """`/access/tfa/{userid}`"""
        return AsyncAccessTfaItemApi(
            self._session, self._path + "/" + path_segment("userid", userid)
        )

    async def get(self) -> list[models.UserTfaSummary]:
        """List the second factors of every user that the caller may see.

        `GET /access/tfa`, in PVE 8.4 to 9.2. Privileges: checked per item or argument.
        """
        return await self._typed("GET", {}, list[models.UserTfaSummary])


class AsyncAccessTfaItemApi(AsyncResource):
    """`/access/tfa/{userid}`"""

    __slots__ = ()

    def __call__(self, id: str | int | None, /) -> AsyncAccessTfaItemItemApi:
        """`/access/tfa/{userid}/{id}`"""
        return AsyncAccessTfaItemItemApi(self._session, self._path + "/" + path_segment("id", id))

    async def get(self) -> list[models.TfaEntry]:
        """List one user's second factors.

        `GET /access/tfa/{userid}`, in PVE 8.4 to 9.2. Privileges: being that user or
        User.Modify or Sys.Audit on the user's groups.
        """
        return await self._typed("GET", {}, list[models.TfaEntry])

    async def post(
        self,
        *,
        type: Literal["totp", "u2f", "webauthn", "recovery", "yubico"],
        challenge: str | None = None,
        description: str | None = None,
        password: str | None = None,
        totp: str | None = None,
        value: str | None = None,
    ) -> models.NewTfaEntry:
        """Enrol a second factor for a user: TOTP, a security key, Yubico OTP or recovery codes.

        A security key takes two calls: the first returns a challenge and the second answers it.
        Recovery codes are shown only once.

        `POST /access/tfa/{userid}`, in PVE 8.4 to 9.2. Privileges: being that user or
        User.Modify on the user's groups; not open to API tokens.

        Args:
            type: Kind of second factor.
            challenge: In the second step for a security key: the challenge that the first step
                returned.
            description: Label that tells this factor from the user's others.
            password: The caller's own present password; root@pam need not give it.
            totp: For TOTP: the otpauth:// URI that holds the secret.
            value: Proof of the factor: a current one-time code, or the security key's answer to
                the challenge.
        """
        return await self._typed(
            "POST",
            {
                "type": type,
                "challenge": challenge,
                "description": description,
                "password": password,
                "totp": totp,
                "value": value,
            },
            models.NewTfaEntry,
        )


class AsyncAccessTfaItemItemApi(AsyncResource):
    """`/access/tfa/{userid}/{id}`"""

    __slots__ = ()

    async def get(self) -> models.TfaEntry:
        """Show one of a user's second factors.

        `GET /access/tfa/{userid}/{id}`, in PVE 8.4 to 9.2. Privileges: being that user or
        User.Modify or Sys.Audit on the user's groups.
        """
        return await self._typed("GET", {}, models.TfaEntry)

    async def put(
        self,
        *,
        description: str | None = None,
        enable: bool | None = None,
        password: str | None = None,
    ) -> None:
        """Relabel, enable or disable one of a user's second factors.

        `PUT /access/tfa/{userid}/{id}`, in PVE 8.4 to 9.2. Privileges: being that user or
        User.Modify on the user's groups; not open to API tokens.

        Args:
            description: Label that tells this factor from the user's others.
            enable: Whether the factor is accepted at login.
            password: The caller's own present password; root@pam need not give it.
        """
        await self._nothing(
            "PUT", {"description": description, "enable": enable, "password": password}
        )

    async def delete(self, *, password: str | None = None) -> None:
        """Remove one of a user's second factors.

        `DELETE /access/tfa/{userid}/{id}`, in PVE 8.4 to 9.2. Privileges: being that user or
        User.Modify on the user's groups; not open to API tokens.

        Args:
            password: The caller's own present password; root@pam need not give it.
        """
        await self._nothing("DELETE", {"password": password})

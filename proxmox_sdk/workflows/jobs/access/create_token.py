"""Makes an API token whose rights work, and its user if need be."""

from __future__ import annotations

import re
import time
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

from proxmox_sdk.core.errors import InvalidRequestError, ProxmoxError
from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows.engine.declaration import cluster_job
from proxmox_sdk.workflows.engine.draft import AsyncCarryOut, AsyncDraft
from proxmox_sdk.workflows.engine.job_facts import Help
from proxmox_sdk.workflows.engine.results import JobResult, RunOptions
from proxmox_sdk.workflows.engine.runner import take_steps
from proxmox_sdk.workflows.guests.matching import spelt_as, suggestion
from proxmox_sdk.workflows.guests.meaning.values import words
from proxmox_sdk.workflows.job_errors import UNREADABLE
from proxmox_sdk.workflows.periods import iso
from proxmox_sdk.workflows.phrases import DAY, Deed, some
from proxmox_sdk.workflows.preflight import foresight
from proxmox_sdk.workflows.preflight.privileges import Privileges

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi
    from proxmox_sdk.models import AclEntry, ApiTokenSummary

_NAME = r"[A-Za-z][A-Za-z0-9._-]+"
_TOKEN_ID = re.compile(rf"([^\s:/!=]+@({_NAME}))!({_NAME})")


@cluster_job(
    section="Make and change",
    operations=["access_users_token_item_post"],
    privileges="Permissions.Modify, User.Modify and, for a new user, Realm.AllocateUser",
    risk="destructive",
    synonyms="new api token, api key, service account, read-only token, token for monitoring",
    example="'grafana@pve!read' --role PVEAuditor",
)
async def create_token(
    draft: AsyncDraft,
    token_id: Annotated[str, Help("As in grafana@pve!read.")],
    *,
    role: Annotated[str, Help("What it may do.")] = "PVEAuditor",
    path: Annotated[str, Help("Where, such as /pool/lab.")] = "/",
    days: Annotated[int | None, Help("It expires after so many days.")] = None,
    comment: Annotated[str | None, Help("What it is for.")] = None,
) -> AsyncCarryOut[JobResult]:
    """Make an API token with a role, and its user if there is none.

    The result's `token` holds the secret, which Proxmox VE shows only this once. A new user has no
    password, so only its token can act.
    """
    found = _TOKEN_ID.fullmatch(token_id.strip().strip("'\""))
    if not found:  # It may have been pasted with a secret, so it stays out of the message.
        raise InvalidRequestError("a token's id is user@realm!name, as in grafana@pve!read")
    token_id, user, realm, name = found[0], found[1], found[2], found[3]
    path = "/" + path.strip().strip("/")
    days = inputs.whole_number("days", days, 1, 36500)
    # To the end of a day, so that a plan which is made again after a question is the same.
    expire = days and (int(time.time()) // DAY + days + 1) * DAY
    draft.summary = Deed("create", "created") + f" the token {token_id}"
    role, needed = await _role(draft, role)
    draft.summary += f" with {role} on {path}"
    await foresight.require(draft, "granting a role", path, "Permissions.Modify")

    is_new_user = await _add_user_if_missing(draft, user, realm)
    existing = None if is_new_user else await _existing_token(draft, user, name)
    if is_new_user or needed - await _held(draft.api, user, path):
        if not is_new_user:
            await _refuse_a_loss(draft, user, role, needed, path)
            draft.warnings.append(
                f"{user} itself gets {role} on {path}, as a token has no more than it"
            )
        elif realm != "pve":
            draft.warnings.append(f"whoever can log in to {realm} as {user} gets {role} on {path}")
        await draft.add(
            f"give {user} the role {role} on {path}",
            lambda api: api.access.acl.put(path=path, roles=role, users=user),
        )
    secrets: list[str | None] = []

    async def create(api: AsyncApi) -> None:
        token = api.access.users(user).token(name)
        secrets.append((await token.post(privsep=True, expire=expire, comment=comment)).value)

    if existing:
        draft.summary = Deed("give", "gave") + f" the token {token_id} {role} on {path}"
        draft.warnings.append(f"{token_id} exists, and its secret cannot be shown again")
        if days or comment is not None:
            draft.warnings.append(f"{token_id} keeps the expiry and the comment that it has")
        if existing.privsep is False:
            draft.warnings.append(f"{token_id} is not limited to {role}: it has its user's rights")
    else:
        await draft.add(f"create the token {token_id}", create)
    if not existing or (existing.privsep and needed - await _held(draft.api, token_id, path)):
        if existing:
            await _refuse_a_loss(draft, token_id, role, needed, path)
        await draft.add(
            f"give {token_id} the role {role} on {path}",
            lambda api: api.access.acl.put(path=path, roles=role, tokens=token_id),
        )
    if not draft.steps:
        draft.nothing_to_do(f"the token {token_id} has {role} on {path} already")
    if ends := existing.expire if existing else expire:
        draft.summary += f"; it expires {iso(ends)}"
    draft.cannot_undo("no job removes a token, a user or a role")

    async def check_rights(runner: object) -> None:
        if lacking := sorted(needed - await _held(draft.api, token_id, path)):
            raise ProxmoxError(f"{token_id} still lacks {some(lacking)} on {path}")

    async def carry_out(draft: AsyncDraft, options: RunOptions) -> JobResult:
        try:
            result = await take_steps(draft, options)
        except ProxmoxError as error:
            lost = f"The secret of {token_id} is lost: remove the token before you try again."
            error.advice = f"{error.advice or ''} {lost}".strip() if secrets else error.advice
            raise
        return replace(result, token=f"{token_id}={secrets[0]}" if secrets else None)

    draft.finish = check_rights if draft.steps else None
    return carry_out


async def _role(draft: AsyncDraft, typed: str) -> tuple[str, set[str]]:
    rows = await draft.api.access.roles.get()
    roles = {row.roleid: set(words(row.privs)) for row in rows if row.roleid}
    role = spelt_as(roles, typed)
    if role not in roles:
        draft.give_up("missing", f"there is no role {typed[:80]!r}.{suggestion(typed, roles)}")
    if not roles[role]:
        draft.give_up("unsupported", f"the role {role} has no privilege")
    return role, roles[role]


async def _add_user_if_missing(draft: AsyncDraft, user: str, realm: str) -> bool:
    api = draft.api
    rows = await api.access.users.get()
    row = next((each for each in rows if each.userid == user), None)
    if row is None:
        realms = [each.realm for each in await api.access.domains.get() if each.realm]
        if realm not in realms:
            draft.give_up("missing", f"there is no realm {realm!r}: it has {', '.join(realms)}")
        if alike := [it.userid for it in rows if (it.userid or "").lower() == user.lower()]:
            draft.give_up("exists", f"there is a user {alike[0]}: spell it so, or choose another")
        await draft.add(f"create the user {user}", lambda api: api.access.users.post(userid=user))
        return True
    if row.enable is False or 0 < (row.expire or 0) < time.time():
        draft.give_up("state", f"{user} is disabled or has expired, so no token of it works")
    return False


async def _existing_token(draft: AsyncDraft, user: str, name: str) -> ApiTokenSummary | None:
    tokens = await draft.api.access.users(user).token.get()
    token = next((each for each in tokens if each.tokenid == name), None)
    if token and 0 < (token.expire or 0) < time.time():
        draft.give_up("state", f"{user}!{name} exists, and has expired")
    return token


async def _refuse_a_loss(
    draft: AsyncDraft, who: str, role: str, needed: Collection[str], path: str
) -> None:
    """A user's or token's own entry on a path replaces what it has by a group or from above."""
    api = draft.api
    rows = await api.access.acl.get()
    entries = [row for row in rows if row.type != "group" and row.ugid == who]
    own = [row for row in entries if row.path == path]
    if "!" not in who and any(row.type == "group" for row in rows):
        with suppress(*UNREADABLE):
            groups = (await api.access.users(who).get()).groups or ()
            entries += [row for row in rows if row.type == "group" and row.ugid in groups]
    if ban := _no_access(entries, path):
        source = f" through the group {ban.ugid}" if ban.type == "group" else ""
        draft.give_up(
            "privilege",
            f"{who} has NoAccess on {ban.path}{source}, which this job does not override with "
            f"{role} on {path}: have that entry removed, or use a new user for the token",
        )
    if not own and (lost := sorted(await _held(api, who, path) - {*needed})):
        way_out = (
            "choose another name for the token"
            if "!" in who
            else "a token has no more rights than its user, so use a new user for it"
        )
        draft.give_up(
            "loss",
            f"giving {who} {role} on {path} would take {some(lost)} away from it there: {way_out}",
        )


def _no_access(entries: Sequence[AclEntry], path: str) -> AclEntry | None:
    """The NoAccess that holds on the path, or on what is under it."""
    above = [row for row in entries if f"{path}/".startswith(f"{(row.path or '').rstrip('/')}/")]
    handed_down = [row for row in above if row.propagate is not False]

    def rank(row: AclEntry) -> tuple[int, bool, bool]:
        # The deepest path counts, on it one's own entry before a group's, and then NoAccess.
        return len(row.path or ""), row.type != "group", row.roleid == "NoAccess"

    for rows in ([*handed_down, *(row for row in above if row.path == path)], handed_down):
        if rows and (deciding := max(rows, key=rank)).roleid == "NoAccess":
            return deciding
    return None


async def _held(api: AsyncApi, who: str, path: str) -> set[str]:
    return Privileges(await api.access.permissions.get(userid=who, path=path)).anywhere()

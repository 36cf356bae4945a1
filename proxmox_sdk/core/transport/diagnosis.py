"""Reads what Proxmox VE meant by a refusal. Its status says little: most are 500."""

import re
from typing import NamedTuple

from proxmox_sdk.core import errors
from proxmox_sdk.core.call import NOT_THE_API


class Diagnosis(NamedTuple):
    kind: type[errors.ProxmoxError]
    advice: str | None = None


_ROOT_ONLY = (
    "Only root@pam may do this, and only after a login with a password, not with a token. No role "
    "or privilege allows it."
)
_FOR_TOKEN_TOO = "A token with privilege separation needs it for itself as well as for its user."
_LOOK_AT_NODE = "Check that the node is up and part of the cluster."
_REPLY_LOST = (
    "The node is up, but its API worker dropped the reply, as it does where an error's text is not "
    "Latin-1. The node's system log has the error."
)
_STAYS_PENDING = r"hotplug problem|unable to apply pending change"
_REVERT = (
    "The value was stored as pending all the same, and can keep the guest from starting. Take it "
    "back with revert=KEY."
)
_PRIVILEGE = r"\b(vm|sys|datastore|pool|sdn|user|group|realm|permissions|mapping)\.[a-z]+"

# The first match wins. A lock is last because it also prefixes what went wrong under it.
_BY_WORDS = {
    _STAYS_PENDING: Diagnosis(errors.ProxmoxError, _REVERT),
    r"only root|root-only|only (possible|allowed) for root|user != root@pam": Diagnosis(
        errors.PermissionDeniedError, _ROOT_ONLY
    ),
    r"not available with api token": Diagnosis(
        errors.PermissionDeniedError, "Log in with a user and password for this operation."
    ),
    r"permission check failed \(pool '' does not exist": Diagnosis(
        errors.PermissionDeniedError,
        "No privilege is missing: check the pool's name, or create the pool first.",
    ),
    r"permission check failed \(user != null": Diagnosis(
        errors.PermissionDeniedError,
        "The request arrived without credentials. Look at any proxy that may drop them.",
    ),
    rf"permission check failed(:|.*{_PRIVILEGE})": Diagnosis(
        errors.PermissionDeniedError, f"Grant the privilege named above. {_FOR_TOKEN_TOO}"
    ),
    r"permission check failed|^missing privileges to access": Diagnosis(
        errors.PermissionDeniedError,
        "The server does not say which privilege is missing; `proxmox describe` shows what the "
        f"operation needs. {_FOR_TOKEN_TOO}",
    ),
    r"file changed? by other user|detected modified configuration": Diagnosis(
        errors.StaleDigestError, "Read the configuration again, and repeat with its new digest."
    ),
    r"no quorum": Diagnosis(
        errors.ProxmoxError, "The cluster refuses changes until most of its nodes are online."
    ),
    r"already (exists?|defined(?! in uri| \(via alias))|name '' already used": Diagnosis(
        errors.AlreadyExistsError, "Choose another id or name, or change the existing one."
    ),
    r"hostname lookup '' failed|no such (cluster )?node|unknown nodes?(?! state| type)\b"
    r"|non-existent node": Diagnosis(
        errors.NotFoundError, "Check the node's name against the cluster's list of nodes."
    ),
    r"configuration file '' does not exist|unable to find configuration file for"
    r"|could not find (target )?(vm|ct) ": Diagnosis(
        errors.NotFoundError, "Check the id and kind of the guest, and which node it is on now."
    ),
    r"no rule at position|invalid vnet specified": Diagnosis(
        errors.NotFoundError, "List what exists, and check the name or position."
    ),
    r"ssh public key validation error": Diagnosis(
        errors.InvalidRequestError, "Give each public key whole, on a line of its own."
    ),
    r"agent error.*failed to exec": Diagnosis(
        errors.NotFoundError, "The guest lacks a program that its agent needs for this."
    ),
    # A missing file, device or program on the node is a fault, not an absent object.
    r"does(n't| not) exist|no such (?!file|device|process)|'' not defined"
    r"|(?<!command )(?<!executable )not found|agent error.*no such file": Diagnosis(
        errors.NotFoundError, "Check the name or id."
    ),
    r"is locked|can't (lock file|acquire lock)|got lock (request )?timeout": Diagnosis(
        errors.LockedError, "Wait for the task that holds the lock, then try again."
    ),
}

_BY_STATUS = {
    400: Diagnosis(errors.InvalidRequestError),
    401: Diagnosis(
        errors.AuthenticationError,
        "Check the credentials and their realm, and that they are not expired or disabled.",
    ),
    403: Diagnosis(
        errors.PermissionDeniedError,
        "This is not how Proxmox VE reports a missing privilege. Look at any proxy in between.",
    ),
    500: Diagnosis(errors.ProxmoxError),
    501: Diagnosis(
        errors.UnsupportedOperationError,
        "Check the method and path, and that this release of Proxmox VE has the operation.",
    ),
    506: Diagnosis(errors.InvalidRequestError),
    595: Diagnosis(errors.NodeUnreachableError, f"The call did not reach it. {_LOOK_AT_NODE}"),
    **dict.fromkeys((596, 597, 598, 599), Diagnosis(errors.NodeUnreachableError, _LOOK_AT_NODE)),
}

_ALSO_INVALID: dict[type[errors.ProxmoxError], type[errors.ProxmoxError]] = {
    errors.NotFoundError: errors.ParameterNotFoundError,
    errors.PermissionDeniedError: errors.ParameterDeniedError,
    errors.AlreadyExistsError: errors.AlreadyExistsError,
}


def diagnose(status: int, message: str, problems: list[str]) -> Diagnosis:
    """The error for a reply, from its status, its message and its per-parameter `problems`."""
    by_status = _BY_STATUS.get(status, Diagnosis(errors.UnexpectedReplyError, NOT_THE_API))
    if status == 500:
        return _by_words(message) or by_status
    if status == 403 and (meant := _by_words(message)):
        return meant if meant.kind is by_status.kind else by_status
    if status == 400 and (stored := stored_anyway(*problems)):
        return Diagnosis(by_status.kind, stored)
    if status == 400 and len(problems) == 1 and (meant := _by_words(problems[0])):
        kind = _ALSO_INVALID.get(meant.kind)
        return Diagnosis(kind, meant.advice) if kind else by_status
    if status == 401 and "csrf" in message.lower():
        return Diagnosis(by_status.kind, "A write with a ticket needs that login's csrf_token too.")
    if status == 596 and "broken pipe" in message.lower():
        return Diagnosis(by_status.kind, _REPLY_LOST)
    if status == 501 and "chunked transfer" in message:
        return Diagnosis(by_status.kind, "A proxy in between has to keep the Content-Length.")
    if status == 501 and "data too large" in message:
        return Diagnosis(errors.InvalidRequestError, "Send less in one call.")
    return by_status


def stored_anyway(*messages: str) -> str | None:
    """Advice for a refusal, or a failed task, that has changed the config all the same."""
    return _REVERT if re.search(_STAYS_PENDING, " ".join(messages)) else None


def gave_up_midway(message: str) -> bool:
    """Whether a 500 says that the server stopped waiting for work that it had begun."""
    begun = r"command '(?!guest-ping').*' failed[ :-]+got timeout|locked command timed out"
    return re.search(begun, message) is not None


def _by_words(message: str) -> Diagnosis | None:
    # What is quoted is the user's own text, and could say anything.
    words = re.sub(r"(?<!\w)'[^']*'", "''", message.lower())
    return next((meant for said, meant in _BY_WORDS.items() if re.search(said, words)), None)

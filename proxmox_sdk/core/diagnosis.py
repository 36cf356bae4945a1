"""Reads what Proxmox VE meant by a refusal. Its status says little: most are 500."""

import re
from typing import NamedTuple

from proxmox_sdk.core import errors
from proxmox_sdk.core.call import NOT_THE_API


class Diagnosis(NamedTuple):
    kind: type[errors.ProxmoxError]
    advice: str | None = None


_ROOT_ONLY = "Only root@pam may do this, and only after a login with a password, not with a token."
_LOOK_AT_NODE = "Check that the node is up and part of the cluster."

# The first match wins. A lock is last because it also prefixes what went wrong under it.
_BY_WORDS = {
    r"only root|root-only|only possible for root|user != root@pam": Diagnosis(
        errors.PermissionDeniedError, _ROOT_ONLY
    ),
    r"not available with api token": Diagnosis(
        errors.PermissionDeniedError, "Log in with a user and password for this operation."
    ),
    r"permission check failed": Diagnosis(
        errors.PermissionDeniedError,
        "Grant the privilege named above. A token with privilege separation needs it for itself "
        "as well as for its user.",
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
    r"hostname lookup '' failed|no such (cluster )?node|unknown node|non-existent node": Diagnosis(
        errors.NotFoundError, "Check the node's name against the cluster's list of nodes."
    ),
    r"configuration file '' does not exist|unable to find configuration file for"
    r"|could not find (target )?(vm|ct) ": Diagnosis(
        errors.NotFoundError, "Check the id and kind of the guest, and which node it is on now."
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
    403: Diagnosis(errors.PermissionDeniedError),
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
    if status == 400 and len(problems) == 1 and (meant := _by_words(problems[0])):
        kind = _ALSO_INVALID.get(meant.kind)
        return Diagnosis(kind, meant.advice) if kind else by_status
    if status == 501 and "data too large" in message:
        return Diagnosis(errors.InvalidRequestError, "Send less in one call.")
    return by_status


def gave_up_midway(message: str) -> bool:
    """Whether a 500 says that the server stopped waiting for work that it had begun."""
    begun = r"command '(?!guest-ping').*' failed[ :-]+got timeout|locked command timed out"
    return re.search(begun, message) is not None


def _by_words(message: str) -> Diagnosis | None:
    # What is quoted is the user's own text, and could say anything.
    words = re.sub(r"(?<!\w)'[^']*'", "''", message.lower())
    return next((meant for said, meant in _BY_WORDS.items() if re.search(said, words)), None)

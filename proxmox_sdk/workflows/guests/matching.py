"""Picks guests out of a listing by what a person typed."""

from collections.abc import Collection, Iterable, Sequence

from proxmox_sdk.core.errors import InvalidRequestError, NotFoundError
from proxmox_sdk.core.suggest import nearest, offer
from proxmox_sdk.workflows.guests.held_id import HeldId
from proxmox_sdk.workflows.guests.info import GuestInfo, GuestKind
from proxmox_sdk.workflows.inputs import as_id
from proxmox_sdk.workflows.job_errors import AmbiguousNameError

NO_GUESTS_HINT = (
    "No guests are visible. If the cluster has some, the token lacks VM.Audit: a token with "
    "privilege separation has none of its user's rights until it gets its own, as in "
    "`pveum acl modify /vms --tokens 'USER@REALM!TOKEN' --roles PVEAuditor`."
)

_KINDS: dict[str, GuestKind] = {
    "vm": "vm",
    "qemu": "vm",
    "container": "container",
    "ct": "container",
    "lxc": "container",
}
_USUAL_STATES = ("running", "stopped", "paused", "unknown")
# QEMU's own run states can show in the listing too.
_RARE_STATES = (
    *("suspended", "prelaunch", "shutdown", "io-error", "internal-error", "guest-panicked"),
    *("watchdog", "inmigrate", "postmigrate", "finish-migrate", "save-vm", "restore-vm", "debug"),
)


def one_guest(guests: Sequence[GuestInfo], name_or_id: str | int) -> GuestInfo:
    """The only guest with this id or name. Letter case counts only where it tells two apart."""
    return named_guests(guests, [name_or_id])[0]


def named_guests(guests: Sequence[GuestInfo], typed: Sequence[str | int]) -> list[GuestInfo]:
    """`one_guest` for each of several, in one pass over the guests."""
    names = [str(each).strip() for each in typed]
    if not all(names):
        raise InvalidRequestError("a guest's name or id is needed, and this one is empty")
    keys = [name.casefold() if (vmid := as_id(name)) is None else vmid for name in names]
    alike: dict[str | int, list[GuestInfo]] = {key: [] for key in keys}
    for guest in guests:
        if guest.vmid in alike:
            alike[guest.vmid].append(guest)
        if guest.name and (folded := guest.name.casefold()) in alike:
            alike[folded].append(guest)
    found = [_only(guests, name, alike[key]) for name, key in zip(names, keys, strict=True)]
    for given, guest in zip(typed, found, strict=True):
        if isinstance(given, HeldId) and not given.fits(guest):
            raise NotFoundError(
                f"id {guest.vmid} is listed as {guest}, and the handle's {given.info} has been "
                "deleted or renamed: look it up again"
            )
    return found


def _only(guests: Sequence[GuestInfo], name: str, alike: list[GuestInfo]) -> GuestInfo:
    found = [guest for guest in alike if guest.name == name] or alike
    if len(found) > 1:
        choices = ", ".join(f"{each.noun} {each.vmid} on {each.node}" for each in found[:20])
        raise AmbiguousNameError(
            f"{len(found)} guests are named {name!r}: {choices}", guests=found, advice="Use an id."
        )
    if not found:
        raise NotFoundError(_not_found(guests, name))
    return found[0]


def pool_name(typed: str) -> tuple[str, bool]:
    """The pool, and whether `/*` after it asks for its sub-pools too."""
    name = typed.strip().strip("/")
    return name.removesuffix("/*"), name.endswith("/*")


def filtered(
    guests: Iterable[GuestInfo],
    query: str | None = None,
    *,
    status: str | None = None,
    tag: str | None = None,
    kind: str | None = None,
    node: str | None = None,
    pool: str | None = None,
    template: bool | None = None,
) -> list[GuestInfo]:
    words = (query or "").casefold().split()
    if status is not None:
        guests = list(guests)
        _check_status(status, guests)
    wanted_kind = None if kind is None else _kind(kind)
    # Pool names that differ only in case are different pools.
    top, with_sub_pools = pool_name(pool or "")
    below = (f"{top}/",) if with_sub_pools else ()
    return [
        guest
        for guest in guests
        if (not words or _mentions(guest, words))
        and (status is None or _same(guest.status, status))
        and (tag is None or any(_same(own, tag) for own in guest.tags))
        and (wanted_kind is None or guest.kind == wanted_kind)
        and (node is None or _same(guest.node, node))
        and (pool is None or guest.pool == top or (guest.pool or "").startswith(below))
        and (template is None or guest.template == template)
    ]


def spelt_as(known: Collection[str], typed: str) -> str:
    """The known name that is meant, if only letter case tells it from the one typed."""
    alike = [each for each in known if _same(each, typed)]
    return alike[0] if len(alike) == 1 else typed.strip()


def suggestion(name: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest of the known names, or nothing."""
    spelling = {each.casefold(): each for each in known}
    wanted = name.casefold()[:255]
    near = nearest(wanted, spelling, cutoff=0.6)
    near += [each for each in spelling if wanted in each and each not in near][: 3 - len(near)]
    return f" {offer([repr(spelling[each]) for each in near])}" if near else ""


def _kind(text: str) -> GuestKind:
    if kind := _KINDS.get(text.strip().casefold()):
        return kind
    raise InvalidRequestError(f"a guest's kind is 'vm' or 'container', not {text!r}")


def _check_status(status: str, guests: Iterable[GuestInfo]) -> None:
    """A slip would otherwise look like a true answer: that no guest is in that state."""
    is_known = status.strip().casefold() in (*_USUAL_STATES, *_RARE_STATES)
    if not (is_known or any(_same(guest.status, status) for guest in guests)):
        usual = ", ".join(_USUAL_STATES)
        raise InvalidRequestError(f"a guest's status is such as {usual}, not {status[:80]!r}")


def _same(own: str | None, typed: str) -> bool:
    return own is not None and own.casefold() == typed.strip().casefold()


def _mentions(guest: GuestInfo, words: list[str]) -> bool:
    text = f"{guest.vmid} {guest.name or ''} {' '.join(guest.tags)}".casefold()
    return all(word in text for word in words)


def _not_found(guests: Sequence[GuestInfo], name: str) -> str:
    by_id = as_id(name) is not None
    missing = f"no guest has the id {name}." if by_id else f"no guest is named {name!r}."
    if not guests:
        return f"{missing} {NO_GUESTS_HINT}"
    if by_id:
        return missing
    missing += suggestion(name, (guest.name for guest in guests if guest.name))
    if silent := sorted({guest.node for guest in guests if guest.name is None}):
        missing += f" Guests on {', '.join(silent)} report no name now, so use the id for those."
    return missing

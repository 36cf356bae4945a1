"""What is allowed on one cluster, and what is asked about first."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal, Self, cast, get_args

from proxmox_sdk import catalog
from proxmox_sdk.catalog import Operation, Risk
from proxmox_sdk.catalog.risk import WireArguments
from proxmox_sdk.core.errors import SettingsError
from proxmox_sdk.core.suggest import did_you_mean
from proxmox_sdk.safety.rules.call_classes import (
    OVER_SSH,
    PROGRAM_STARTS,
    risk_of,
)
from proxmox_sdk.safety.rules.equivalent_calls import IN_CONTAINER, changes_made_by, known_changes
from proxmox_sdk.safety.rules.guest_limits import Selection, Selector, Selectors, selections

if TYPE_CHECKING:
    from proxmox_sdk.core.call import Call
    from proxmox_sdk.safety.confirmation.question import Question
    from proxmox_sdk.workflows import AsyncPlan, Judgement, Plan, Step

Access = Literal["read", "write", "full"]
Confirm = Literal["always", "destructive", "dangerous", "never"]
ACCESS_LEVELS: tuple[Access, ...] = get_args(Access)

# It carries other calls inside it, where an exclusion cannot see them.
_BATCH = "node_execute_post"
_SCREEN = "qemu_vncproxy_post"


@dataclass(frozen=True, kw_only=True)
class Policy:
    """What a client may do: `Proxmox(policy=Policy(access="write", exclude="firewall"))`.

    Attributes:
        access: `read` changes nothing and shows no secret. `write` cannot lose data, let anyone in
            or run a program. `full` allows the rest.
        exclude: Tags, operation ids, and changes such as `delete_guest`, by whichever call.
        protect: Guests that stay visible, and that no change may reach: `pool:production`,
            `tag:prod`, `node:pve1`, `name:web*`, `vmid:100` or `vmid:100-199`, between commas or
            in a list.
        only: The same selectors. Every other guest is hidden, and new ones have to match.
        exec_allow: The only programs that may run in guests. Every other way to run one is closed.
        confirm: What `ask` is asked about. `destructive` is whatever needs `full` or interrupts a
            guest. `dangerous` leaves out a command in a guest, and interrupting guests that were
            named. By default it is `always` with `ask`, and `never` without.
        ask: Takes a `Question`, and returns True to go ahead. It may be a coroutine function for
            the asyncio client.
        safety_net: Whether a snapshot precedes a command or file write in a guest, and a backup a
            delete, restore or rollback, so that they can be undone.
        ceiling: The cluster's own access level, and `ceiling_source` where that is set.
    """

    access: Access = "read"
    exclude: str | Sequence[str] = ()
    protect: Selectors = ()
    only: Selectors = ()
    exec_allow: str | Sequence[str] = ()
    confirm: Confirm | None = None
    ask: Callable[[Question], object] | None = field(default=None, repr=False)
    safety_net: bool = False
    ceiling: Access = "full"
    ceiling_source: str = "the cluster"

    def __post_init__(self) -> None:
        confirm = ("always" if self.ask else "never") if self.confirm is None else self.confirm
        excluded = (name.lower() for name in _names("exclude", self.exclude))
        vars(self).update(
            access=_choice("access", self.access, ACCESS_LEVELS),
            ceiling=_choice("ceiling", self.ceiling, ACCESS_LEVELS),
            confirm=_choice("confirm", confirm, get_args(Confirm)),
            exclude=tuple(dict.fromkeys(excluded)),
            protect=selections(self.protect, self.spelled("protect")),
            only=selections(self.only, self.spelled("only")),
            exec_allow=_names("exec_allow", self.exec_allow),
        )
        if not isinstance(self.safety_net, bool):
            raise SettingsError(f"safety_net is True or False, not {self.safety_net!r}")
        if not (self.ask is None or callable(self.ask)):
            raise SettingsError(f"ask is a function that takes a Question, not {self.ask!r}")
        self.check_exclusions()

    def check_exclusions(self) -> None:
        """Raise `SettingsError` for a name that would forbid nothing."""
        if self.exclude:
            known = {*catalog.tags(), *(each.id for each in catalog.operations())}
            known |= {*known_changes(), OVER_SSH}
            for name in self.exclude:
                if name not in known:
                    raise SettingsError(
                        f"exclude: there is no tag, operation or change {name[:100]!r}",
                        advice=did_you_mean(name, known),
                    )

    def spelled(self, setting: str, value: str | None = None) -> str:
        """A setting as its user writes it. A program with flags of its own overrides this."""
        return setting if value is None else f'{setting}="{value}"'

    def narrowed(self, other: Policy, source: str) -> Self:
        """This policy, with no more access than `other` and bound by its selectors too.

        A guest is then protected if either protects it, and visible only if both show it.
        `source` says in a refusal where `other` is set, as in `the key of alice`.
        """

        def sourced(chosen: Iterable[Selection]) -> list[Selection]:
            return [replace(each, source=each.source or source) for each in chosen]

        is_lower = ACCESS_LEVELS.index(other.level) < ACCESS_LEVELS.index(self.ceiling)
        return replace(
            self,
            protect=(*self.protections, *sourced(other.protections)),
            only=(*self.confinements, *sourced(other.confinements)),
            ceiling=other.level if is_lower else self.ceiling,
            ceiling_source=source if is_lower else self.ceiling_source,
        )

    @property
    def protections(self) -> tuple[Selection, ...]:
        """`protect`, from each of its sources. A guest in any of them is protected."""
        return cast("tuple[Selection, ...]", self.protect)

    @property
    def confinements(self) -> tuple[Selection, ...]:
        """`only`, from each of its sources. A guest has to be in all of them to be seen."""
        return cast("tuple[Selection, ...]", self.only)

    @property
    def excluded_families(self) -> list[str]:
        """`qemu` and `lxc`, where all guests of that kind are out of reach."""
        return [family for family in ("qemu", "lxc") if family in self.exclude]

    @property
    def guest_limits(self) -> str:
        """The settings that put guests out of reach, in words. Empty if there are none."""
        limits = [self.spelled_selection("protect", each) for each in self.protections]
        limits += filter(None, [self.hiding_setting])
        limits += [self.spelled("exclude", each) for each in self.excluded_families]
        return " with ".join(limits)

    @property
    def hiding_setting(self) -> str:
        """The settings that hide guests, in words. Empty if there are none."""
        return " with ".join(self.spelled_selection("only", each) for each in self.confinements)

    def spelled_selection(
        self, setting: str, selection: Selection, selector: Selector | None = None
    ) -> str:
        """`protect` or `only` as it is written where it is set, whole or with one selector."""
        value = str(selector or selection)
        if selection.source:
            return f'{setting} = "{value}" of {selection.source}'
        return self.spelled(setting, value)

    @property
    def level(self) -> Access:
        """The access that holds, which is the lower of `access` and `ceiling`."""
        return min(self.access, self.ceiling, key=ACCESS_LEVELS.index)

    @property
    def allows_everything(self) -> bool:
        return self.level == "full" and not (
            self.exclude or self.exec_allow or self.protect or self.only
        )

    def refusal(
        self,
        operation: Operation,
        arguments: WireArguments | None = None,
        judgement: Judgement | None = None,
    ) -> str | None:
        """Why it is forbidden, or None. Without arguments, why no arguments would do.

        Without a `judgement` of its effect on the guest, the worse is assumed.
        """
        risk = operation.risk if arguments is None else risk_of(operation, arguments, judgement)
        needs = self.access_needs(risk) + self.exclusions(operation, arguments)
        if (self.protect or self.only) and "everything" in (operation.reach or ()):
            needs.append(f"it can reach every guest, and {self.guest_limits} forbids it")
        if risk == "exec" and self.exec_allow:
            needs.append(f"{self.spelled('exec_allow')} closes every other way to run a command")
        if not needs:
            return None
        reasons = list(judgement.reasons) if judgement else []
        if arguments is not None and not reasons:
            reasons = operation.risk_reasons(arguments, state_known=judgement is not None)
        why = f", as this {' and '.join(reasons)}" if reasons else ""
        return f"{operation.id} (class {risk}{why}) is refused: {'; '.join(needs)}."

    def unknown_refusal(self, call: Call) -> str | None:
        """Why a call that the catalogue does not know is forbidden, or None."""
        if self.allows_everything:
            return None
        return (
            f"{call} is refused: it is no known operation, so it needs "
            f"{self.spelled('access', 'full')} and no other limit."
        )

    def look_refusal(self, request: catalog.Request | None) -> str | None:
        """Why a job may not look at a screen with the ticket that this asks for, or None."""
        if request is None or request.operation.id != _SCREEN:
            return f"Only {_SCREEN} gives a screen to look at."
        needs = self.access_needs("sensitive") + self.exclusions(request.operation)
        return f"The screen (class sensitive) is refused: {'; '.join(needs)}." if needs else None

    def step_refusal(self, step: Step, arguments: WireArguments | None = None) -> str | None:
        """Why a step of a plan is forbidden, or None. `arguments` are those that really leave."""
        arguments = step.arguments if arguments is None else arguments
        if step.operation not in PROGRAM_STARTS:
            return self.refusal(catalog.get(step.operation), arguments, step)
        if step.operation == OVER_SSH:
            excluded = self.forbidding("lxc", OVER_SSH, IN_CONTAINER)
        else:
            excluded = self.exclusions(catalog.get(step.operation), arguments)
        if excluded:
            return f"{step.operation} is refused: {'; '.join(excluded)}."
        return self.command_refusal(arguments.get("command") or ("",))

    def plan_refusal(self, plan: Plan[Any] | AsyncPlan[Any]) -> str | None:
        """Why any part of the plan is forbidden, or None."""
        refusals = [self.step_refusal(step) for step in plan.steps]
        # A plan that was made without these reads has taken the refusal for a lacking privilege.
        for kind in {each.guest.kind for each in (plan, *plan.parts) if each.guest}:
            family = "qemu" if kind == "vm" else "lxc"
            reads = (f"{family}_config_get", f"{family}_status_current_get")
            refusals += [self.refusal(catalog.get(read)) for read in reads if self.exclude]
        return " ".join(list(dict.fromkeys(filter(None, refusals)))[:10]) or None

    def command_refusal(self, argv: Sequence[str]) -> str | None:
        """Why this program may not run in a guest, or None."""
        needs = self.access_needs("exec")
        if self.exec_allow and argv[0] not in self.exec_allow:
            needs.append(f"{self.spelled('exec_allow')} permits only {', '.join(self.exec_allow)}")
        return f"Running {argv[0][:200]!r} is refused: {'; '.join(needs)}." if needs else None

    def access_needs(self, risk: Risk) -> list[str]:
        """Which access levels are too low for this class, each as a clause."""
        level: Access = "read" if risk == "read" else "write" if risk == "write" else "full"
        enough = ACCESS_LEVELS[ACCESS_LEVELS.index(level) :]
        needs = [] if self.access in enough else [f"it needs {self.spelled('access', level)}"]
        if self.ceiling not in enough:
            needs.append(f"it needs the access of {self.ceiling_source} raised to {level}")
        return needs

    def exclusions(self, operation: Operation, arguments: WireArguments | None = None) -> list[str]:
        """Which exclusions forbid it, each as a clause."""
        if not self.exclude:
            return []
        tags = (name for name in self.exclude if operation.id == _BATCH or operation.has_tag(name))
        return self.forbidding(operation.id, *tags, *changes_made_by(operation, arguments or {}))

    def forbidding(self, *names: str) -> list[str]:
        """A clause for each of these names that is excluded."""
        return [f"{self.spelled('exclude', it)} forbids it" for it in self.exclude if it in names]


def _choice(setting: str, value: object, choices: Sequence[str]) -> str:
    word = value.strip().lower() if isinstance(value, str) else ""
    if word not in choices:
        raise SettingsError(
            f"{setting} is one of {', '.join(choices)}, not {value!r}",
            advice=did_you_mean(word, choices),
        )
    return word


def _names(setting: str, value: object) -> tuple[str, ...]:
    """One text may hold several between commas, as a flag does."""
    given = value.split(",") if isinstance(value, str) else value
    items = list(given) if isinstance(given, Iterable) else [given]
    names = [item.strip() for item in items if isinstance(item, str) and item.strip()]
    # An empty name in `exec_allow` would otherwise leave no list, and so no limit.
    if not all(isinstance(item, str) for item in items) or (items and not names):
        raise SettingsError(f"{setting} is a name or a list of names, not {value!r}")
    return tuple(dict.fromkeys(names))

"""One operation, and one call of it that is ready to send."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from proxmox_sdk.catalog import schemas
from proxmox_sdk.catalog.data import document
from proxmox_sdk.catalog.parameter import Parameter, converted, read_parameter
from proxmox_sdk.catalog.risk import RISKS, Risk, Rule, WireArguments, holding
from proxmox_sdk.catalog.unjudged import UNJUDGED, unjudged_rules
from proxmox_sdk.core.call import Call
from proxmox_sdk.core.codec.encoding import build_call, path_segment
from proxmox_sdk.core.errors import InvalidRequestError
from proxmox_sdk.core.secrets.masking import masked
from proxmox_sdk.core.secrets.scrubbing import MASK, is_secret_name, masked_argument
from proxmox_sdk.core.suggest import did_you_mean

PLACEHOLDER = re.compile(r"\{([^{}/]+)\}")
_MAX_ARGUMENTS = 2000


class Operation:
    """A method and path of the API.

    Attributes:
        path: As the API description writes it, with placeholders.
        python: The call on a client, such as `nodes(node).qemu.get`.
        risk: Its class before arguments are looked at; see `risk_of`.
        is_index: Whether it only lists the names below its path.
        is_paged: Whether it takes `start` and `limit`, and gives 50 rows without them.
        privileges: What the caller needs, in words. `permissions` is the server's own check.
        no_tool_reason: Why it cannot work as an MCP tool, if it cannot.
        reach: By which parameters a change reaches guests, or None if that is not known.
        mentions: Where a read can name guests, or None if that is not known.
        makes: The changes, such as `delete_guest`, that it can make, and by which parameter.
    """

    def __init__(self, operation_id: str, facts: Mapping[str, Any]) -> None:
        self.id = operation_id
        self.method: str = facts["method"]
        self.path: str = facts["path"]
        self.python: str = facts["python"]
        self.summary: str = facts["summary"]
        self.details: str = facts.get("details", "")
        self.tags: tuple[str, ...] = tuple(facts["tags"])
        self.risk: Risk = facts["risk"]
        self.starts_task = "starts_task" in facts
        self.is_index = "is_index" in facts
        self.is_paged = "is_paged" in facts
        self.releases: tuple[str, ...] = tuple(facts["releases"])
        self.privileges: str = facts["privileges"]
        self.permissions: Mapping[str, Any] | None = facts.get("permissions")
        self.allows_tokens = "refuses_tokens" not in facts
        self.no_tool_reason: str | None = facts.get("no_tool_reason")
        self.reach: Mapping[str, Any] | None = facts.get("reach")
        self.mentions: Mapping[str, Any] | None = facts.get("mentions")
        self.makes: Sequence[Mapping[str, Any]] = facts.get("makes", ())
        self._facts = facts

    def __repr__(self) -> str:
        return f"<Operation {self.id}: {self.method} {self.path}>"

    @property
    def description(self) -> str:
        """What it does, where it is, what it needs, and which releases lack it."""
        known = document("operations")["releases"]
        parts = [self.summary, self.details, f"{self.method} {self.path}."]
        parts.append(f"Privileges: {self.privileges}.")
        if self.releases[0] != known[0]:
            parts.append(f"From PVE {self.releases[0]}.")
        if self.releases[-1] != known[-1]:
            parts.append(f"Removed after PVE {self.releases[-1]}.")
        return " ".join(filter(None, parts))

    @cached_property
    def parameters(self) -> Mapping[str, Parameter]:
        """By wire name: placeholders, then required parameters, then the rest."""
        return {
            name: read_parameter(name, facts, in_path="keyword" not in facts)
            for name, facts in document("parameters")["parameters"][self.id].items()
        }

    @property
    def interrupts(self) -> bool:
        """Whether it interrupts a running guest before arguments are looked at."""
        return self.interrupts_with({})

    @property
    def highest_risk(self) -> Risk:
        """The highest class that the arguments which it is known to take can give it."""
        raised = [rule["risk"] for rule in self._facts.get("escalations", ())]
        raised += [UNJUDGED[self.risk]] if "unjudged" in self._facts else []
        return max([self.risk, *raised], key=RISKS.index)

    @property
    def reaches_outside(self) -> bool:
        """Whether it can contact another host, send mail, or run a program that could."""
        return "contacts_a_host" in self._facts or self.risk_of({}) == "exec"

    def has_tag(self, tag: str) -> bool:
        """Whether it has this tag or one below it."""
        return any(own == tag or own.startswith(f"{tag}.") for own in self.tags)

    def parameter(self, wire_name: str) -> Parameter | None:
        """The parameter of this name, or the family that a name like `net3` belongs to."""
        if member := re.fullmatch(r"(.*\D)(0|[1-9][0-9]{0,5})", wire_name):
            family = self.parameters.get(f"{member[1]}[n]")
            if family and (family.max_index is None or int(member[2]) <= family.max_index):
                return self.parameters.get(wire_name, family)
        return None if wire_name.endswith("[n]") else self.parameters.get(wire_name)

    def wire_name(self, typed: str) -> str:
        """A parameter's name as the API spells it. People mix up `-` and `_`, and letter case."""
        if self.parameter(typed):
            return typed
        loose = typed.lower().replace("_", "-")
        alike = [name for name in self.parameters if name.lower().replace("_", "-") == loose]
        return alike[0] if len(alike) == 1 else loose if self.parameter(loose) else typed

    def risk_of(self, arguments: WireArguments, *, state_known: bool = False) -> Risk:
        """Its class with these arguments, which are wire text as in `Request.arguments`.

        Where the effect depends on a guest's present config, the worse is assumed. A caller that
        judges those effects itself leaves them out with `state_known`. An argument that nobody
        has judged makes a read sensitive and a write destructive.
        """
        raised = (rule["risk"] for rule in self._raised(arguments, state_known))
        return max([self.risk, *raised], key=RISKS.index)

    def risk_reasons(self, arguments: WireArguments, *, state_known: bool = False) -> list[str]:
        """What these arguments do that raises the class, each as the rest of "This ..."."""
        return list(dict.fromkeys(rule["reason"] for rule in self._raised(arguments, state_known)))

    def interruptions(self, arguments: WireArguments, *, state_known: bool = False) -> list[str]:
        """How these arguments interrupt a running guest, each as the rest of "This ..."."""
        rules = holding(self._facts.get("interruptions", ()), arguments, state_known=state_known)
        return list(dict.fromkeys(rule["reason"] for rule in rules))

    def interrupts_with(self, arguments: WireArguments, *, state_known: bool = False) -> bool:
        """Whether it interrupts a running guest with these arguments."""
        return bool(self.interruptions(arguments, state_known=state_known))

    def _raised(self, arguments: WireArguments, state_known: bool) -> list[Rule]:
        rules = holding(self._facts.get("escalations", ()), arguments, state_known=state_known)
        return rules or unjudged_rules(self, arguments)

    def input_schema(self) -> dict[str, Any]:
        """JSON Schema for the arguments of `prepare`, in the subset that every MCP client takes."""
        return schemas.input_schema(self.parameters.values())

    def output_schema(self) -> dict[str, Any] | None:
        """JSON Schema for `Outcome.data`, or None where the result has no known shape."""
        return schemas.result_schema(self._facts["returns"])

    def masked_arguments(self, arguments: Mapping[str, Any]) -> dict[str, Any]:
        """A copy of the arguments that is safe to show or log."""

        def is_secret(name: str) -> bool:
            parameter = self.parameter(self.wire_name(name))
            return bool(parameter and parameter.secret) or is_secret_name(name, self.path)

        return {
            name: MASK if is_secret(name) else masked_argument(name, value)
            for name, value in arguments.items()
        }

    def masked_result(self, data: Any) -> Any:
        """A copy of plain result data with secret fields, and secrets inside text, masked."""
        names = {*document("operations")["secret_names"], *self._facts.get("secret_fields", ())}
        return masked(data, names.__contains__)

    def prepare(self, arguments: Mapping[str, Any]) -> Request:
        """Check and convert arguments by wire name, placeholders included. Nothing is sent.

        Numbers and booleans may come as text, lists as JSON text, and a property string as a
        mapping. None is left out. `InvalidRequestError.errors` has each argument's fault.
        """
        values = self._checked(arguments)
        names = PLACEHOLDER.findall(self.path)
        path_values = {name: str(values.pop(name)) for name in names}

        def segment(found: re.Match[str]) -> str:
            slashes = "keeps_slashes" in self._facts and found[1] == names[-1]
            return path_segment(found[1], path_values[found[1]], slashes=slashes)

        call = build_call(self.method, PLACEHOLDER.sub(segment, self.path), values)
        return Request(self, call, path_values)

    def _checked(self, arguments: Mapping[str, Any]) -> dict[str, Any]:
        if len(arguments) > _MAX_ARGUMENTS:
            raise InvalidRequestError(f"no operation takes over {_MAX_ARGUMENTS} arguments")
        values: dict[str, Any] = {}
        faults: dict[str, str] = {}
        for typed_name, value in arguments.items():
            name = self.wire_name(typed_name)
            parameter = self.parameter(name)
            if parameter is None:
                known = (each.replace("[n]", "0") for each in self.parameters)
                faults[name] = f"is not a parameter. {did_you_mean(name, known) or ''}".strip()
            elif value is not None and name in values:
                faults[name] = "is given twice"
            elif value is not None:
                try:
                    values[name] = converted(parameter, value)
                except ValueError as error:
                    faults[name] = str(error)
        for name, parameter in self.parameters.items():
            if parameter.required and not any(self.parameter(each) is parameter for each in values):
                faults.setdefault(name, "is required")
        if faults:
            request = f"{self.method} {self.path}"
            raise InvalidRequestError("invalid arguments", errors=faults, request=request)
        return values


@dataclass(frozen=True)
class Request:
    """A call of a known operation, exactly as it goes on the wire."""

    operation: Operation
    call: Call
    path_values: Mapping[str, str] = field(repr=False)

    @property
    def arguments(self) -> dict[str, str | tuple[str, ...]]:
        """Placeholders and parameters, by wire name and as wire text. Secrets are not masked."""
        file = {"filename": str(self.call.upload.name)} if self.call.upload else {}
        return {**self.call.params, **file, **self.path_values}

    @property
    def risk(self) -> Risk:
        return self.operation.risk_of(self.arguments)

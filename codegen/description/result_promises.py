"""Applies what the overlay promises of results: fields always sent, and the keywords they fit."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from codegen.client import naming
from codegen.client.model_names import Models
from codegen.description.operations import Operation
from codegen.description.overlay import Overlay, require_evidence


@dataclass
class NarrowerModel:
    """A subclass for the rows of one call, which has more fields for certain."""

    name: str
    base: str
    operation: Operation
    when: dict[str, str]
    """The arguments that give such rows, by wire name; empty if every call does."""
    always_sent: list[str]
    choices: dict[str, list[str]] = field(default_factory=dict)

    @property
    def module(self) -> str:
        return naming.snake(self.name)


class Certainties:
    def __init__(self, overlay: Overlay, models: Models) -> None:
        self._overlay = overlay
        self._models = models
        self.always_sent: dict[str, list[str]] = {}
        """The wire names of such fields, by model."""
        self.narrower: list[NarrowerModel] = []
        self.choices: dict[tuple[str, str], list[str]] = {}
        """The values of the keyword that a model's field is passed to."""
        self._read_always_sent()
        self._read_choices()

    def _read_always_sent(self) -> None:
        document = self._overlay.load("results/always_sent")
        for name, entry in document["always_sent"].items():
            require_evidence(entry, f"always_sent.toml: {name}")
            self.always_sent[name] = self._existing(name, entry["fields"])
        for name, entry in document["narrower"].items():
            require_evidence(entry, f"always_sent.toml: {name}")
            for operation in self._overlay.named([entry["operation"]], "always_sent.toml"):
                base = self._models.sites[operation.id]
                fields = self._existing(base, entry["fields"])
                when, choices = entry.get("when", {}), entry.get("choices", {})
                self.narrower.append(NarrowerModel(name, base, operation, when, fields, choices))

    def _read_choices(self) -> None:
        document = self._overlay.load("results/choices")
        for keyword, fields in document["passed_to"].items():
            hidden = document["not_shown"].get(keyword, ())
            operation_id, parameter = keyword.split(".")
            for operation in self._overlay.named([operation_id], "choices.toml"):
                values = operation.parameters.get(parameter, {}).get("enum")
                if not values:
                    self._overlay.stale.append(f"choices.toml: {keyword} is no enum")
                    continue
                for model, name in (each.split(".") for each in fields):
                    if self._existing(model, [name]):
                        self.choices[model, name] = [each for each in values if each not in hidden]

    def _existing(self, model: str, names: Iterable[str]) -> list[str]:
        fields = self._models.by_name[model].fields if model in self._models.by_name else {}
        self._overlay.stale += [
            f"results: {model} has no field {name!r}" for name in names if name not in fields
        ]
        return [name for name in names if name in fields]

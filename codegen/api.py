"""Everything that `spec/` says about the API, loaded and checked."""

from dataclasses import dataclass
from pathlib import Path

from codegen import lock, overlay
from codegen.formats import Formats
from codegen.models import Models
from codegen.operations import Operation, unite
from codegen.results import apply_results
from codegen.store import load_releases
from codegen.wording import Wording


@dataclass
class Api:
    root: Path
    releases: list[str]
    operations: dict[str, Operation]
    models: Models
    wording: Wording
    tags: dict[str, str]
    secret_names: list[str]


def load_api(root: Path) -> Api:
    releases = load_releases(root)
    operations = unite(releases)
    ours = overlay.Overlay(root, operations)
    tags = overlay.apply_tags(ours)
    overlay.apply_risk(ours)
    overlay.apply_behaviour(ours)
    secret_names = overlay.apply_secrets(ours)
    formats = Formats(ours)
    apply_results(ours, formats)
    formats.mark(operations.values())
    chosen = ours.load("names")["models"]
    models = Models(operations.values(), formats, released=lock.released_sites(root), chosen=chosen)
    wording = Wording(root, operations)
    ours.stale += [f"names.toml: no shape at {site}" for site in chosen.keys() - models.sites.keys()]
    ours.stale += wording.stale()
    ours.refuse_stale(releases)
    return Api(root, list(releases), operations, models, wording, tags, secret_names)

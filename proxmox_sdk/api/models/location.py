# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.property_string import Grammar, PropertyString


class Location(PropertyString):
    """The `location` setting of `cluster.options.put()`, as keys and values."""

    __grammar__ = Grammar(required=("latitude", "longitude"))

    latitude: float | None = None
    """Degrees north; negative for south."""
    longitude: float | None = None
    """Degrees east; negative for west."""
    name: str | None = None
    """Label of the place."""

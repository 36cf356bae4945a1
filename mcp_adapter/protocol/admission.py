"""Carries a caller's grant from the check of their key or token to their calls."""

from typing import Any

from mcp import MCPError, types
from mcp.server.auth.provider import AccessToken
from pydantic import InstanceOf

from mcp_adapter.calls.grants import Grant


class Admission(AccessToken):
    """The library ties a session to the `client_id` and `subject` of this.

    `grant` is None for the server's single key. The secret itself is not kept.
    """

    token: str = ""
    grant: InstanceOf[Grant] | None


def grant_of(request: Any) -> Grant | None:
    """For a request over HTTP. One that nothing has admitted never gets the server's own rights."""
    admission = getattr(request and request.scope.get("user"), "access_token", None)
    if not isinstance(admission, Admission):
        raise MCPError(types.INVALID_REQUEST, "The caller is not known.")
    return admission.grant

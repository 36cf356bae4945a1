from tests.workflows.conftest import short_pauses

__all__ = ["short_pauses"]

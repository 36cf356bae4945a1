from tests.workflows.conftest import on_demo, short_pauses  # noqa: F401

"""The generator's one error."""


class CodegenError(Exception):
    """The input cannot be turned into code; the message says where and why."""

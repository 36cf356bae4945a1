"""The tools. Each maps its arguments to the SDK, and what comes back to a result."""

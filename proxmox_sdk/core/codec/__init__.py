"""Python values to wire text, and replies to models."""

"""A change from its question to its end."""

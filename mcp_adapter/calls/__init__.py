"""One call of a tool, from its arrival to its end."""

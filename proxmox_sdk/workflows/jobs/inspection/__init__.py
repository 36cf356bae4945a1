"""Finding guests, and looking at one."""

"""A cluster kept in a file: export, diff and apply."""

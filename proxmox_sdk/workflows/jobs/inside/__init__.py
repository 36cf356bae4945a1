"""Commands and files in a guest."""

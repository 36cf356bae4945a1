"""Keeps secrets out of errors, logs and results."""

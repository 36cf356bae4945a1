"""Finds a guest, follows it, and reads its config."""

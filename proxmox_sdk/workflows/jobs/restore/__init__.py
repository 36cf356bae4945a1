"""Guests made from a backup, or replaced by one."""

"""Changing a guest's settings."""

"""Keeps released names from vanishing."""

"""Turns HTTP requests into checked calls, and their results into responses."""

"""Ranks operations against plain words. Imported by the first search."""

"""Seeing a guest's screen, and typing into its console."""

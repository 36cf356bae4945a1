"""Guests made from nothing."""

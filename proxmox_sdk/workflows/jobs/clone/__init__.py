"""Guests made from another."""

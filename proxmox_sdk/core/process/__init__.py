"""Threads, event loops, forks and signals."""

"""Reads that find a place for a job's work, and foresee what the server would refuse."""

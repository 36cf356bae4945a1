"""What may be done, and what is asked about first."""

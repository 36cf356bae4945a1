"""Finding out why a connection does not work."""

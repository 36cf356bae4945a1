"""What a single call that no job stands behind would do, and what it has left."""

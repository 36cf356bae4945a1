"""What creating, cloning and restoring share."""

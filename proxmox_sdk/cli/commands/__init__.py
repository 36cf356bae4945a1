"""The commands that are written by hand. Each module lists its own in `COMMANDS`."""

"""Making and listing backups."""

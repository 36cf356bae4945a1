"""Adding, growing, moving, detaching and deleting disks and mount points."""

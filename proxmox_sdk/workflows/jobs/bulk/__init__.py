"""One job, done to many guests."""

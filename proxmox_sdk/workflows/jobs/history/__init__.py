"""Who did what and when, from the tasks, the cluster's log and the audit log."""

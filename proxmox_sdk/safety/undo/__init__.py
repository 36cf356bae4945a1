"""Finding a change in the audit log to undo it, and holding changes to the safety net."""

"""The command of each job, built from what the catalogue says about it."""

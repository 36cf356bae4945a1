"""The cluster at a glance, and what is wrong with it."""

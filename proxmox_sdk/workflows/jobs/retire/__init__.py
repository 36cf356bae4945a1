"""The end of a guest's working life."""

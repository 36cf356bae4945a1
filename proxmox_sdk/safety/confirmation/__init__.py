"""The question about a change, and the codes that stand for a yes."""

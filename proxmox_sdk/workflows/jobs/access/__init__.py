"""Users, tokens and their rights."""

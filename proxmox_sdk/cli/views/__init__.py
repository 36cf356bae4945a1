"""How the result of a reading job is shown to a person."""

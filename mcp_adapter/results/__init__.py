"""What a tool answers, within a model's context."""

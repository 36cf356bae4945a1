"""Taking a change back: what it has left, whether that still holds, and the plan that undoes it."""

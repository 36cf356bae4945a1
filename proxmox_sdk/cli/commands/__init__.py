"""One function for each command in the menu. Its docstring continues the summary there."""

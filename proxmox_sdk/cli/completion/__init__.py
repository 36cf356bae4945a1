"""The Tab key. Typer installs the shells' scripts, but takes too long to load to answer them."""

"""One file for each check. `checklist.py` lists them."""

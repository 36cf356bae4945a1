"""Every job, declared once. `python -m codegen generate` derives the rest from these files."""

# Generated from spec/ by `python -m codegen generate`. Do not edit.

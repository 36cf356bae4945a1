"""The manual's derived pages."""

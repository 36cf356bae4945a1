"""The API as `spec/` describes it, with our overlay applied."""

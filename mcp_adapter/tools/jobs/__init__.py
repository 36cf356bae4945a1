"""The tools that run the jobs of the SDK's catalogue."""

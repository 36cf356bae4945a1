"""What the demo cluster holds, with no knowledge of HTTP."""

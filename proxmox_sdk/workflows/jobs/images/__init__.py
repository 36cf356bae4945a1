"""What guests can be made from."""

"""Protected and hidden guests: which they are, and what can reach them."""

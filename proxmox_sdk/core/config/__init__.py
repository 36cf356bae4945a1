"""A client's address and options, from arguments and the environment."""

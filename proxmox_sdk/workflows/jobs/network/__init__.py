"""A guest's network cards, and the ports of its firewall."""

"""The ways into a guest: a VM's agent, and SSH to a container's node."""

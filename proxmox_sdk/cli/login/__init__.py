"""The steps of `proxmox login`."""

"""What every request relies on. Private: import its names from `proxmox_sdk`."""

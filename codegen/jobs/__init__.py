"""From the declarations in `proxmox_sdk/workflows/jobs` to their methods and catalogue entries."""

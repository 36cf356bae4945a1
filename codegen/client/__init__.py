"""The resources, models and catalogue of `proxmox_sdk/api`."""

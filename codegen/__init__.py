"""Turns the Proxmox VE API description into `spec/`, and `spec/` into code."""

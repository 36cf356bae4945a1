# Generated from proxmox_sdk/workflows/_async/__init__.py by `python -m codegen generate`. Do not edit.

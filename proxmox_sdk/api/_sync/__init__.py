# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.api._sync.root import Api

__all__ = ["Api"]

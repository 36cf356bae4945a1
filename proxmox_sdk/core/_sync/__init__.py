# Generated from proxmox_sdk/core/_async/__init__.py by `python -m codegen generate`. Do not edit.
from proxmox_sdk.core.httpx_import import import_httpx

import_httpx()

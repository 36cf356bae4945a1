from proxmox_sdk.core.httpx_import import import_httpx

import_httpx()

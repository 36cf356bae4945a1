"""`python -m proxmox_sdk` is the `proxmox` command."""

import sys

from proxmox_sdk.cli import main

if __name__ == "__main__":
    sys.exit(main())

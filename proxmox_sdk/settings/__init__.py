"""Where the commands find their cluster: the settings file, the environment or `.env`.

    with settings.connection("home").client() as pve: ...

A client that is made directly reads the settings file only for `cluster=`, and never `.env`.
"""

from proxmox_sdk.settings.choice import Connection, connection
from proxmox_sdk.settings.clusters_file import cluster_names, file_path

__all__ = ["Connection", "cluster_names", "connection", "file_path"]

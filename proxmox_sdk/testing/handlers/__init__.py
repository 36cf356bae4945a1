"""What each operation does. Importing a module puts its handlers into `ROUTES`."""

from proxmox_sdk.testing.handlers import (  # noqa: F401
    access,
    agent,
    appliances,
    backup,
    backup_jobs,
    ceph_daemons,
    clone,
    cluster,
    cluster_log,
    config,
    console,
    content,
    create,
    firewall,
    ha,
    health,
    indexes,
    migrate,
    move_disk,
    nodes,
    pools,
    power,
    retire,
    snapshots,
    status,
    storage,
    tasks,
    transfers,
    users,
)
from proxmox_sdk.testing.server.call import ROUTES

__all__ = ["ROUTES"]

"""A Proxmox VE cluster in memory, for trying things out and for testing scripts."""

from proxmox_sdk.testing.cluster import DemoCluster
from proxmox_sdk.testing.refusals import Refusal
from proxmox_sdk.testing.server.dispatch import RecordedRequest

__all__ = ["DemoCluster", "RecordedRequest", "Refusal"]

# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model


class RolePrivileges(Model):
    """The result of `access.roles(roleid).get()`."""

    Datastore_Allocate: Annotated[bool | None, Field(alias="Datastore.Allocate")] = None
    """May add, change and remove storages, and delete volumes."""
    Datastore_AllocateSpace: Annotated[bool | None, Field(alias="Datastore.AllocateSpace")] = None
    """May take up space on a storage."""
    Datastore_AllocateTemplate: Annotated[
        bool | None, Field(alias="Datastore.AllocateTemplate")
    ] = None
    """May put ISO images and templates on a storage."""
    Datastore_Audit: Annotated[bool | None, Field(alias="Datastore.Audit")] = None
    """May look at a storage and its content."""
    Group_Allocate: Annotated[bool | None, Field(alias="Group.Allocate")] = None
    """May manage user groups."""
    Mapping_Audit: Annotated[bool | None, Field(alias="Mapping.Audit")] = None
    """May look at resource mappings."""
    Mapping_Modify: Annotated[bool | None, Field(alias="Mapping.Modify")] = None
    """May add, change and remove resource mappings."""
    Mapping_Use: Annotated[bool | None, Field(alias="Mapping.Use")] = None
    """May give mapped resources to guests."""
    Permissions_Modify: Annotated[bool | None, Field(alias="Permissions.Modify")] = None
    """May grant and revoke roles."""
    Pool_Allocate: Annotated[bool | None, Field(alias="Pool.Allocate")] = None
    """May manage resource pools."""
    Pool_Audit: Annotated[bool | None, Field(alias="Pool.Audit")] = None
    """May look at resource pools."""
    Realm_Allocate: Annotated[bool | None, Field(alias="Realm.Allocate")] = None
    """May manage authentication realms."""
    Realm_AllocateUser: Annotated[bool | None, Field(alias="Realm.AllocateUser")] = None
    """May add users to a realm."""
    SDN_Allocate: Annotated[bool | None, Field(alias="SDN.Allocate")] = None
    """May change the SDN configuration."""
    SDN_Audit: Annotated[bool | None, Field(alias="SDN.Audit")] = None
    """May look at the SDN configuration."""
    SDN_Use: Annotated[bool | None, Field(alias="SDN.Use")] = None
    """May connect guests to bridges and VNets."""
    Sys_AccessNetwork: Annotated[bool | None, Field(alias="Sys.AccessNetwork")] = None
    """May have a node fetch from URLs."""
    Sys_Audit: Annotated[bool | None, Field(alias="Sys.Audit")] = None
    """May look at node and cluster status and settings."""
    Sys_Console: Annotated[bool | None, Field(alias="Sys.Console")] = None
    """May open a node's console."""
    Sys_Incoming: Annotated[bool | None, Field(alias="Sys.Incoming")] = None
    """May send data in from another cluster, as remote migration does."""
    Sys_Modify: Annotated[bool | None, Field(alias="Sys.Modify")] = None
    """May change node and cluster settings, networking included."""
    Sys_PowerMgmt: Annotated[bool | None, Field(alias="Sys.PowerMgmt")] = None
    """May reboot, shut down and wake nodes."""
    Sys_Syslog: Annotated[bool | None, Field(alias="Sys.Syslog")] = None
    """May read system logs."""
    User_Modify: Annotated[bool | None, Field(alias="User.Modify")] = None
    """May manage user accounts."""
    VM_Allocate: Annotated[bool | None, Field(alias="VM.Allocate")] = None
    """May create and destroy guests."""
    VM_Audit: Annotated[bool | None, Field(alias="VM.Audit")] = None
    """May look at guests and their configuration."""
    VM_Backup: Annotated[bool | None, Field(alias="VM.Backup")] = None
    """May back up and restore guests."""
    VM_Clone: Annotated[bool | None, Field(alias="VM.Clone")] = None
    """May clone guests."""
    VM_Config_CDROM: Annotated[bool | None, Field(alias="VM.Config.CDROM")] = None
    """May insert and eject CD images."""
    VM_Config_CPU: Annotated[bool | None, Field(alias="VM.Config.CPU")] = None
    """May change a guest's CPU settings."""
    VM_Config_Cloudinit: Annotated[bool | None, Field(alias="VM.Config.Cloudinit")] = None
    """May change a VM's cloud-init settings."""
    VM_Config_Disk: Annotated[bool | None, Field(alias="VM.Config.Disk")] = None
    """May add, change and remove a guest's disks."""
    VM_Config_HWType: Annotated[bool | None, Field(alias="VM.Config.HWType")] = None
    """May change the kind of hardware that a VM emulates."""
    VM_Config_Memory: Annotated[bool | None, Field(alias="VM.Config.Memory")] = None
    """May change a guest's memory settings."""
    VM_Config_Network: Annotated[bool | None, Field(alias="VM.Config.Network")] = None
    """May add, change and remove a guest's network cards."""
    VM_Config_Options: Annotated[bool | None, Field(alias="VM.Config.Options")] = None
    """May change the guest settings that no other privilege covers."""
    VM_Console: Annotated[bool | None, Field(alias="VM.Console")] = None
    """May open a guest's console."""
    VM_GuestAgent_Audit: Annotated[bool | None, Field(alias="VM.GuestAgent.Audit")] = None
    """May ask the guest agent for information."""
    VM_GuestAgent_FileRead: Annotated[bool | None, Field(alias="VM.GuestAgent.FileRead")] = None
    """May read a VM's files through the guest agent."""
    VM_GuestAgent_FileSystemMgmt: Annotated[
        bool | None, Field(alias="VM.GuestAgent.FileSystemMgmt")
    ] = None
    """May freeze, thaw and trim file systems through the guest agent."""
    VM_GuestAgent_FileWrite: Annotated[bool | None, Field(alias="VM.GuestAgent.FileWrite")] = None
    """May write a VM's files through the guest agent."""
    VM_GuestAgent_Unrestricted: Annotated[
        bool | None, Field(alias="VM.GuestAgent.Unrestricted")
    ] = None
    """May send any guest agent command, running programs included."""
    VM_Migrate: Annotated[bool | None, Field(alias="VM.Migrate")] = None
    """May move guests between nodes."""
    VM_Monitor: Annotated[bool | None, Field(alias="VM.Monitor")] = None
    """May use a VM's QEMU monitor."""
    VM_PowerMgmt: Annotated[bool | None, Field(alias="VM.PowerMgmt")] = None
    """May start, stop, reset and suspend guests."""
    VM_Replicate: Annotated[bool | None, Field(alias="VM.Replicate")] = None
    """May set up and run replication of guests."""
    VM_Snapshot: Annotated[bool | None, Field(alias="VM.Snapshot")] = None
    """May take, delete and roll back to snapshots."""
    VM_Snapshot_Rollback: Annotated[bool | None, Field(alias="VM.Snapshot.Rollback")] = None
    """May roll guests back to a snapshot."""

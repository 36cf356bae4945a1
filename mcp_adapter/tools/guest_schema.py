"""How results describe a guest."""

from mcp_adapter.tool import listed, typed

GUEST_FIELDS = {
    "vmid": typed("integer", "Its id."),
    "kind": typed("string", "vm or container."),
    "node": typed("string", "The node that it is on."),
    "name": typed("string", "Its name, which other guests may share."),
    "status": typed("string", "running, stopped, paused, deleted or unknown."),
    "template": typed("boolean", "Whether it is a template."),
    "tags": listed("Its tags.", "string"),
    "pool": typed("string", "Its resource pool."),
    "lock": typed("string", "The kind of job that has locked it."),
    "ha_state": typed("string", "Its state under high availability."),
    "uptime": typed("integer", "Seconds since it started."),
    "cpu": typed("number", "The share of its CPUs in use, from 0 to 1."),
    "cpus": typed("number", "How many CPUs it has."),
    "mem": typed("integer", "Bytes of memory in use."),
    "maxmem": typed("integer", "Bytes of memory that it has."),
    "maxdisk": typed("integer", "Bytes of its boot disk."),
}
GUEST_RESULT = {"guest": typed("object", "The guest, as last seen.", properties=GUEST_FIELDS)}

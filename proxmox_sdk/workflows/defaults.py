"""The defaults of a new guest. They give way to `config`, which a stated value never does.

The client's signatures hold them, and loading the client must load no job.
"""


class _Number(int):
    pass


class _Text(str):
    pass


CORES: int = _Number(1)
VM_MEMORY: int = _Number(2048)
VM_DISK: int = _Number(32)
VM_OSTYPE: str = _Text("l26")
CONTAINER_MEMORY: int = _Number(512)
CONTAINER_DISK: int = _Number(8)
CONTAINER_IP: str = _Text("dhcp")
BRIDGE: str = _Text("vmbr0")


def is_default(value: object) -> bool:
    return isinstance(value, _Number | _Text)

"""Whether an SSH public key is whole. A node runs `ssh-keygen` on each and refuses the request."""

import re
from base64 import b64decode

KEY_LINE = re.compile(r"(?:^|\s)((?:ssh|ecdsa|sk)-[\w@.-]+)[ \t]+([A-Za-z0-9+/=]+)(?:\s|$)")

# How many length-prefixed fields follow the type's name (RFC 4253, 5656, 8709 and OpenSSH's U2F).
_FIELDS = {
    "ssh-ed25519": 1,
    "ssh-rsa": 2,
    "ssh-dss": 4,
    "ecdsa-sha2-nistp256": 2,
    "ecdsa-sha2-nistp384": 2,
    "ecdsa-sha2-nistp521": 2,
    "sk-ssh-ed25519@openssh.com": 2,
    "sk-ecdsa-sha2-nistp256@openssh.com": 3,
}


def damaged_keys(keys: str) -> list[int]:
    """The numbers of the lines whose key is cut short, run on or not of the type that it names."""
    return [number for number, line in enumerate(keys.splitlines(), 1) if not _is_whole(line)]


def _is_whole(line: str) -> bool:
    # An option before the key, such as a forced command, may look like one itself.
    return any(_decodes(kind, text) for kind, text in KEY_LINE.findall(line))


def _decodes(kind: str, text: str) -> bool:
    try:
        blob = b64decode(text, validate=True)
    except ValueError:
        return False
    if not blob.startswith(len(kind).to_bytes(4) + kind.encode()):
        return False
    if kind not in _FIELDS:  # A certificate, or a type that is newer than this table.
        return True
    end = 4 + len(kind)
    for number in range(_FIELDS[kind]):
        length = int.from_bytes(blob[end : end + 4])
        if number == 0 and "ed25519" in kind and length != 32:
            return False
        end += 4 + length
    return end == len(blob)

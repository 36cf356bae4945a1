"""Chooses the few moves that even out the nodes' memory. It reads nothing."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

# A move that shifts less than this share of the two nodes' memory is not worth a migration.
_LEAST_SHIFT = 0.002

# Whether the guest with this id may be on this node.
MayGo = Callable[[int, str], bool]


@dataclass(frozen=True)
class Host:
    """Bytes: all that it has, what its running guests may use, and what it uses itself."""

    total: int
    promised: int
    own: int = 0

    @property
    def room(self) -> int:
        return self.total - self.promised - self.own


@dataclass(frozen=True)
class Movable:
    vmid: int
    size: int
    source: str


@dataclass(frozen=True)
class Move:
    vmid: int
    size: int
    source: str
    target: str


def even_out(
    hosts: Mapping[str, Host], guests: Sequence[Movable], threshold: float, may_go: MayGo
) -> list[Move]:
    """The moves, in an order in which each fits.

    The search ends only where it finds no further move, so it finds none in its own outcome.
    """
    moves = _Search(hosts, guests, threshold, may_go, reuses_room=True).run()
    # Two full nodes cannot swap, as neither guest can go first.
    return (
        _in_order(hosts, moves)
        or _Search(hosts, guests, threshold, may_go, reuses_room=False).run()
    )


def _in_order(hosts: Mapping[str, Host], moves: list[Move]) -> list[Move] | None:
    room = {name: host.room for name, host in hosts.items()}
    ordered: list[Move] = []
    while moves:
        waiting = []
        for move in moves:
            if move.size > room[move.target]:
                waiting.append(move)
                continue
            room[move.source] += move.size
            room[move.target] -= move.size
            ordered.append(move)
        if len(waiting) == len(moves):
            return None
        moves = waiting
    return ordered


class _Search:
    def __init__(
        self,
        hosts: Mapping[str, Host],
        guests: Sequence[Movable],
        threshold: float,
        may_go: MayGo,
        *,
        reuses_room: bool,
    ) -> None:
        self._hosts, self._threshold, self._may_go = hosts, threshold, may_go
        self._reuses_room = reuses_room
        self._home = {guest.vmid: guest.source for guest in guests}
        self._promised = {name: host.promised for name, host in hosts.items()}
        self._room = {name: host.room for name, host in hosts.items()}
        # By size, of which even thousands of guests have few.
        self._on: dict[str, dict[int, list[int]]] = {name: {} for name in hosts}
        for guest in guests:
            self._on[guest.source].setdefault(guest.size, []).append(guest.vmid)

    def run(self) -> list[Move]:
        """A guest that is chosen twice moves once, straight to where it ends."""
        moves: dict[int, Move] = {}
        while move := self._next():
            vmid, size = move.vmid, move.size
            self._on[move.source][size].remove(vmid)
            self._on[move.target].setdefault(size, []).append(vmid)
            self._promised[move.source] -= size
            self._promised[move.target] += size
            self._room[move.source] += size if self._reuses_room else 0
            self._room[move.target] -= size
            moves[vmid] = Move(vmid, size, self._home[vmid], move.target)
        return [move for move in moves.values() if move.source != move.target]

    def _next(self) -> Move | None:
        load = {name: self._promised[name] / host.total for name, host in self._hosts.items()}
        rising = sorted(load, key=lambda name: (load[name], name))
        for source in reversed(rising):
            for target in rising:
                gap = load[source] - load[target]
                if gap <= self._threshold:
                    break
                if move := self._best(source, target, gap):
                    return move
        return None

    def _best(self, source: str, target: str, gap: float) -> Move | None:
        """The move that leaves the two nodes closest."""
        totals = self._hosts[source].total, self._hosts[target].total
        per_byte = sum(1 / total for total in totals)
        sizes = [
            size
            for size in self._on[source]
            # Neither node passes where the other was, and little of the move is overshoot.
            if size <= min(self._room[target], gap * min(totals))
            and _LEAST_SHIFT <= size * per_byte <= gap * 4 / 3
        ]
        for size in sorted(sizes, key=lambda size: (abs(gap - size * per_byte), size)):
            # The last to have come first, as moving that on costs no further migration.
            for vmid in reversed(self._on[source][size]):
                if target == self._home[vmid] or self._may_go(vmid, target):
                    return Move(vmid, size, source, target)
        return None

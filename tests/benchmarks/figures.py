"""Samples taken in turns, their ratios, and how they stand to their targets."""

from dataclasses import dataclass, field
from statistics import median, quantiles
from typing import NamedTuple

_PER_UNIT = {"ms": 1e3, "µs": 1e6, "MB": 1e-6, "kB": 1e-3, "%": 100}


def in_turns(rounds, measures):
    """By name, a sample from each round. The order rotates, so that none always follows another."""
    names = list(measures)
    samples = {name: [] for name in names}
    for turn in range(rounds):
        first = turn % len(names)
        for name in names[first:] + names[:first]:
            samples[name].append(measures[name]())
    return samples


def column(samples, index):
    """One of several values that each sample has."""
    return {name: [each[index] for each in values] for name, values in samples.items()}


class Verdict(NamedTuple):
    work: str
    target: str
    name: str
    figure: str
    is_met: bool


@dataclass(frozen=True)
class Target:
    """A bound on what `name` takes, as a multiple of what `other` takes in the same round.

    With `times_less`, it is how many times as much `other` must take.
    """

    name: str
    other: str
    at_most: float | None = None
    times_less: float | None = None

    def verdict(self, title, samples):
        pairs = zip(samples[self.name], samples[self.other], strict=True)
        ratios = [theirs / ours if self.times_less else ours / theirs for ours, theirs in pairs]
        figure = f"{median(ratios):.2f}"
        if len(ratios) > 1:
            low, _, high = quantiles(ratios, method="inclusive")
            if self._allows(low) != self._allows(high):
                figure += f" ({low:.2f} to {high:.2f})"
        if self.times_less:
            work, bound = f"{title}: {self.other} beside ours", f"≥ {self.times_less}"
        else:
            work, bound = f"{title} beside {self.other}", f"≤ {self.at_most}"
        return Verdict(work, bound, self.name, figure, self._allows(median(ratios)))

    def _allows(self, ratio):
        return ratio >= self.times_less if self.times_less else ratio <= self.at_most


@dataclass(frozen=True)
class Comparison:
    title: str
    unit: str
    samples: dict[str, list[float]]
    targets: list[Target] = field(default_factory=list)

    def figures(self):
        return {name: _in(self.unit, median(values)) for name, values in self.samples.items()}

    def verdicts(self):
        measured = [each for each in self.targets if each.other in self.samples]
        return [target.verdict(self.title, self.samples) for target in measured]


@dataclass(frozen=True)
class Readings:
    """One value for each. The bound is in `unit`, and holds for all but the peers."""

    title: str
    unit: str
    values: dict[str, float]
    at_most: float | None = None

    def figures(self):
        return {name: _in(self.unit, value) for name, value in self.values.items()}

    def verdicts(self):
        if self.at_most is None:
            return []
        scale, bound = _PER_UNIT.get(self.unit, 1), f"≤ {self.at_most:,} {self.unit}".strip()
        met = {name: value * scale <= self.at_most for name, value in self.values.items()}
        return [
            Verdict(self.title, bound, name, figure, met[name] or name == "proxmoxer")
            for name, figure in self.figures().items()
        ]


@dataclass(frozen=True)
class Growth:
    """By name, resident bytes and open sockets after each tenth of a long run."""

    title: str
    samples: dict[str, list[tuple[int, int]]]

    # The allocator takes memory a mebibyte at a time, whatever the program keeps.
    _NOISE = 2**20

    def figures(self):
        return {each.name: each.figure for each in self.verdicts()}

    def verdicts(self):
        return [
            self._verdict(name, *zip(*seen, strict=True)) for name, seen in self.samples.items()
        ]

    def _verdict(self, name, resident, sockets):
        memory, opened = resident[-1] - resident[0], max(sockets) - sockets[0]
        figure = f"{memory / 1e6:+.1f} MB and {opened} sockets"
        return Verdict(self.title, "no growth", name, figure, memory <= self._NOISE and not opened)


def _in(unit, value):
    value *= _PER_UNIT.get(unit, 1)
    digits = f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
    return f"{digits} {unit}".strip()

"""Samples taken in turns, their ratios, and the tables that show them."""

from dataclasses import dataclass, field
from statistics import median, quantiles

_PER_UNIT = {"ms": 1e3, "µs": 1e6, "MB": 1e-6}


def in_turns(rounds, measures):
    """By name, a sample from each round. The order rotates, so that none always follows another."""
    names = list(measures)
    samples = {name: [] for name in names}
    for turn in range(rounds):
        first = turn % len(names)
        for name in names[first:] + names[:first]:
            samples[name].append(measures[name]())
    return samples


@dataclass(frozen=True)
class Target:
    """A bound on what `name` takes, as a multiple of what `other` takes in the same round."""

    name: str
    other: str
    at_most: float | None = None
    at_least: float | None = None

    def is_met(self, ratio):
        return ratio <= self.at_most if self.at_least is None else ratio >= self.at_least

    def __str__(self):
        return f"≤ {self.at_most}" if self.at_least is None else f"≥ {self.at_least}"


@dataclass(frozen=True)
class Comparison:
    title: str
    unit: str
    samples: dict[str, list[float]]
    baseline: str
    targets: list[Target] = field(default_factory=list)

    def table(self):
        rows = [
            (name, _rounded(median(values) * _PER_UNIT[self.unit]), self._spread(name))
            for name, values in self.samples.items()
        ]
        return table((self.title, self.unit, f"ratio to {self.baseline}"), rows)

    def verdicts(self):
        for target in self.targets:
            if {target.name, target.other} <= self.samples.keys():
                is_met = target.is_met(median(self._ratios(target.name, target.other)))
                work = f"{self.title}: {target.name} / {target.other}"
                yield work, str(target), self._spread(target.name, target.other), is_met

    def _ratios(self, name, other):
        return [a / b for a, b in zip(self.samples[name], self.samples[other], strict=True)]

    def _spread(self, name, other=None):
        other = other or self.baseline
        ratios = self._ratios(name, other)
        if name == other or len(ratios) == 1:
            return f"{ratios[0]:.2f}"
        low, middle, high = quantiles(ratios, method="inclusive")
        return f"{middle:.2f} ({low:.2f} to {high:.2f})"


@dataclass(frozen=True)
class Growth:
    """Resident bytes and open sockets after each tenth of a long run. The first is the warm-up."""

    title: str
    resident: list[int]
    sockets: list[int]

    # The allocator takes memory a mebibyte at a time, whatever the program keeps.
    _NOISE = 2**20

    def table(self):
        tenths = [f"{10 * number}%" for number in range(1, len(self.resident) + 1)]
        megabytes = [f"{each / 1e6:.1f}" for each in self.resident]
        return table((self.title, *tenths), [("MB", *megabytes), ("sockets", *self.sockets)])

    def verdicts(self):
        memory = self.resident[-1] - self.resident[0]
        sockets = max(self.sockets) - self.sockets[0]
        figure = f"{memory / 1e6:+.1f} MB, {sockets:+} sockets"
        yield self.title, "no growth", figure, memory <= self._NOISE and sockets == 0


def table(head, rows):
    """Markdown, with its columns aligned for a terminal."""
    cells = [[str(cell) for cell in row] for row in (head, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in cells)


def _rounded(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:.1f}"

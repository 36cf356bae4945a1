"""The tables of docs/performance.md, as Markdown."""

from tests.benchmarks.contenders import ASYNCIO, BLOCKING, CLIENTS


def beside_the_peers(results):
    """A row for each kind of work that a peer did too, unless `targets` has the same figures."""
    peers = CLIENTS.keys() - {BLOCKING, ASYNCIO}
    results = [each for each in results if not getattr(each, "at_most", None)]
    shared = {each.title: each.figures() for each in results if peers & each.figures().keys()}
    names = [name for name in CLIENTS if any(name in figures for figures in shared.values())]
    rows = [(title, *(each.get(name, "") for name in names)) for title, each in shared.items()]
    return _table(("Work", *names), rows) if rows else ""


def targets(results):
    """A row for each target. A figure that misses it is bold."""
    rows = {}
    for verdict in (verdict for result in results for verdict in result.verdicts()):
        rows.setdefault((verdict.work, verdict.target), []).append(verdict)
    return _table(("Work", "Target", "Result"), [(*key, _cell(row)) for key, row in rows.items()])


def _cell(verdicts):
    figures = [each.figure if each.is_met else f"**{each.figure}**" for each in verdicts]
    names = [each.name for each in verdicts]
    if names in ([BLOCKING], [BLOCKING, ASYNCIO]) or names[0] in verdicts[0].work:
        return "; ".join(figures)
    return "; ".join(map("{} {}".format, names, figures))


def _table(head, rows):
    lines = [f"| {' | '.join(row)} |" for row in (head, *rows)]
    return "\n".join([lines[0], "|---" * len(head) + "|", *lines[1:]])

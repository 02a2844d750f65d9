"""The table of figures, and how they stand against our targets."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from measuring.rig import OURS

Results = Mapping[str, Mapping[str, float]]  # By figure, then by server.

_BUSY_PERCENT = 25

LABELS = {
    "cpu_us_per_move": "CPU a move, µs",
    "move_median_ms": "Move to last client, median ms",
    "move_p99_ms": "Move to last client, p99 ms",
    "bytes_per_move": "Bytes a move, to all four",
    "move_rate": "Moves a second",
    "move_generator_cpu_percent": "Generator on moves, % of a core",
    "move_others_cpu_percent": "Other programs, % of a core",
    "kb_per_connection": "Memory a connection, kB",
    "cpu_us_per_ink": "CPU an ink message, µs",
    "ink_median_ms": "Ink to last watcher, median ms",
    "ink_p99_ms": "Ink to last watcher, p99 ms",
    "bytes_per_ink": "Bytes an ink message, to all",
    "ink_rate": "Ink messages a second",
    "ink_generator_cpu_percent": "Generator on ink, % of a core",
    "ink_others_cpu_percent": "Other programs, % of a core",
    "move_median_ms_beside_bots": "Move beside bots, median ms",
    "move_p99_ms_beside_bots": "Move beside bots, p99 ms",
    "bot_moves_a_second": "Bots' moves a second",
}


class Target(NamedTuple):
    kind: str
    figure: str
    most: float
    peer: str | None = None  # Whose figure `most` is a multiple of.


TARGETS = (
    Target("must", "cpu_us_per_move", 1, "boardgame.io"),
    Target("must", "cpu_us_per_ink", 1.5, "colyseus"),
    Target("must", "kb_per_connection", 60),
    Target("must", "move_p99_ms", 2, "boardgame.io"),
    Target("aim", "cpu_us_per_move", 1, "colyseus"),
    Target("aim", "cpu_us_per_move", 1, "colyseus-views"),
    Target("aim", "cpu_us_per_ink", 1, "colyseus"),
    Target("aim", "kb_per_connection", 1, "colyseus"),
    Target("aim", "kb_per_connection", 1, "colyseus-views"),
    Target("aim", "move_p99_ms", 1, "boardgame.io"),
    Target("aim", "move_p99_ms", 1, "colyseus"),
    Target("aim", "move_p99_ms", 1, "colyseus-views"),
)


def table(results: Results, names: Sequence[str]) -> Iterator[str]:
    yield " " * 32 + "".join(f"{name:>16}" for name in names)
    for figure, label in LABELS.items():
        if row := results.get(figure):
            cells = (_number(row[name]) if name in row else "" for name in names)
            yield (f"{label:32}" + "".join(f"{cell:>16}" for cell in cells)).rstrip()


def verdicts(results: Results) -> Iterator[str]:
    """One line for each target whose figures were measured."""
    for kind, figure, most, peer in TARGETS:
        row = results.get(figure, {})
        if OURS not in row or (peer and row.get(peer, 0) <= 0):
            continue
        value = row[OURS] / row[peer] if peer else row[OURS]
        verdict = "met" if value <= most else "MISSED"
        against = f" × {peer}" if peer else ""
        yield f"{verdict:7}{kind:5}{LABELS[figure]:32}{value:.2f}{against}, at most {most:g}"
    for figure in ("move_median_ms", "move_p99_ms"):
        if beside := results.get(beside_figure := f"{figure}_beside_bots"):
            ratio = beside[OURS] / results[figure][OURS]
            yield f"{'':12}{LABELS[beside_figure]:32}{ratio:.2f} × that without bots"
    others = [results.get(f"{kind}_others_cpu_percent", {}) for kind in ("move", "ink")]
    if any(percent > _BUSY_PERCENT for row in others for percent in row.values()):
        yield "Other programs kept the machine busy, so the delays say little about the servers."


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.1f}" if value >= 10 else f"{value:.2f}"

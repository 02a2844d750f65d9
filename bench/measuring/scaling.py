"""`bench/scaling`: each piece of work at its usual size, and at ten times that."""

import gc
import time
import tracemalloc

import click

from measuring.workloads import WORKLOADS, Job

_ROUNDS = 7


@click.command()
def main() -> None:
    """Print how time and memory grow. In proportion is as the size does, about ten times."""
    click.echo("| Work | Size | Size grows | CPU time grows | Memory grows | Usual CPU time |")
    click.echo("|---|---|---|---|---|---|")
    for name, (unit, prepare) in WORKLOADS.items():
        (small, usual), (large, tenfold) = prepare(1), prepare(10)
        # By turns, so that both meet the same machine.
        rounds = [(_seconds(usual), _seconds(tenfold)) for _ in range(_ROUNDS)]
        quick, slow = map(min, zip(*rounds, strict=True))
        growth = (large / small, slow / quick, _peak_bytes(tenfold) / _peak_bytes(usual))
        ratios = " | ".join(f"{ratio:.1f}" for ratio in growth)
        click.echo(f"| {name} | {small} to {large} {unit} | {ratios} | {1000 * quick:.1f} ms |")


def _seconds(job: Job) -> float:
    gc.collect()
    start = time.process_time()
    job()
    return time.process_time() - start


def _peak_bytes(job: Job) -> int:
    gc.collect()
    tracemalloc.start()
    try:
        job()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()

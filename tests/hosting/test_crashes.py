import json
import subprocess
import sys
from pathlib import Path

BENCH = Path(__file__).parents[2] / "bench" / "crashes"


def test_no_command_is_lost_or_repeated_on_postgresql(postgres):
    command = [sys.executable, BENCH, "--quick", "--database", postgres.empty_database()]
    result = subprocess.run(command, capture_output=True, text=True, timeout=900)
    assert result.returncode == 0, result.stderr
    figures = json.loads(result.stdout.splitlines()[-1])
    assert (figures["lost"], figures["repeated"]) == (0, 0)
    assert figures["kills"] >= 10
    assert figures["acknowledged"] >= 1000
    assert postgres.run("SELECT count(command) FROM entries")[0][0] >= 500

"""Lets a benchmark be started by any Python, from any folder."""

import os
import sys
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def launch(benchmark: str) -> None:
    environment = ROOT / ".venv"
    python = environment / "bin" / "python"
    if python.exists() and Path(sys.prefix).resolve() != environment.resolve():
        os.execv(python, [str(python), *sys.argv])
    sys.path.append(str(ROOT))  # For the players that the tests use.
    try:
        module = import_module(f"measuring.{benchmark}")
    except ModuleNotFoundError as error:
        sys.exit(f"{error}. Run scripts/test once, to set up .venv with the development tools.")
    module.main()

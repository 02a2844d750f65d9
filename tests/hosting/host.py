"""What a host does at a terminal, and what the guests then see."""

import asyncio
import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing

from click.testing import CliRunner

from fiskedam.cli import main
from fiskedam.store.database import FILE_NAME
from tests.server.client import PATIENCE
from tests.server.play import play_until
from tests.server.process import in_step

COMMAND = [sys.executable, "-m", "fiskedam"]


def run(*arguments):
    """A command's result. It runs in this process, which saves a second's start-up."""
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def listed(*place):
    result = run("tables", "--json", *place)
    assert result.exit_code == 0, result.stderr
    return {row["code"]: row for row in map(json.loads, result.stdout.splitlines())}


def refusal(*arguments, status=1):
    """What a command says as it fails, in a process that is bound by file permissions."""
    unprivileged = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
    command = [*(unprivileged if os.geteuid() == 0 else []), *COMMAND, *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert result.returncode == status, result.stderr
    assert "Traceback" not in result.stderr
    return result.stderr


def sql(data, statement, *values):
    with closing(sqlite3.connect(data / FILE_NAME, isolation_level=None)) as database:
        return database.execute(statement, values).fetchall()


async def terminate(server):
    """Send SIGTERM, and give the exit status."""
    process = server.process
    process.terminate()
    return await asyncio.to_thread(process.wait, PATIENCE)


async def eventually(condition):
    async with asyncio.timeout(PATIENCE):
        while True:
            if result := condition():
                return result
            await asyncio.sleep(0.05)


async def play(clients, moves):
    last = clients[0].step + moves
    await play_until(clients, lambda scene: clients[0].step >= last or scene["winners"])


async def come_back(guests, clients):
    """The same devices on new sockets. They must find the game just as they left it."""
    returned = [await guests.join(client.code, client.token) for client in clients]
    await in_step(returned)
    assert [(c.step, c.scene) for c in returned] == [(c.step, c.scene) for c in clients]
    return returned

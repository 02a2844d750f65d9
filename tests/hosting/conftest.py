import os

import pytest

from tests.server.process import Guests, Server


@pytest.fixture(scope="module", autouse=True)
def own_surroundings(tmp_path_factory):
    """No setting of the developer's, and no way to their own games."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("FISKEDAM_")]:
            if name != "FISKEDAM_COMMAND":
                patch.delenv(name)
        patch.setenv("FISKEDAM_DATA", str(tmp_path_factory.mktemp("default")))
        patch.setenv("FISKEDAM_HOST", "127.0.0.1")
        yield


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path) as running:
        yield running


@pytest.fixture
async def guests(server):
    async with Guests(server.url) as opened:
        yield opened

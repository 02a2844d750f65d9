import pytest

from tests.server.process import Guests, Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
async def guests(server):
    async with Guests(server.url) as opened:
        yield opened

import itertools

import pytest

from tests.server.process import Guests, Server

PUBLIC_URL = "https://games.test"
_households = itertools.count(1)


@pytest.fixture(scope="session")
def static(tmp_path_factory):
    return tmp_path_factory.mktemp("static")


@pytest.fixture(scope="session")
def _home_server(tmp_path_factory, static):
    with Server(tmp_path_factory.mktemp("home"), "--static", str(static)) as running:
        yield running


@pytest.fixture(scope="session")
def _public_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("public"), "--public-url", PUBLIC_URL) as running:
        yield running


@pytest.fixture
def server(_home_server):
    with _home_server.logging_no_error():
        yield _home_server


@pytest.fixture
def public_server(_public_server):
    """It believes that a proxy stands before it, so a test can give itself an address."""
    with _public_server.logging_no_error():
        yield _public_server


@pytest.fixture
async def guests(server):
    async with Guests(server.url) as opened:
        yield opened


def _new_household(server):
    return Guests(server.url, {"x-forwarded-for": f"2001:db8:{next(_households):x}::1"})


@pytest.fixture
async def household(public_server):
    async with _new_household(public_server) as opened:
        yield opened


@pytest.fixture
async def neighbours(public_server):
    async with _new_household(public_server) as opened:
        yield opened

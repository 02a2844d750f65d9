"""The checks that every other browser test leans on can fail."""

import pytest

from tests.browser.devices import Devices
from tests.browser.screens import faults_of

SPOIL = """() => {
    const button = document.createElement("button");
    const wide = document.createElement("div");
    wide.style.width = "500px";
    wide.style.height = "1px";
    document.querySelector("main").append(button, wide);
}"""


def test_a_spoilt_screen_is_caught(devices):
    page = devices.open()
    assert faults_of(page) == []
    page.evaluate(SPOIL)
    kinds = {fault.split(":")[0] for fault in faults_of(page)}
    assert kinds >= {"button-name", "under 44 px", "scrolls sideways"}


def test_a_console_error_is_caught(browser, server):
    devices = Devices(browser, server)
    page = devices.open()
    with page.expect_console_message():
        page.evaluate("console.error('Oops')")
    with pytest.raises(AssertionError, match="Oops"):
        devices.close()

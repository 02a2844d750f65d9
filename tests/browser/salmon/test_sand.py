"""The hourglass, when phones lock, clocks are wrong and the server dies."""

import time

from playwright.sync_api import expect

from tests.browser.salmon.party import Party, in_phase, room_on, seconds_on
from tests.browser.salmon.pens import STROKES, circle, draw, line
from tests.browser.screens import check_screen

SLACK_SECONDS = 10  # For a busy machine. The faults looked for are of minutes.


def test_e18_e24_e25_sand_card_and_strokes_survive_a_locked_phone_and_a_dead_server(devices):
    party = Party(devices).start(seconds=300)
    artist, guesser, _ = party.perform(lambda task: task["field"] == "pencil")
    task = party.view["task"]
    line_of_artist, witness = party.wires[task["performer"]], party.wires[task["guessers"][0]]
    name = party.card(task["performer"])["names"]["en"]
    draw(artist, circle())
    expect(guesser.locator(STROKES)).to_have_count(1)

    fast = party.watcher("tablet", before=lambda page: page.clock.install(time=time.time() + 300))
    witness.until(lambda: abs(seconds_on(fast) - seconds_on(guesser)) <= 1)
    check_screen(fast, "watching")
    fast.close()

    line_of_artist.cut()
    witness.until(lambda: witness.scene["hold"] == "waiting")
    held = -(-witness.scene["left_ms"] // 1000)
    expect(guesser.get_by_role("timer")).to_have_text(str(held))
    artist.reload()  # Phones throw away the pages that they put to sleep.
    assert seconds_on(guesser) == held
    line_of_artist.mend()
    expect(artist.locator(".s-head h2")).to_have_text(name)
    expect(artist.locator(".ink-pad .ink-strokes path")).to_have_count(1)
    draw(artist, line((0.2, 0.5), (0.8, 0.5)))
    expect(guesser.locator(STROKES)).to_have_count(2)
    witness.until(lambda: seconds_on(guesser) <= held - 3)

    left = seconds_on(guesser)
    devices.server.restart()
    expect(guesser.get_by_test_id("hold")).to_be_visible()
    assert abs(seconds_on(guesser) - left) <= SLACK_SECONDS
    guesser.get_by_test_id("resume").click()
    expect(artist.locator(".ink-pad .ink-strokes path")).to_have_count(2)
    expect(artist.locator(".s-head h2")).to_have_text(name)


def test_e19_the_sand_runs_on_when_a_mimes_phone_locks(devices):
    party = Party(devices).start(seconds=300)
    mime, guesser, _ = party.perform(lambda task: task["field"] == "mime")
    task = party.view["task"]
    expect(mime.locator(".s-head")).to_contain_text("No speaking")
    expect(mime.locator(".s-card, .s-head .s-motif")).to_have_count(0)
    check_screen(mime, "miming")

    witness = party.wires[task["guessers"][0]]
    mime.close()
    witness.until(lambda: not room_on(witness)["seats"][task["performer"]]["online"])
    left = seconds_on(guesser)
    witness.until(lambda: seconds_on(guesser) <= left - 2)
    assert witness.scene["hold"] is None
    in_phase(guesser, "performing")

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from click.testing import CliRunner

from fiskedam.cli import main

STROKES = [[[0, 250, 255, 3, 0], [0, 4, 150, 155, 0]], [[0, 125, 250], [0, 90, 4]]]
ENVELOPE = json.dumps({"drawing": STROKES}).encode()


def sketch(text, *arguments):
    return CliRunner().invoke(main, ["sketch", *arguments], input=text)


def test_a_drawing_gets_three_of_the_listed_words():
    words = sketch(b"", "--words").stdout.splitlines()
    result = sketch(ENVELOPE)
    guesses = json.loads(result.stdout)
    assert (result.exit_code, guesses[0]) == (0, "envelope")
    assert len(set(guesses) & set(words)) == len(guesses) == 3
    assert len(words) == len(set(words)) >= 200


@pytest.mark.parametrize(
    "text",
    [
        b"\xef\xbb\xbf" + ENVELOPE + b"\r\n",
        b"\n \n" + ENVELOPE + b"\n\n",
        json.dumps({"word": "cat", "drawing": STROKES}),
        json.dumps({"drawing": [[xs, ys, list(range(len(xs)))] for xs, ys in STROKES]}),
        json.dumps({"drawing": [[[], []], *STROKES]}),
    ],
    ids=["from Notepad", "blank lines", "with a word", "with times", "an empty stroke"],
)
def test_other_spellings_of_a_drawing_get_the_same_answer(text):
    assert sketch(text).stdout == sketch(ENVELOPE).stdout


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"cat", "JSON is malformed"),
        (b"{}", "missing required field `drawing`"),
        (b'{"drawing": []}', "no points"),
        (b'{"drawing": [[[1, 2], [3]]]}', "2 xs but 1 ys"),
        (b'{"drawing": [[[1, 2]]]}', "$.drawing[0]"),
        (b'{"drawing": [[["1"], [2]]]}', "got `str`"),
        (b'{"drawing": [[[1e308], [2]]]}', "$.drawing[0][0][0]"),
        (b'{"x": ' + b"[" * 50_000, "nests more than"),
        (ENVELOPE.decode().encode("utf-16"), "not UTF-8"),
        (ENVELOPE + b" " * 3_000_000, "longer than 1,000,000 bytes"),
        (b" " * 3_000_000 + ENVELOPE, "longer than 1,000,000 bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_faulty_line_is_named_and_the_rest_are_answered(line, cause):
    result = sketch(b"\n".join([ENVELOPE, line, ENVELOPE]))
    before, fault, after = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 1
    assert before == after
    assert fault["error"]["line"] == 2
    assert result.stderr == f"Error: line 2: {fault['error']['message']}\n"
    assert cause in result.stderr


def test_a_wrong_call_has_status_2():
    assert sketch(b"", "--wrods").exit_code == 2


def test_a_line_is_answered_before_the_next_is_sent(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    command = [sys.executable, "-m", "fiskedam", "sketch"]
    with (
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process,
        ThreadPoolExecutor() as reader,
    ):
        try:
            process.stdin.write(ENVELOPE + b"\n")
            process.stdin.flush()
            answer = reader.submit(process.stdout.readline).result(timeout=120)
        finally:
            process.stdin.close()
    assert json.loads(answer)[0] == "envelope"
    assert process.returncode == 0

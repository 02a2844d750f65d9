import shutil
import subprocess
from pathlib import Path

import pytest

WEB = Path(__file__).parents[3] / "web"


def check_texts(folder):
    command = [shutil.which("node"), WEB / "tools/check-texts.js", folder]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_every_text_is_in_every_language():
    result = check_texts(WEB / "src")
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ('{ en: "Fish", da: "Fisk" }', "nb is missing"),
        ('{ en: "Fish", da: " ", nb: "Fisk" }', "da is empty"),
        ('{ en: "{n} fish", da: "{n} fisk", nb: "{m} fisk" }', "nb has {m}, but en has {n}"),
    ],
)
def test_a_faulty_text_fails_the_check(tmp_path, text, fault):
    (tmp_path / "texts.ts").write_text(f"\nexport const T = {text};")
    result = check_texts(tmp_path)
    assert result.returncode == 1
    assert f"texts.ts:2: {fault}" in result.stderr

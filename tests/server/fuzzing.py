"""Seeded nonsense. `FISKEDAM_FUZZ=100` makes the fuzz tests that many times longer."""

import json
import os

EFFORT = int(os.environ.get("FISKEDAM_FUZZ", "1"))

_ODD = [
    *(None, True, False, 0, 1, 2, 7, -1, 10**6, 2**31, 2**63, 10**30, 0.5, 1e308),
    *(
        "",
        " ",
        "a" * 300,
        "\0",
        "\ud800",
        "\u202e",
        "ß",
        "🐟" * 24,
        "%s{0}",
        "red",
        "hard",
        "salmon",
    ),
    *([], {}, [[]], [0] * 40, {"do": "roll"}, {"": None}),
]
_ODD_BYTES = [b"\xff", b"\xc3", b"\0", b'"', b"\\", b"\\u12", b"[", b"}", b",", b"-", b"1e999"]


def mutated(value, random):
    """A copy with one part changed, dropped or doubled."""
    if not value or not isinstance(value, dict | list) or random.random() < 0.1:
        return random.choice(_ODD)
    value = value.copy()
    key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if random.random() < 0.1:
        del value[key]
    elif isinstance(value, list) and random.random() < 0.2:
        value.append(value[key])
    else:
        value[key] = mutated(value[key], random)
    return value


def damaged(value, random):
    """JSON that is nearly `value`, or that is nearly JSON."""
    if random.random() < 0.7:
        return json.dumps(mutated(value, random)).encode()
    data = json.dumps(value).encode()
    place = random.randrange(len(data))
    return data[:place] + random.choice(_ODD_BYTES) + data[place + random.randrange(3) :]

import json

from hypothesis import given
from hypothesis import strategies as st

from fiskedam.core.nesting import MAX_DEPTH, too_deep


@given(st.integers(0, 2 * MAX_DEPTH), st.text('[]{}"\\a', max_size=80))
def test_depth_counts_brackets_outside_strings(depth, text):
    value = text
    for level in range(depth):
        value = [text, value] if level % 2 else {text: value}
    assert too_deep(json.dumps(value).encode()) == (depth > MAX_DEPTH)

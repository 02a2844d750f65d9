import pytest

from fiskedam.core.ink import Clear, Piece, Redo, Undo, visible_strokes

A, B = (Piece(0, stroke, 0, 12, (1, 2)) for stroke in (1, 2))
UNDO, REDO, CLEAR = Undo(0), Redo(0), Clear(0)


@pytest.mark.parametrize(
    ("marks", "strokes"),
    [
        ([A, A, B], [[A, A], [B]]),
        ([A, B, B, UNDO], [[A]]),
        ([A, B, UNDO, UNDO, UNDO, REDO], [[A]]),
        ([A, CLEAR, B], [[B]]),
        ([A, CLEAR, UNDO], [[A]]),
        ([A, UNDO, B, REDO], [[B]]),
    ],
)
def test_what_is_left_on_the_sheet(marks, strokes):
    assert visible_strokes(marks) == strokes

import pickle

import pytest

from qtmines.errors.refusal import Cause, Refusal
from qtmines.solver import Position


def test_every_mark_counts_as_covered():
    position = Position.from_rows(["012345678", "UF?X@#UUU"], 3)
    assert (position.rows, position.columns, position.mines) == (2, 9, 3)
    assert position.to_rows() == ["012345678", "UUUUUUUUU"]
    assert pickle.loads(pickle.dumps(position)) == position


@pytest.mark.parametrize(
    ("rows", "cause", "details"),
    [
        (["UU", "U"], Cause.ROW_LENGTH, {"found": 1, "expected": 2}),
        (["U9"], Cause.UNKNOWN_SYMBOL, {"symbol": "9"}),
        (["U 1"], Cause.UNKNOWN_SYMBOL, {"symbol": " "}),
        (["U２"], Cause.UNKNOWN_SYMBOL, {"symbol": "２"}),
        ([], Cause.SIZE_OUT_OF_RANGE, {"size": "0x0"}),
        ([""], Cause.SIZE_OUT_OF_RANGE, {"size": "1x0"}),
        (["U" * 101], Cause.SIZE_OUT_OF_RANGE, {"size": "1x101"}),
    ],
)
def test_bad_rows_are_refused(rows, cause, details):
    with pytest.raises(Refusal) as refused:
        Position.from_rows(rows, 1)
    assert refused.value.cause is cause
    assert details.items() <= refused.value.details.items()

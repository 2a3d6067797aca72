import pytest

from qtmines.errors.refusal import Refusal
from qtmines.solver import Position
from qtmines.text.refusals import explain_refusal


@pytest.mark.parametrize(("symbol", "shown"), [("z", "z"), ("\u200b", "U+200B")])
def test_an_invisible_symbol_is_named_by_its_code(symbol, shown):
    with pytest.raises(Refusal) as refused:
        Position.from_rows(["1" + symbol], 1)
    assert explain_refusal(refused.value) == f"Unknown symbol “{shown}”."

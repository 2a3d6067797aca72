import pytest

from qtmines.engine.sketch import Side, Sketch
from qtmines.text.language import set_language
from qtmines.text.sketches import assumptions, assumptions_text, conflict_page

CUT_OFF = Sketch(("1UU", "1UU"), 1, frozenset({Side.RIGHT}))


def test_a_side_that_is_cut_off_is_said_to_rule_out_the_total():
    assert "no total is used" in assumptions_text(CUT_OFF)
    assert assumptions_text(CUT_OFF._replace(cut_off=frozenset())) == ""


@pytest.mark.parametrize(("language", "gap"), [("en", " "), ("zh_CN", "")])
def test_sentences_are_spaced_as_the_language_spaces_them(language, gap):
    set_language(language)
    first, second = assumptions(CUT_OFF)
    assert assumptions_text(CUT_OFF) == first + gap + second


@pytest.mark.parametrize(
    ("cut_off", "suggests"), [((), True), ((Side.RIGHT,), True), ((Side.LEFT,), False)]
)
def test_a_conflict_at_a_wall_suggests_that_the_board_goes_on(cut_off, suggests):
    sketch = Sketch(("UUU", "8UU", "UUU"), None, frozenset(cut_off))
    assert ("scissors" in conflict_page(sketch, [((1, 0),)]).spelled_out()) is suggests

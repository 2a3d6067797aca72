import pytest

from qtmines.engine.board import Symbol
from qtmines.engine.sketch import Side, Sketch

SKETCH = Sketch(("12U", "UF3"), 3, unsure=frozenset({(0, 1), (1, 2)}))


def test_resizing_adds_and_removes_at_the_bottom_and_the_right():
    assert SKETCH.resized(3, 4) == SKETCH._replace(view=("12UU", "UF3U", "UUUU"))
    assert SKETCH.resized(2, 2) == Sketch(("12", "UF"), 3, unsure=frozenset({(0, 1)}))
    assert SKETCH.resized(1, 3) == Sketch(("12U",), None, unsure=frozenset({(0, 1)}))


@pytest.mark.parametrize(
    ("mines", "kept"), [(None, None), (1, 1), (11, 11), (12, None), (13, None)]
)
def test_a_total_is_kept_only_while_a_cell_is_left_over(mines, kept):
    assert Sketch.covered(5, 5, mines).resized(3, 4).mines == kept


def test_a_sketch_holds_its_own_cells_alone():
    near = [(row, column) for row in range(-2, 5) for column in range(-2, 5)]
    assert list(filter(SKETCH.holds, near)) == [(r, c) for r in (0, 1) for c in (0, 1, 2)]


def test_setting_a_cell_settles_it_and_leaves_the_rest():
    edited = SKETCH.with_symbol([(0, 1)], Symbol.FLAG)
    assert (edited.view, edited.unsure) == (("1FU", "UF3"), {(1, 2)})
    assert edited.cells_showing(Symbol.FLAG) == {(0, 1), (1, 1)}


def test_a_cut_off_side_gains_a_covered_line_and_hides_the_total():
    part = SKETCH._replace(cut_off=frozenset({Side.TOP, Side.RIGHT}))
    assert (part.framed(), part.total) == (("UUUU", "1UUU", "UFUU"), None)
    part = SKETCH._replace(cut_off=frozenset({Side.BOTTOM, Side.LEFT}))
    assert part.framed() == ("U1UU", "UUFU", "UUUU")


@pytest.mark.parametrize(("shape", "usual"), [((16, 30), 99), ((30, 16), 99), ((7, 9), None)])
def test_a_standard_size_suggests_its_total(shape, usual):
    assert Sketch.covered(*shape).usual_total == usual

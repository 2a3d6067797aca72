"""What Custom Game suggests for a size, and says of a density."""

from itertools import product

import pytest

from qtmines.engine.kinds import Size, suggested_mines
from qtmines.text.density import classic_densities, difficulty


@pytest.mark.parametrize(
    "size",
    [(9, 9, 10), (16, 16, 40), (16, 30, 99), (30, 16, 99), (2, 2, 1), (12, 12, 19), (24, 30, 148)],
)
def test_the_suggested_mines(size):
    assert suggested_mines(*size[:2]) == size[2]


def test_every_suggestion_can_be_played_and_is_not_extreme():
    for shape in product(range(2, 25), range(3, 31)):
        size = Size(*shape, suggested_mines(*shape)).checked()
        assert not difficulty(size).startswith(("Very hard", "Extreme")), size


def test_the_words_rise_with_the_density():
    said = [difficulty(Size(10, 20, mines)).split(":")[0] for mines in range(1, 200)]
    assert list(dict.fromkeys(said)) == [
        *("Very easy", "Easy", "Fairly easy", "Medium"),
        *("Fairly hard", "Hard", "Very hard", "Extreme"),
    ]
    assert [said[mines - 1] for mines in (25, 31, 41)] == ["Easy", "Medium", "Hard"]
    assert difficulty(Size(20, 30, 130)) == "This is the level Evil."
    assert classic_densities() == "Beginner 12.3% · Intermediate 15.6% · Expert 20.6%"

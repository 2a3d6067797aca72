"""A game's clicks beside the shortest way, on games whose waste is planted."""

from random import Random

import pytest

from qtmines.engine.board import OPEN
from qtmines.engine.game import Action, Move, Rules, Status
from qtmines.engine.kinds import LEVELS
from qtmines.engine.layout import Layout, random_layout
from qtmines.play.detours import compare_with_shortest_way
from qtmines.solver.shortest_way import shortest_way
from qtmines.text.shortest_way import comparison_scope
from tests.games import SMALL, loaded, open_cells, random_play


def open_in(view):
    return {(r, c) for r, row in enumerate(view) for c, symbol in enumerate(row) if symbol in OPEN}


def played_with_waste(waste):
    """The shortest way through an Intermediate board, with idle clicks before its last move."""
    layout = random_layout(LEVELS["intermediate"], (8, 8), Random(1), opening=False)
    session, (*moves, last) = loaded(layout), shortest_way(layout)
    for move in moves:
        session.play(move)
    for cell, count in waste.items():
        for _ in range(count):
            assert not session.play(Move(Action.CHORD, cell)).before
    session.play(last)
    return compare_with_shortest_way(session.snapshot())


def test_planted_waste_is_found_worst_first():
    waste = {(2, 2): 4, (13, 12): 9}
    comparison = played_with_waste(waste)
    assert comparison.is_whole
    assert len(comparison.played) - len(comparison.shortest) == 13
    assert [
        (letter, played - needed, [cell for cell in waste if area.holds(cell)])
        for letter, area, played, needed in comparison.detours
    ] == [("A", 9, [(13, 12)]), ("B", 4, [(2, 2)])]


def test_the_shortest_way_itself_has_no_detour():
    comparison = played_with_waste({})
    assert (comparison.played, comparison.detours) == (comparison.shortest, [])


def test_an_opening_is_clicked_where_the_player_clicked_it():
    layout = Layout.from_rows(["*.......", "........", "........"])
    comparison = compare_with_shortest_way(open_cells(loaded(layout), (2, 7)).snapshot())
    assert [click.cell for click in comparison.shortest] == [(2, 7)]
    assert comparison.shortest[-1].view[0][0] == "U", "nobody clicked the flag that a win adds"


def test_a_loss_is_compared_up_to_the_click_that_lost():
    session = open_cells(loaded(), (4, 0), (0, 1), (2, 2))
    assert session.game.status is Status.LOST
    comparison = compare_with_shortest_way(session.snapshot())
    assert [click.cell for click in comparison.played] == [(4, 0), (0, 1)]
    assert (len(comparison.shortest), comparison.is_whole) == (2, False)


def test_a_game_from_a_view_is_compared_from_there():
    view = open_cells(loaded(), (4, 0)).game.view()
    comparison = compare_with_shortest_way(open_cells(loaded(view=view), (0, 1)).snapshot())
    assert (comparison.start, [click.cell for click in comparison.shortest]) == (view, [(0, 1)])


def test_only_a_flag_that_stays_counts_as_one():
    session = open_cells(loaded(SMALL, Rules(question_marks=False)), (4, 0))
    for cell in [(0, 1), (0, 1), (2, 2), (2, 2), (2, 2)]:
        session.play(Move(Action.MARK, cell))
    actions = [click.action for click in compare_with_shortest_way(session.snapshot()).played]
    assert actions == [Action.OPEN, None, None, None, None, Action.MARK]


@pytest.mark.slow
@pytest.mark.parametrize("rules", [Rules(), Rules(click_flags=True, flags_win=True)])
def test_clumsy_games_keep_their_own_click_count_and_their_open_cells(rules):
    for seed in range(60):
        session = random_play(seed, rules, steps=40)
        if session.game.layout is None:
            continue
        comparison, game = compare_with_shortest_way(session.snapshot()), session.game
        fatal = game.status is Status.LOST
        assert len(comparison.played) == session.summary().clicks.total - fatal
        assert open_in(comparison.shortest[-1].view) >= open_in(game.view_before_the_loss())
        extra = sum(detour.played - detour.needed for detour in comparison.detours)
        assert extra <= max(0, len(comparison.played) - len(comparison.shortest))


def test_a_win_with_no_flags_is_also_held_against_its_3bv():
    layout = random_layout(LEVELS["intermediate"], (8, 8), Random(1), opening=False)
    session = loaded(layout)
    for cell in sorted(layout.numbers):
        if not session.game.is_open(cell):
            session.play(Move(Action.OPEN, cell))
    words = comparison_scope(compare_with_shortest_way(session.snapshot()))
    assert words == f"Without flags, {session.summary().bbbv} would do."
    assert comparison_scope(played_with_waste({})) == ""

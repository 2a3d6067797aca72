import pytest

from qtmines.storage.preferences import CLICK_FLAGS
from tests.commands import qtmines, qtmines_json
from tests.gui.driver import click, shown, wait_for_message, win


@pytest.mark.slow
@pytest.mark.parametrize("is_used", [False, True])
def test_a_win_ranks_and_is_marked_if_a_click_placed_flags(quiet_window, is_used):
    window = quiet_window
    window.store.preferences[CLICK_FLAGS] = True
    click(window.view, (4, 0))
    if is_used:
        click(window.view, (3, 2))
        assert shown(window.view)[2][2] == "F"
    win(window)
    window.close()
    for command in ("scores", "history"):
        assert [game["click_flags"] for game in qtmines_json(command)] == [is_used]
        assert ("click flags" in qtmines(command).stdout) == is_used


def test_a_game_with_such_a_flag_undone_can_be_judged(quiet_window):
    window = quiet_window
    window.store.preferences[CLICK_FLAGS] = True
    for cell in ((4, 0), (3, 2)):
        click(window.view, cell)
    window.menus.undo.trigger()
    click(window.view, (2, 2))
    wait_for_message(window, "the numbers already showed it")

from qtmines.engine.game import Status
from qtmines.engine.kinds import LEVELS, Kind, Logic, Size, Start
from tests.gui.driver import click, push, wait_for, wait_for_message


def test_a_grade_starts_a_no_guess_game_and_outlasts_a_change_of_level(window):
    menus = window.menus
    menus.kind_options[Start.NO_GUESS, Logic.DEEP].trigger()
    menus.levels["easy"].trigger()
    deep = Kind(LEVELS["easy"], Start.NO_GUESS, Logic.DEEP)
    assert window.controller.state.kind == window.store.preferences.kind == deep
    assert menus.kind_options[Start.NO_GUESS, Logic.DEEP].isChecked()
    menus.kind_options[Start.SAFE, Logic.STANDARD].trigger()
    assert window.controller.state.kind == Kind(LEVELS["easy"])


def test_a_grade_that_cannot_be_dealt_offers_each_next_one(window):
    size = Size(2, 2, 2)
    window.controller.new_game(size, Start.NO_GUESS, Logic.DEEP)
    click(window.view, (0, 0))
    wait_for_message(window, "No deep no-guess board")
    push(window, "Play a Standard Board")
    wait_for_message(window, "No no-guess board")
    push(window, "Play an Ordinary Board")
    wait_for(lambda: window.controller.state.status is Status.PLAYING)
    assert window.controller.state.kind == Kind(size, Start.OPENING)
    assert window.controller.next_kind == Kind(size, Start.NO_GUESS, Logic.DEEP)

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QLineEdit, QMessageBox, QTableWidget

from qtmines.engine.game import Status
from qtmines.engine.kinds import LEVELS
from qtmines.engine.layout import Layout
from qtmines.gui.heroes import HeroBoardDialog, NamePrompt, RenamePrompt
from qtmines.gui.look.confetti import Confetti
from qtmines.gui.preferences import PreferencesDialog
from qtmines.gui.replay.window import ReplayWindow
from qtmines.storage import preferences as known
from tests.careers import import_wins
from tests.commands import qtmines_json
from tests.games import record_win
from tests.gui.driver import keys, open_dialogs, push, run_events, wait_for, wait_for_message, win

EXPERT = Layout(16, 30, [divmod(place, 30) for place in range(99)])


def settle(window):
    window.store.wait_for_history()
    run_events(0)


def confetti(window):
    return [each for each in window.findChildren(Confetti) if each.isVisible()]


@pytest.mark.slow
def test_a_best_time_is_stored_before_the_prompt_which_renames_it(window, dialog):
    record_win(window.store, 900_000)
    win(window)
    prompt = dialog(NamePrompt)
    assert len(qtmines_json("scores")) == len(qtmines_json("history")) == 2
    prompt.findChild(QLineEdit).setText("<b>Al</b>")
    push(prompt, "OK")
    table = dialog(HeroBoardDialog).findChild(QTableWidget)
    assert [item.text() for item in table.selectedItems()[:2]] == ["1", "<b>Al</b>"]
    QTest.keyClick(table, Qt.Key.Key_Return)
    assert "<b>Al</b>" in dialog(ReplayWindow).windowTitle()


def test_a_lower_rank_is_only_named_in_the_result(window):
    record_win(window.store, 0)
    win(window)
    settle(window)
    assert "Rank 2" in window.area.bar.message.text
    assert (open_dialogs(), confetti(window)) == ([], [])


@pytest.mark.slow
def test_dont_ask_again(window, dialog):
    win(window)
    prompt = dialog(NamePrompt)
    prompt.findChild(QCheckBox).click()
    prompt.reject()
    window.store.remove_heroes(bool)
    window.menus.new_game.trigger()
    win(window)
    settle(window)
    assert (open_dialogs(), len(qtmines_json("scores"))) == ([], 1)


def test_a_held_enter_passes_neither_the_prompt_nor_the_hero_board(window, dialog):
    def hold_enter(on):
        keys = Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier
        QApplication.sendEvent(on.focusWidget(), QKeyEvent(QEvent.Type.KeyPress, *keys, "", True))

    win(window)
    hold_enter(prompt := dialog(NamePrompt))
    assert prompt.isVisible()
    QTest.keyClick(prompt.focusWidget(), Qt.Key.Key_Return)
    board, asked = dialog(HeroBoardDialog), []
    board.replay_requested.connect(asked.append)
    hold_enter(board)
    assert (board.isVisible(), asked) == (True, [])


def test_the_name_in_the_preferences_goes_on_the_next_win(quiet_window, dialog):
    quiet_window.menus.preferences.trigger()
    preferences = dialog(PreferencesDialog)
    preferences.findChild(QLineEdit, known.NAME.key).setText("小强 ")
    push(preferences, "OK")
    win(quiet_window)
    assert [entry["name"] for entry in qtmines_json("scores")] == ["小强"]


@pytest.mark.slow
def test_any_entry_can_be_renamed_with_its_game(window, dialog):
    for time_ms in (1000, 2000):
        record_win(window.store, time_ms)
    window.menus.hero_board.trigger()
    board = dialog(HeroBoardDialog)
    board.findChild(QTableWidget).selectRow(1)
    push(board, "Rename…")
    prompt = dialog(RenamePrompt)
    prompt.findChild(QLineEdit).setText("Guest")
    push(prompt, "OK")
    settle(window)
    assert board.findChild(QTableWidget).item(1, 1).text() == "Guest"
    assert [entry["name"] for entry in qtmines_json("scores")] == ["Anonymous", "Guest"]
    assert [g["time_ms"] for g in qtmines_json("history") if g["player"] == "Guest"] == [2000]
    assert window.store.preferences[known.NAME] == ""


def test_the_hero_board_opens_with_the_three_classic_bests(window, dialog):
    window.store.preferences[known.NAME] = "Ann"
    for time_ms in (99_000, 87_654):
        record_win(window.store, time_ms, EXPERT)
    window.menus.hero_board.trigger()
    board = dialog(HeroBoardDialog)
    assert [card.lines for card in board.podium.cards.values()] == [
        ("Beginner", "–", "No win yet"),
        ("Intermediate", "–", "No win yet"),
        ("Expert", "87.654 s", "Ann"),
    ]
    assert board.findChild(QTableWidget).rowCount() == 0
    board.podium.cards[LEVELS["expert"]].click()
    assert board.findChild(QTableWidget).rowCount() == 2


@pytest.mark.slow
def test_confetti_takes_no_click_and_ends_by_itself(quiet_window):
    window, face = quiet_window, quiet_window.area.board.header.face
    win(window)
    wait_for(lambda: confetti(window))
    assert window.childAt(face.mapTo(window, face.rect().center())) is face
    wait_for(lambda: not confetti(window))


def test_confetti_ends_with_a_new_game_and_can_be_turned_off(quiet_window):
    window = quiet_window
    win(window)
    wait_for(lambda: confetti(window))
    window.menus.new_game.trigger()
    assert not confetti(window)
    window.store.remove_heroes(bool)
    window.store.preferences[known.CELEBRATE] = False
    win(window)
    wait_for_message(window, "a new best time")
    assert not confetti(window)


def test_f2_in_the_name_prompt_keeps_the_name_and_starts_a_game(window, dialog):
    win(window)
    prompt = dialog(NamePrompt)
    wait_for(lambda: QApplication.activeWindow() is prompt)
    keys(prompt, "A", "F2")
    assert (window.controller.state.status, open_dialogs()) == (Status.READY, [])
    assert [entry.name.lower() for entry in window.store.heroes.entries()] == ["a"]


def test_and_so_it_does_on_the_hero_board_that_follows(window, dialog):
    win(window)
    push(dialog(NamePrompt), "OK")
    board = dialog(HeroBoardDialog)
    wait_for(lambda: QApplication.activeWindow() is board)
    keys(board, "F2")
    assert (window.controller.state.status, open_dialogs()) == (Status.READY, [])


def test_a_faster_imported_game_of_ones_own_leaves_no_new_best_time(window, tmp_path):
    pytest.importorskip("ms_toollib")
    import_wins(window.store, tmp_path, "Ann", [0])
    win(window)
    wait_for_message(window, "Rank 1 on the hero board. NF record: 3BV/s")
    assert (open_dialogs(), confetti(window)) == ([], [])


def test_only_the_newcomer_is_bold_and_figures_stand_to_the_right(window, dialog):
    record_win(window.store, 900_000)
    win(window)
    push(dialog(NamePrompt), "OK")
    table = dialog(HeroBoardDialog).findChild(QTableWidget)
    assert [table.item(row, 2).font().bold() for row in range(2)] == [True, False]
    right = Qt.AlignmentFlag.AlignRight.value
    assert [bool(table.item(0, n).textAlignment() & right) for n in (1, 2)] == [False, True]


def test_resetting_one_table_keeps_the_others(window, dialog):
    record_win(window.store, 1000)
    record_win(window.store, 99_000, EXPERT)
    window.menus.hero_board.trigger()
    push(dialog(HeroBoardDialog), "Reset…")
    push(dialog(QMessageBox), "Reset This Table")
    assert [entry.time_ms for entry in window.store.heroes.entries()] == [99_000]

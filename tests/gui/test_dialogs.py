from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFileDialog,
    QKeySequenceEdit,
    QLineEdit,
    QMessageBox,
    QSpinBox,
    QTableWidget,
    QTextBrowser,
)

from qtmines.engine.kinds import Size
from qtmines.gui.actions import plain_text
from qtmines.gui.dialogs.custom_game import CustomGameDialog
from qtmines.gui.dialogs.hero_board import HeroBoardDialog
from qtmines.gui.dialogs.name_prompt import NamePrompt
from qtmines.gui.dialogs.parts import Dialog
from qtmines.gui.dialogs.preferences import PreferencesDialog
from qtmines.gui.replay.window import ReplayWindow
from qtmines.storage import preferences as known
from tests.commands import qtmines_json
from tests.games import record_win, session_on
from tests.gui.driver import choose_file, keys, open_dialogs, push, run_events, shown, win


def type_size(custom, *numbers):
    for name, number in zip(("rows", "columns", "mines"), numbers, strict=True):
        box = custom.findChild(QSpinBox, name)
        box.setFocus()
        box.selectAll()
        QTest.keyClicks(box, str(number))


def test_a_custom_size_is_played_remembered_and_listed(window, dialog):
    for size in (Size(24, 30, 200), Size(20, 11, 150)):
        window.commands.custom.trigger()
        type_size(custom := dialog(CustomGameDialog), *size)
        QTest.keyClick(custom, Qt.Key.Key_Return)
        assert window.live.session.game.size == size
    window.commands.custom.trigger()
    custom = dialog(CustomGameDialog)
    assert custom.board_size == size
    assert custom.findChild(QComboBox).itemText(1) == "24×30, 200 mines"


def test_typing_past_a_limit_gives_the_limit(window, dialog):
    window.commands.custom.trigger()
    type_size(custom := dialog(CustomGameDialog), 99, 45, 9999)
    custom.accept()
    assert window.live.session.game.size == (24, 30, 719)


def test_cancel_changes_nothing(launch, dialog):
    window = launch()
    session = window.live.session
    window.commands.custom.trigger()
    type_size(custom := dialog(CustomGameDialog), 5, 5, 5)
    QTest.keyClick(custom, Qt.Key.Key_Escape)
    assert (window.live.session, window.commands.levels["beginner"].isChecked()) == (session, True)
    assert window.store.preferences[known.CUSTOM_SIZES] == ()


def test_a_win_is_stored_before_the_prompt_which_renames_it(window, dialog):
    record_win(window.store, 0)
    win(window)
    prompt = dialog(NamePrompt)
    assert len(qtmines_json("scores")) == len(qtmines_json("history")) == 2
    prompt.findChild(QLineEdit).setText("<b>Al</b>")
    push(prompt, "OK")
    table = dialog(HeroBoardDialog).findChild(QTableWidget)
    assert [item.text() for item in table.selectedItems()[:2]] == ["2", "<b>Al</b>"]
    QTest.keyClick(table, Qt.Key.Key_Return)
    assert "<b>Al</b>" in dialog(ReplayWindow).windowTitle()


def test_dont_ask_again(window, dialog):
    win(window)
    prompt = dialog(NamePrompt)
    prompt.findChild(QCheckBox).click()
    prompt.reject()
    window.live.start(session_on())
    win(window)
    window.store.wait_for_history()
    run_events(20)
    assert (open_dialogs(), len(qtmines_json("scores"))) == ([], 2)


def test_export_reset_and_import(window, dialog, tmp_path):
    record_win(window.store, 1234)
    window.commands.hero_board.trigger()
    board = dialog(HeroBoardDialog)
    table = board.findChild(QTableWidget)
    push(board, "Export…")
    choose_file(dialog(QFileDialog), tmp_path / "heroes.json")
    for answer, rows_left in (("Cancel", 1), ("Reset All Tables", 0)):
        push(board, "Reset…")
        push(dialog(QMessageBox), answer)
        assert table.rowCount() == rows_left
    push(board, "Import…")
    choose_file(dialog(QFileDialog), tmp_path / "heroes.json")
    assert dialog(QMessageBox).text().startswith("Added: 1")
    assert table.item(0, 2).text() == "1.234 s"


def test_preferences_apply_on_ok_only(window, dialog):
    for answer, expected in (("Cancel", False), ("OK", True)):
        window.commands.preferences.trigger()
        preferences = dialog(PreferencesDialog)
        preferences.findChild(QCheckBox, known.FLAGS_WIN.key).click()
        push(preferences, answer)
        assert window.live.session.game.rules.flags_win == expected


def test_a_key_can_be_rebound_but_not_onto_another_command(window, dialog, launch):
    window.commands.preferences.trigger()
    preferences = dialog(PreferencesDialog)
    field = next(
        f for f in preferences.findChildren(QKeySequenceEdit) if f.accessibleName() == "Mark"
    )
    for key, stays_open in (("H", True), ("Space", True), ("M", False)):
        field.setKeySequence(QKeySequence(key))
        push(preferences, "OK")
        assert preferences.isVisible() == stays_open
    again = launch()
    keys(again, "F", "Right", "M")
    assert shown(again.view)[0].startswith("UFU")


def test_help_lists_the_real_shortcuts_and_none_is_used_twice(window, dialog):
    window.commands.keys.trigger()
    listed = dialog(Dialog).findChild(QTextBrowser).toPlainText()
    actions = window.commands.with_shortcuts()
    assert all(plain_text(action) in listed for action in actions)
    assert "Space / Enter" in listed
    used = [key.toString() for action in actions for key in action.shortcuts()]
    assert len({*used, *window.view.bindings}) == len(used) + len(window.view.bindings)

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from qtmines.engine.kinds import Guessing, Kind
from qtmines.formats.boards import Board
from qtmines.formats.codes import SharedGame, encode_code
from qtmines.formats.opening import open_file, open_text, setup_for
from qtmines.gui.support.board_io import BoardIO
from qtmines.pictures import Screenshot
from qtmines.play.modes import practice_on
from qtmines.play.recording import Practice
from tests.commands import DATA
from tests.games import SMALL
from tests.gui.driver import (
    choose_file,
    click,
    game_behind,
    keys,
    push,
    shown,
    wait_for,
    wait_for_message,
    win,
)

BOARDS = DATA / "boards"
VIEW = ["UUUUUUU", "12U1111", "01F1000", "0111011", "000001U"]


def test_copying_the_code_asks_first_and_pasting_plays_it(window, dialog):
    click(window.view, (4, 0))
    first = game_behind(window)
    QApplication.clipboard().setText("as it was")
    for answer, is_copied in (("Cancel", False), ("Reveal the Mines", True)):
        window.menus.copy_code.trigger()
        push(dialog(QMessageBox), answer)
        assert QApplication.clipboard().text().startswith("QM1-") == is_copied
        assert window.controller.state.is_ranked != is_copied
    window.menus.paste.trigger()
    wait_for(lambda: game_behind(window) is not first)
    assert (game_behind(window).layout, shown(window.view)) == (
        SMALL,
        list(first.view()),
    )
    assert not window.controller.state.is_ranked


@pytest.mark.parametrize("rule", [Guessing.FORGIVING, Guessing.STRICT])
@pytest.mark.parametrize("command", ["copy_code", "copy_board"])
def test_a_friend_gets_a_fair_game_under_its_rule_and_then_their_own_again(window, command, rule):
    kind = Kind(SMALL.size, guessing=rule)
    window.controller.start(practice_on(kind, SMALL, Practice.LOADED, first=(4, 0)))
    first = game_behind(window)
    getattr(window.menus, command).trigger()
    window.menus.paste.trigger()
    wait_for(lambda: game_behind(window) is not first)
    assert (window.controller.state.kind, game_behind(window).layout) == (kind, SMALL)
    window.menus.new_game.trigger()
    assert window.controller.state.kind == Kind(SMALL.size)


@pytest.mark.parametrize(
    ("answer", "layout"), [("With the Mines", SMALL), ("Without the Mines", None)]
)
def test_a_saved_board_costs_the_rank_with_or_without_its_mines(
    window, dialog, tmp_path, answer, layout
):
    click(window.view, (4, 0))
    window.menus.save_board.trigger()
    push(dialog(QMessageBox), answer)
    choose_file(dialog(QFileDialog), tmp_path / "mine")
    assert open_file(tmp_path / "mine.board") == Board(
        SMALL.size, layout, tuple(shown(window.view))
    )
    assert not window.controller.state.is_ranked


@pytest.mark.parametrize("move_on", ["F2", "Ctrl+3", "F3"])
def test_a_notice_stands_beside_the_result_and_goes_with_its_game(quiet_window, move_on):
    window, bar = quiet_window, quiet_window.area.bar
    win(window)
    wait_for_message(window, "start a streak")
    result = bar.message
    keys(window, "Ctrl+C")
    assert bar.message == result._replace(detail=f"{result.detail} · Share code copied.")
    keys(window, move_on)
    assert "copied" not in " ".join(bar.message[:2])


def test_a_file_with_a_layout_is_played_from_its_view(launch):
    window = launch(setup_for(open_file(BOARDS / "good" / "clean.board")))
    assert shown(window.view) == VIEW
    click(window.view, (0, 3))
    assert shown(window.view)[0] == "U1001UU"


def test_a_bad_file_is_named_with_its_line_and_the_game_goes_on(window, dialog):
    game = game_behind(window)
    window.menus.open.trigger()
    choose_file(dialog(QFileDialog), BOARDS / "bad" / "unknown-symbol.board")
    assert dialog(QMessageBox).text() == "unknown-symbol.board: Line 14: Unknown symbol “Z”."
    assert game_behind(window) is game


FORMS = BOARDS / "shared-forms"
CODE = encode_code(SharedGame(SMALL, (4, 0)))
LINK = (FORMS / "pttacg-link.txt").read_text().strip()


def copy_with_a_picture(text, widget):
    data = QMimeData()
    data.setText(text)
    data.setImageData(widget.grab().toImage())
    QApplication.clipboard().setMimeData(data)


@pytest.mark.parametrize(
    "text", [CODE, CODE + "\r\n", f"Li\t{CODE}\t", LINK, "9x9:4,4,004000007c00010022080"]
)
def test_a_board_in_a_cell_beats_the_picture_of_that_cell(window, text):
    copy_with_a_picture(text, window)
    window.menus.paste.trigger()
    wait_for(lambda: game_behind(window).layout == open_text(text).layout)
    assert not window.controller.state.is_ranked


def test_a_mistyped_code_in_a_cell_is_called_that(window, dialog):
    copy_with_a_picture(CODE[:-1], window)
    window.menus.paste.trigger()
    assert "mistyped" in dialog(QMessageBox).text()


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    ["https://example.org/board.png", "https://example.org/QM1abcdefghjkmn.png", "Look\nat this"],
)
def test_a_picture_with_its_address_or_a_caption_is_a_picture(window, text):
    copy_with_a_picture(text, window)
    opened = []
    BoardIO(window, window.jobs, opened.append, lambda _notice: None).paste()
    wait_for(lambda: opened)
    assert isinstance(opened[0], Screenshot)


def test_a_pasted_chat_grid_shows_only_its_open_cells(window):
    text = (FORMS / "discord-names-opening.txt").read_text()
    QApplication.clipboard().setText(text)
    window.menus.paste.trigger()
    wait_for(lambda: shown(window.view)[:2] == ["UUUUU101U", "UU421101U"])
    click(window.view, (0, 0))
    assert shown(window.view)[0] == "2UUUU101U"


def test_a_link_dragged_from_a_browser_is_played(window):
    data, copy = QMimeData(), Qt.DropAction.CopyAction
    data.setUrls([QUrl(LINK)])
    window.dropEvent(
        QDropEvent(
            QPointF(9, 9), copy, data, Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
        )
    )
    wait_for(lambda: shown(window.view) == ["U" * 9] * 7)


def test_a_layout_pasted_into_analysis_goes_to_the_game(analyst):
    analyst.paste("UUU\n121")
    analyst.paste(LINK)
    assert (analyst.window, shown(analyst.game.view)) == (None, ["U" * 9] * 7)

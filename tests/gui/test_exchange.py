from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from qtmines.formats.opening import open_file
from tests.commands import DATA
from tests.games import SMALL
from tests.gui.driver import NO_BUTTON, NO_KEYS, choose_file, click, keys, push, shown, wait_for

BOARDS = DATA / "boards"
VIEW = ["UUUUUUU", "12U1111", "01F1000", "0111011", "000001U"]


def drop(window, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, NO_BUTTON, NO_KEYS))


def test_copying_the_code_asks_first_and_pasting_plays_it(window, dialog):
    click(window.view, (4, 0))
    first = window.live.session
    QApplication.clipboard().setText("as it was")
    for answer, is_copied in (("Cancel", False), ("Reveal the Mines", True)):
        window.commands.copy_code.trigger()
        push(dialog(QMessageBox), answer)
        assert QApplication.clipboard().text().startswith("QM1-") == is_copied != first.is_ranked
    window.commands.paste.trigger()
    wait_for(lambda: window.live.session is not first)
    assert (window.live.session.game.layout, shown(window.view)) == (SMALL, list(first.game.view()))
    assert not window.live.session.is_ranked


def test_a_board_saved_without_its_mines_keeps_the_rank(window, dialog, tmp_path):
    click(window.view, (4, 0))
    window.commands.save_board.trigger()
    push(dialog(QMessageBox), "Without the Mines")
    choose_file(dialog(QFileDialog), tmp_path / "mine")
    assert open_file(tmp_path / "mine.board") == (SMALL.size, None, tuple(shown(window.view)))
    assert window.live.session.is_ranked


def test_a_file_with_a_layout_is_played_from_its_view(launch):
    window = launch(open_file(BOARDS / "good" / "clean.board"))
    assert shown(window.view) == VIEW
    click(window.view, (0, 3))
    assert shown(window.view)[0] == "U1001UU"


def test_a_dropped_view_opens_for_analysis_and_the_next_game_ranks(window):
    drop(window, BOARDS / "good" / "TYPED.MINE")
    wait_for(lambda: window.live.model.odds)
    click(window.view, (0, 3))
    assert shown(window.view) == VIEW
    assert "analysed, not played" in window.area.bar.message.text
    keys(window, "F2")
    assert (window.live.session.is_ranked, window.area.legend.isVisible()) == (True, False)


def test_a_bad_file_is_named_with_its_line_and_the_game_goes_on(window, dialog):
    session = window.live.session
    window.commands.open.trigger()
    choose_file(dialog(QFileDialog), BOARDS / "bad" / "unknown-symbol.board")
    assert dialog(QMessageBox).text() == "unknown-symbol.board: Line 14: Unknown symbol “Z”."
    assert window.live.session is session

"""With the real reader, on pictures of our own board."""

import pytest
from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from qtmines.engine.game import Action, Move
from qtmines.engine.kinds import LEVELS, Kind, Start
from qtmines.engine.sketch import Side
from qtmines.play.modes import GameSetup
from qtmines.solver import Position, analyze
from tests.gui import driver
from tests.pictures.own_themes import picture_of
from tests.pictures.samples import VIEW, box_of, png, unruled
from tests.pictures.scoring import Outcome, Score, score


@pytest.fixture
def game(analyst):
    """A practice game with something to prove, its picture, and where its board is in that."""
    window = analyst.game
    window.controller.start(GameSetup(Kind(LEVELS["intermediate"], Start.OPENING), seed=3))
    window.controller.play(Move(Action.OPEN, (8, 8)))
    analyst.wait()
    box = QRectF(window.view.mapTo(window, QPoint()), window.view.size().toSizeF())
    return driver.shown(window.view), window.grab().toImage(), box


@pytest.fixture
def smudged(analyst, game):
    """The game's picture is open, with the cell (8, 8) painted over."""
    _, picture, box = game
    side = box.width() / 16
    with QPainter(picture) as painter:
        painter.fillRect(QRectF(box.left() + 8 * side, box.top() + 8 * side, side, side), "magenta")
    analyst.paste(picture)


@pytest.mark.slow
def test_a_pasted_screenshot_shows_its_position_its_safe_cells_and_itself(analyst, game):
    view, picture, _ = game
    analyst.paste(picture)
    assert (analyst.shown, analyst.window.document.sketch.mines) == (view, 40)
    assert analyst.safe == analyze(Position.from_rows(view, 40)).safe != set()
    beside = analyst.window.editor.screenshot.grab().toImage()
    blue = analyst.game.appearance.theme.colour("number_1").rgb()
    assert any(
        beside.pixel(x, y) == blue for x in range(beside.width()) for y in range(beside.height())
    )


@pytest.mark.slow
def test_a_dropped_file_reads_too_and_a_damaged_one_is_named(analyst, game, tmp_path, dialog):
    view, picture, _ = game
    picture.save(str(path := tmp_path / "stuck.jpg"), quality=90)
    analyst.drop(path)
    assert analyst.shown == view
    path.write_bytes(path.read_bytes()[:300])
    analyst.drop(path)
    assert dialog(QMessageBox).text() == "stuck.jpg: The picture is damaged or cut short."


def test_a_cell_that_is_painted_over_is_marked_and_not_relied_on(analyst, game, smudged):
    view, cell = game[0], (8, 8)
    assert analyst.view.cursor_cell == cell
    assert analyst.view.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole).endswith("unsure")
    assert analyst.window.editor.unsure_card.headline.text() == "1 cell is unsure"
    hidden = [*view[:8], view[8][:8] + "U" + view[8][9:], *view[9:]]
    assert analyst.safe == analyze(Position.from_rows(hidden, 40)).safe - {cell}
    analyst.keys(view[8][8])
    assert (analyst.shown, analyst.window.editor.unsure_card.isVisible()) == (view, False)


def test_a_correction_is_offered_for_the_cells_that_look_alike(analyst, game):
    view, picture, _ = game
    analyst.paste(picture)
    twos = [(r, c) for r in range(16) for c in range(16) if view[r][c] == "2"]
    analyst.click(twos[0])
    analyst.keys("5")
    assert "".join(analyst.shown).count("2") == len(twos) - 1 > 1
    analyst.push("Set All Alike (A)")
    assert analyst.shown == [row.replace("2", "5") for row in view]
    analyst.keys("Ctrl+Z", "Ctrl+Z")
    assert analyst.shown == view


@pytest.mark.slow
def test_dragged_corners_choose_the_grid(analyst, game):
    view, picture, box = game
    analyst.paste(picture)
    analyst.push("Wrong Grid?")
    canvas = analyst.window.finder.canvas
    start = canvas.projection().to_screen(box).bottomRight().toPoint()
    box.setSize(box.size() * 0.75)
    end = canvas.projection().to_screen(box).bottomRight().toPoint()
    QTest.mousePress(canvas, Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(canvas, end)
    QTest.mouseRelease(canvas, Qt.MouseButton.LeftButton, pos=end)
    analyst.keys("Return")
    assert analyst.shown == [row[:12] for row in view[:12]]
    assert analyst.window.document.sketch.total is None


def test_a_picture_with_no_board_says_so_and_asks_for_the_corners(analyst):
    picture = QImage(400, 300, QImage.Format.Format_RGB32)
    picture.fill(QColor("teal"))
    analyst.paste(picture)
    finder = analyst.window.finder
    assert (finder.isVisible(), finder.card.headline.text()) == (True, "No board was found")
    before = finder.canvas.box
    analyst.keys("Left", "Space", "Shift+Down")
    assert finder.canvas.box == before.adjusted(-10, 0, 0, 1)
    analyst.keys("Esc")
    assert analyst.view.isVisible()


@pytest.mark.slow
def test_an_unsure_grid_gives_no_advice_and_asks_for_the_corners(analyst):
    analyst.paste(QImage.fromData(png(unruled())))
    finder = analyst.window.finder
    assert (finder.isVisible(), finder.card.headline.text()) == (True, "The grid is unsure")
    assert (analyst.safe, analyst.window.editor.advice.headline.text()) == (set(), "No advice")
    left, top, right, bottom = box_of(0, 0, 6, 9)
    drawn = finder.canvas.projection().to_screen(QRectF(left, top, right - left, bottom - top))
    start = finder.canvas.projection().to_screen(finder.canvas.box).bottomRight().toPoint()
    end = drawn.bottomRight().toPoint()
    QTest.mousePress(finder.canvas, Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(finder.canvas, end)
    QTest.mouseRelease(finder.canvas, Qt.MouseButton.LeftButton, pos=end)
    analyst.keys("Return")
    sketch = analyst.window.document.sketch
    assert (sketch.view, sketch.unsure, sketch.cut_off) == (VIEW[:6], set(), {Side.BOTTOM})
    assert analyst.safe


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["classic", "light", "dark", "high-contrast"])
@pytest.mark.parametrize("seed", [6, 11], ids=["timer on the right", "timer on the left"])
def test_our_own_window_is_read_with_its_total(analyst, theme, seed):
    assert score(picture_of(analyst.game, theme, seed)) == Score(Outcome.EXACT)


def test_a_capture_with_no_frame_has_no_total_until_the_player_says_that_it_is_whole(analyst, game):
    view, picture, box = game
    analyst.paste(picture.copy(box.toRect()))
    assert (analyst.shown, analyst.window.document.sketch.cut_off) == (view, set(Side))
    analyst.push("It Is the Whole Board")
    analyst.push("Use the Usual 40")
    assert analyst.window.document.sketch.total == 40


def test_an_unsure_cell_is_painted_as_such(analyst, smudged):
    analyst.keys("Home")
    box = analyst.view.box_of((8, 8))
    unsure = driver.colours(analyst.view, box)
    analyst.window.editor.unsure_card.confirm_all()
    assert unsure - driver.colours(analyst.view, box)


def test_an_unsure_cell_is_confirmed_by_its_key(analyst, smudged):
    shown = analyst.shown
    analyst.keys("Y")
    assert (analyst.shown, analyst.window.document.sketch.unsure) == (shown, set())


def test_the_corners_are_shown_on_the_picture(analyst):
    picture = QImage(400, 300, QImage.Format.Format_RGB32)
    picture.fill(QColor("teal"))
    analyst.paste(picture)
    canvas = analyst.window.finder.canvas
    corner = canvas.projection().to_screen(canvas.box).topLeft().toPoint()
    seen = driver.colours(canvas, QRect(corner, QSize(30, 30)))
    assert {QColor("teal").rgb(), analyst.game.appearance.theme.colour("mark_guess").rgb()} <= seen

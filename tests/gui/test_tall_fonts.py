"""Every window, in Chinese, with a font whose lines are far higher than the usual ones."""

import struct

import pytest
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QFont, QFontDatabase, QFontMetrics, QPainter, QRawFont
from PySide6.QtWidgets import QApplication, QLabel, QTableView, QTabWidget

from qtmines.engine.kinds import LEVELS, Kind
from qtmines.gui.board.marks import illustrated
from qtmines.gui.board.view import BoardView
from qtmines.gui.look.theme import Theme
from qtmines.gui.replay.way_window import ShortestWayWindow
from qtmines.play.modes import GameSetup
from qtmines.text.language import tr
from qtmines.text.pages import Mark, Reference, Role
from scripts.learner import add_a_career
from tests.gui import driver
from tests.losses import LOSSES, lost_game, study_everything

ASCENT, DESCENT = 1.25, 0.35  # in ems; Noto Sans CJK has 1.16 and 0.29, and DejaVu 0.93 and 0.24
TABLES = ("CFF ", "OS/2", "cmap", "glyf", "head", "hhea", "hmtx", "loca", "maxp", "post")


def made_tall(font):
    """The font's file, as the family "Tall"."""
    tables = {tag: bytearray(data.data()) for tag in TABLES if (data := font.fontTable(tag)).size()}
    up, down = (round(share * font.unitsPerEm()) for share in (ASCENT, DESCENT))
    struct.pack_into(">3h", tables["hhea"], 4, up, -down, 0)
    struct.pack_into(">5h", tables["OS/2"], 68, up, -down, 0, up, down)
    name = "Tall".encode("utf-16-be")
    tables["name"] = struct.pack(">9H", 0, 1, 18, 3, 1, 0x409, 1, len(name), 0) + name
    kind = b"OTTO" if "CFF " in tables else b"\0\1\0\0"
    index, body = kind + struct.pack(">4H", len(tables), 0, 0, 0), b""
    for tag, data in sorted(tables.items()):
        index += struct.pack(">4s3I", tag.encode(), 0, 12 + 16 * len(tables) + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    return index + body


@pytest.fixture(scope="module")
def tall_family(qapp):
    chinese = QFontDatabase.WritingSystem.SimplifiedChinese
    fonts = (QRawFont.fromFont(QFont(name), chinese) for name in QFontDatabase.families(chinese))
    font = next((font for font in fonts if font.supportsCharacter(ord("雷"))), None)
    if font is None:
        pytest.skip("needs a Chinese font")
    number = QFontDatabase.addApplicationFontFromData(made_tall(font))
    yield QFontDatabase.applicationFontFamilies(number)[0]
    QFontDatabase.removeApplicationFont(number)


@pytest.fixture(params=["only for Chinese", "for all text"])
def tall_font(request, tall_family):
    usual, font = QApplication.font(), QApplication.font()
    first = [QRawFont.fromFont(usual).familyName()] * (request.param == "only for Chinese")
    font.setFamilies([*first, tall_family])
    QApplication.setFont(font)
    assert QFontMetrics(font).size(0, "雷").height() >= 1.4 * QRawFont.fromFont(font).pixelSize()
    yield
    QApplication.setFont(usual)


@pytest.fixture
def painted_too_high(monkeypatch):
    """The texts that a widget has painted into a box that is too low for them."""
    found, draw = [], QPainter.drawText

    def check(painter, box, *rest):
        if isinstance(box, QRect | QRectF) and len(rest) == 2:
            needed = painter.boundingRect(QRectF(box), int(rest[0]), rest[1]).height()
            if needed > box.height() + 1 and not int(rest[0]) & Qt.TextFlag.TextDontClip:
                found.append(rest[1])
        draw(painter, box, *rest)

    monkeypatch.setattr(QPainter, "drawText", check)
    return found


def tables_with_low_rows(window):
    return [
        table.accessibleName()
        for table in window.findChildren(QTableView)
        if table.isVisible()
        and not isinstance(table, BoardView)
        and 0 < table.rowHeight(0) < table.fontMetrics().size(0, "雷").height()
    ]


def every_window(window, wait):
    """Yields each window, once for each of its pages."""
    menus, side = window.menus, window.side_windows
    menus.live_figures.trigger()
    driver.click(window.view, (4, 4))
    menus.probabilities.trigger()
    for _ in range(3):
        menus.hint.trigger()
        yield window
    menus.new_game.trigger()
    for command in (
        *(menus.custom, menus.hero_board, menus.statistics, menus.preferences, menus.how_to_play),
        *(menus.keys, menus.import_replays, menus.recently_deleted),
    ):
        command.trigger()
        wait()
        (dialog,) = driver.open_dialogs()
        yield dialog
        for tabs in dialog.findChildren(QTabWidget):
            for page in range(1, tabs.count()):
                tabs.setCurrentIndex(page)
                yield dialog
        dialog.reject()
    side.show_replay(lost_game(LOSSES[9]).snapshot(), from_the_end=True)
    wait()
    (replay,) = driver.open_dialogs()
    driver.push(replay, tr("&Probabilities").replace("&", ""))
    yield replay
    driver.push(replay, tr("&Shortest Way").replace("&", ""))
    wait()
    yield replay.findChild(ShortestWayWindow)
    replay.reject()
    training = side.show_training()
    for card in (None, training.home.daily, training.home.lessons, training.lessons.cards["rules"]):
        if card:
            card.click()
        yield training
    for card in (training.home.pattern_drill, training.home.click_drill):
        card.click()
        yield training
    training.reject()
    QApplication.clipboard().setText("UUUU\nU12U\nUUUU\nUUUU")
    menus.paste.trigger()
    wait()
    yield window.analysis.window
    QApplication.clipboard().clear()


@pytest.mark.slow
def test_no_text_is_clipped(tall_font, painted_too_high, launch, virtual_time):
    def wait():
        for _ in range(2):
            window.store.wait_for_history()
            virtual_time.run(500)
            driver.run_events(5)

    window = launch(GameSetup(Kind(LEVELS["beginner"]), seed=1))
    add_a_career(window.store, Kind(LEVELS["beginner"]), 12)
    study_everything(window.store)
    window.menus.languages["zh_CN"].trigger()
    faults = []
    for shown in every_window(window, wait):
        wait()
        shown.grab()
        faults += driver.clipped(shown) + tables_with_low_rows(shown)
    assert faults + painted_too_high == []


@pytest.mark.parametrize("size", [12, 15, 20, 28])
@pytest.mark.parametrize("word", ["H", "田"])
def test_the_words_beside_a_mark_stand_on_the_line(tall_font, word, size):
    words = (word, Reference(Mark(Role.SAFE), word, word))
    label = QLabel(illustrated(words, Theme("light"), size, 1), styleSheet="background: white")
    font = label.font()
    font.setPixelSize(size)
    label.setFont(font)
    image, width = label.grab().toImage(), label.fontMetrics().horizontalAdvance(word)

    def foot(columns):
        rows = range(image.height())
        return max(y for y in rows for x in columns if image.pixelColor(x, y).lightness() < 150)

    assert abs(foot(range(width)) - foot(range(image.width() - width, image.width()))) <= 1

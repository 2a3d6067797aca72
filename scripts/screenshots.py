"""Makes the pictures in docs/images from the real windows: `python -m scripts.screenshots`."""

import os
import tempfile
from datetime import datetime, timedelta
from pathlib import Path
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QApplication, QTableWidget

from qtmines.engine.game import Action, Move, Rules
from qtmines.engine.kinds import LEVELS, Kind
from qtmines.gui.app import open_main_window
from qtmines.gui.message_bar import Topic
from qtmines.gui.window import MainWindow
from qtmines.play.coaching import Question, hint_for, moves_for
from qtmines.play.recording import Recording
from qtmines.play.session import Session
from qtmines.solver.hints import Advice
from qtmines.storage.history import PastGame
from qtmines.storage.store import Store
from tests.games import FakeTime, human_like_win
from tests.gui.driver import open_dialogs, run_events
from tests.x_display import x_display

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
BEGINNER = Kind(LEVELS["beginner"])
GAP = 16


def at_a_pattern(seed: int) -> Session | None:
    """A game played up to where the next safe cell takes two numbers to prove."""
    time = FakeTime()
    session = Session(Recording(BEGINNER, Rules()), now=time)
    session.rng.seed(seed)
    session.play(Move(Action.OPEN, (4, 4)))
    while session.is_playing:
        hint = hint_for(Question.about(session))
        if hint.advice is Advice.OPEN and len(hint.numbers) == 2 and 3 < session.game.counter < 7:
            return session
        for move in moves_for(hint, session.game):
            time.now += 900
            session.play(move)
    return None


def picture(widget) -> QPixmap:
    run_events(1200)
    return widget.grab()


def side_by_side(pictures: list[QPixmap]) -> QPixmap:
    width = sum(each.width() + GAP for each in pictures) - GAP
    sheet = QPixmap(width, max(each.height() for each in pictures))
    sheet.fill(Qt.GlobalColor.transparent)
    with QPainter(sheet) as painter:
        left = 0
        for each in pictures:
            painter.drawPixmap(left, 0, each)
            left += each.width() + GAP
    return sheet


def three_games(window: MainWindow) -> QPixmap:
    commands = window.commands
    seed = next(seed for seed in range(1000) if at_a_pattern(seed))
    pictures = []
    for theme, command in (
        ("classic", None),
        ("light", commands.hint),
        ("dark", commands.probabilities),
    ):
        commands.themes[theme].trigger()
        window.live.start(at_a_pattern(seed))
        window.area.bar.withdraw(Topic.TAKE_BACK)
        if command:
            command.trigger()
        pictures.append(picture(window))
    commands.probabilities.trigger()
    commands.themes["classic"].trigger()
    return side_by_side(pictures)


def dialog_picture(open_it) -> QPixmap:
    open_it()
    (dialog,) = open_dialogs()
    shot = picture(dialog)
    dialog.reject()
    return shot


def add_made_up_games(store: Store) -> None:
    rng, day = Random(1), datetime(2026, 10, 1, 19).astimezone()
    for number in range(60):
        game = human_like_win(BEGINNER, rng.randint(14, 26) - number // 6, seed=number)
        day += timedelta(minutes=rng.randint(900, 2000))
        store.history.add(PastGame(str(number), day, "", game.summary()), game.snapshot())


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home, x_display() as variables:
        os.environ.update(variables, QTMINES_HOME=home)
        app = QApplication([])
        window = open_main_window(Store())
        for language in ("zh_CN", "en"):
            window.commands.languages[language].trigger()
            three_games(window).save(str(IMAGES / f"game-{language}.png"))
        recording = human_like_win(Kind(LEVELS["intermediate"]), seconds=45).snapshot()

        def review_a_guess() -> None:
            window.others.show_replay(recording, from_the_end=True)
            run_events(1500)
            open_dialogs()[0].review.findChild(QTableWidget).selectRow(3)

        dialog_picture(review_a_guess).save(str(IMAGES / "review.png"))
        add_made_up_games(window.store)
        dialog_picture(window.commands.statistics.trigger).save(str(IMAGES / "statistics.png"))
        window.close()
        app.shutdown()


if __name__ == "__main__":
    main()

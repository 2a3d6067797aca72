"""Pictures of our own window, in games that the solver plays."""

from random import Random

from PySide6.QtCore import QBuffer, QPoint

from qtmines.engine.board import Symbol
from qtmines.engine.game import Action, Move, Status
from qtmines.engine.kinds import LEVELS, Kind, Size, Start
from qtmines.engine.sketch import Sketch
from qtmines.gui.board.header import BoardHeader
from qtmines.pictures.results import Box
from qtmines.play.modes import GameSetup
from qtmines.solver import Position, analyze
from qtmines.storage.preferences import CELL_SIZE, TIMER_ON_LEFT
from tests.gui import driver
from tests.pictures.labelled import Labelled


def _play_a_while(controller, random):
    size = controller.board.size
    controller.play(Move(Action.OPEN, (size.rows // 2, size.columns // 2)))
    for _ in range(random.randint(1, size.rows // 3)):
        if not controller.state.takes_moves:
            return
        found = analyze(Position.from_rows(controller.board.view(), size.mines))
        for cell in sorted(found.mines - set(controller.board.flags())):
            if random.random() < 0.6:
                controller.play(Move(Action.MARK, cell))
        for cell in sorted(found.safe):
            controller.play(Move(Action.OPEN, cell))


def _png(window):
    window.grab().save(file := QBuffer(), "PNG")
    return bytes(file.data().data())


def picture_of(window, theme, seed):
    """At any cell size and time, with the timer on either side, and now and then flags to spare."""
    random = Random(seed)
    size = LEVELS[random.choice(["beginner", "intermediate", "expert"])]
    if random.random() < 0.15:
        rows, columns = random.randint(9, 20), random.randint(9, 24)
        size = Size(rows, columns, round(rows * columns * random.uniform(0.12, 0.22)))
    side, is_timer_on_left = random.randint(12, 870 // size.rows), seed % 2 == 1
    window.menus.themes[theme].trigger()
    window.store.preferences.update({CELL_SIZE: side, TIMER_ON_LEFT: is_timer_on_left})
    controller = window.controller
    controller.start(GameSetup(Kind(size, Start.OPENING), seed=seed))
    _play_a_while(controller, random)
    covered = sorted(Sketch(controller.board.view()).cells_showing(Symbol.COVERED))
    for cell in random.sample(covered, min(len(covered), random.choice([0, 0, 0, size.mines]))):
        controller.play(Move(Action.MARK, cell))
    driver.run_events(150)
    seconds = random.randrange(random.choice([size.mines, size.cells, size.cells, 2000]))
    counter = controller.display_state.counter
    window.findChild(BoardHeader).show_state(
        counter, 1000 * seconds, Status.PLAYING, is_worried=False
    )
    left, top = window.view.mapTo(window, QPoint()).toTuple()
    return Labelled(
        _png(window),
        tuple(driver.shown(window.view)),
        f"{theme} {size} {side}px seed {seed}: {counter} left, {seconds} s",
        Box(left, top, left + window.view.width(), top + window.view.height()),
        frozenset(driver.game_behind(window).layout.mines),
        size.mines,
        has_counter=True,
    )

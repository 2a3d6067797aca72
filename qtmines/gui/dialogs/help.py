"""How to Play, the list of keys, and About."""

from collections.abc import Iterable
from html import escape

from PySide6 import __version__ as pyside_version
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QMessageBox, QTextBrowser, QVBoxLayout, QWidget

from qtmines import __version__
from qtmines.engine.kinds import Start
from qtmines.gui.actions import Actions, plain_text
from qtmines.gui.board.keys import KEY_SETTINGS, command_name, shown_key
from qtmines.gui.dialogs.messages import message_box
from qtmines.gui.dialogs.parts import Dialog
from qtmines.installation import resource
from qtmines.storage.preferences import Preferences
from qtmines.text.language import tr
from qtmines.text.names import start_name


def how_to_play(parent: QWidget) -> Dialog:
    goal = tr(
        "Open every cell that hides no mine. A number tells how many of the eight cells around "
        "it are mines. Your first click is always safe."
    )
    mouse = (
        (tr("Left click"), tr("Opens a cell.")),
        (tr("Right click, or Ctrl+click"), tr("Marks a cell: flag, question mark, nothing.")),
        (
            tr("Click a number"),
            tr("Chords: if it has as many flags around it as it says, its other neighbours open."),
        ),
        (tr("Both buttons, middle, or Shift+click"), tr("Chords too.")),
        (tr("Click the face"), tr("Starts a new game.")),
    )
    starts = (
        (start_name(Start.SAFE), tr("The first cell is never a mine.")),
        (start_name(Start.OPENING), tr("The first click always opens an area.")),
        (start_name(Start.NO_GUESS), tr("It does too, and logic alone always wins.")),
    )
    coach = tr(
        "H explains the simplest certain move, naming cells as (row, column). A ring marks a safe "
        "cell, a diamond marks a mine, and a dashed ring marks a guess. The framed cells prove "
        "it. After a game, Review shows where you guessed."
    )
    ranking = tr(
        "The ten best times on each board enter the hero board. A game becomes practice, and is "
        "not ranked, once it has had help or its layout could be known: a hint, probabilities, "
        "an undo, a retry, a code or a loaded board."
    )
    terms = (
        ("3BV", tr("The fewest left clicks that clear the board.")),
        ("3BV/s", tr("Your speed: 3BV solved per second.")),
        (tr("Efficiency"), tr("3BV solved per click.")),
        ("NF", tr("A game played with no flags.")),
        ("ZiNi", tr("An estimate of the fewest clicks, with flags and chords.")),
    )
    return _page(
        parent,
        tr("How to Play"),
        _section(tr("Goal"), f"<p>{escape(goal)}</p>")
        + _section(tr("Mouse"), _table(mouse))
        + _section(tr("First click"), _table(starts))
        + _section(tr("Coach"), f"<p>{escape(coach)}</p>")
        + _section(tr("Hero Board"), f"<p>{escape(ranking)}</p>")
        + _section(tr("Figures"), _table(terms)),
    )


def key_list(parent: QWidget, actions: Actions, preferences: Preferences) -> Dialog:
    on_the_board = [
        (" / ".join(map(shown_key, preferences[setting])), command_name(command))
        for command, setting in KEY_SETTINGS.items()
    ]
    in_menus = [
        (" / ".join(shown_key(keys.toString()) for keys in action.shortcuts()), plain_text(action))
        for action in actions.with_shortcuts()
    ]
    board, menus = _table(on_the_board), _table(in_menus)
    return _page(parent, tr("Keys"), _section(tr("Board"), board) + _section(tr("Menus"), menus))


def about(parent: QWidget) -> QMessageBox:
    box = message_box(parent, QMessageBox.Icon.NoIcon, f"qtmines {__version__}")
    box.setWindowTitle(tr("About qtmines"))
    box.setIconPixmap(QIcon(resource("icons", "qtmines.png")).pixmap(64))
    text = tr(
        "Classic Minesweeper that explains its hints, deals boards that need no guess, and shows "
        "you where you went wrong.\n\nFree software under the MIT licence. It uses Qt and "
        "PySide6 {version} under the LGPL v3, and ms_toollib under the MIT licence."
    )
    box.setInformativeText(text.format(version=pyside_version))
    return box


def _page(parent: QWidget, title: str, html: str) -> Dialog:
    dialog = Dialog(parent, title)
    text = QTextBrowser()
    text.setAccessibleName(title)
    text.document().setDocumentMargin(14)
    text.setHtml(html)
    column = QVBoxLayout(dialog)
    column.addWidget(text)
    column.addLayout(dialog.button_row())
    line = dialog.fontMetrics().lineSpacing()
    dialog.resize_within_screen(38 * line, 44 * line)
    return dialog


def _section(title: str, body: str) -> str:
    return f"<h3>{escape(title)}</h3>{body}"


def _table(rows: Iterable[tuple[str, str]]) -> str:
    cells = (
        f'<tr><td width="40%"><b>{escape(a)}</b></td><td>{escape(b)}</td></tr>' for a, b in rows
    )
    return f'<table width="100%" cellspacing="3">{"".join(cells)}</table>'

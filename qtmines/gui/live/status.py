"""Keeps the header, the title, the menus and the bar true to the live game."""

from PySide6 import QtCore
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMainWindow

from qtmines.engine.game import Action, Effect
from qtmines.gui.actions import Actions
from qtmines.gui.appearance import Appearance
from qtmines.gui.labels import plain_label
from qtmines.gui.live.game import LiveGame
from qtmines.gui.message_bar import Message, Topic
from qtmines.gui.play_area import PlayArea
from qtmines.gui.speech import announce
from qtmines.refusal import Cause, Refusal
from qtmines.storage.preferences import FLAG_MODE
from qtmines.storage.store import Store
from qtmines.text import figures
from qtmines.text.cells import spoken_effect
from qtmines.text.language import tr
from qtmines.text.names import kind_name, practice_label, size_text


class StatusDisplay(QObject):
    def __init__(
        self,
        window: QMainWindow,
        live: LiveGame,
        area: PlayArea,
        actions: Actions,
        store: Store,
        appearance: Appearance,
    ) -> None:
        super().__init__(window)
        self._window, self._live, self._area = window, live, area
        self._actions, self._store = actions, store
        self._badge = plain_label(bold=True)
        self._badge.setObjectName("practice-badge")
        self._badge.setContentsMargins(0, 2, 10, 0)
        live.gestured.connect(self._show_header)
        live.moved.connect(self._follow_move)
        live.state_changed.connect(self.refresh)
        appearance.language_changed.connect(self.refresh)

    def refresh(self) -> None:
        session, bar = self._live.session, self._area.bar
        badge = (
            tr("Analysis") if session.is_analysis else "" if session.is_ranked else tr("Practice")
        )
        if badge != self._badge.text():
            self._badge.setText(badge)
            self._window.menuBar().setCornerWidget(self._badge, QtCore.Qt.Corner.TopRightCorner)
            self._badge.setVisible(bool(badge))
            if badge:
                announce(self._window, lambda: badge)
        self._window.setWindowTitle(" – ".join(filter(None, (tr("qtmines"), badge))))
        self._actions.follow(session)
        self._show_header()
        if session.is_paused:
            bar.withdraw(Topic.NOTICE)
        bar.post(Topic.STATUS, self._status)
        if not session.is_paused:
            bar.withdraw(Topic.PAUSE)
        elif not bar.has(Topic.PAUSE):
            bar.post(Topic.PAUSE, self._pause_message)

    def _show_header(self) -> None:
        session = self._live.session
        game, gestures, time_ms = session.game, session.run.gestures, session.clock.read()
        self._area.panel.header.show_state(
            game.counter,
            time_ms,
            game.status,
            is_worried=gestures.is_about_to_open or session.awaiting_deal is not None,
        )
        line = self._area.figures
        if not line.isHidden():
            if game.status.is_over:
                line.setText(figures.closing_figures(session.summary()))
            else:
                line.setText(figures.playing_figures(gestures.clicks.total, time_ms))

    def _follow_move(self, effect: Effect) -> None:
        session, bar = self._live.session, self._area.bar
        self._actions.undo.setEnabled(session.can_undo)
        tried_to_open = effect.move is not None and effect.move.action is not Action.MARK
        if effect.out_of_flags:
            bar.notify(lambda: tr("No flags left"))
        elif session.is_analysis and tried_to_open:
            from qtmines.text.refusals import explain_refusal

            bar.notify(lambda: explain_refusal(Refusal(Cause.NO_LAYOUT)))
        else:
            bar.withdraw(Topic.NOTICE)
            if not session.game.status.is_over:
                announce(
                    self._area.view,
                    lambda: spoken_effect(effect, session.game.symbols.__getitem__),
                )

    def _status(self) -> Message:
        session = self._live.session
        kind = session.recording.kind
        if session.is_analysis:
            return Message(size_text(kind.size), tr("A position to analyse. H gives a hint."))
        details = [practice_label(why) for why in session.recording.practice[:1]]
        if not (details or session.game.status.is_over) and (
            best := self._store.heroes.table(kind)[:1]
        ):
            details.append(tr("Best time {time}").format(time=figures.seconds(best[0].time_ms)))
        if self._store.preferences[FLAG_MODE]:
            details.append(tr("Flag mode"))
        if self._store.notices.cannot_save:
            details.append(tr("Cannot save"))
        return Message(kind_name(kind), figures.SEPARATOR.join(details))

    def _pause_message(self) -> Message:
        resume = tr("Resume"), self._actions.pause.trigger
        return Message(tr("Paused"), tr("The board is hidden. P resumes."), (resume,))

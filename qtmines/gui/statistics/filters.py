"""The bar that chooses which games every tab is about."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QDate, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QDateEdit,
    QSpinBox,
    QWidget,
)

from qtmines.engine.kinds import Kind
from qtmines.gui.support.dialogs import Chooser, KindChooser
from qtmines.gui.support.labels import label_for, usual_line
from qtmines.gui.support.layouts import STRETCH, Gap, hbox, vbox
from qtmines.storage.history import GameFilter, History, PlayerFilter
from qtmines.text.language import tr
from qtmines.text.names import player_name

T = TypeVar("T")

_LONGEST_NAME_IN_LINES = 12
_DATES = QDate(1971, 1, 1), QDate(2999, 12, 31)
"""Every system can turn these dates into a local time."""


class FilterChoices(NamedTuple):
    """The boards, players and programs that occur in the history."""

    kinds: list[Kind]
    players: list[str]
    sources: list[str]

    @classmethod
    def read(cls, history: History) -> "FilterChoices":
        players = history.players()
        return cls(history.kinds(), players, history.sources() if players else [])


class _FilterChooser(Chooser[T]):
    """Shortens long names, which a screen reader still gets whole."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setToolTip(name)

    def set_options(self, options: Sequence[tuple[T, str]]) -> None:
        super().set_options(options)
        room = _LONGEST_NAME_IN_LINES * usual_line(self)
        for place, (_, text) in enumerate(options):
            short = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, room)
            self.setItemText(place, short)
            self.setItemData(place, text, Qt.ItemDataRole.AccessibleTextRole)


class FilterBar(QWidget):
    """Turns its controls into a `GameFilter`."""

    changed = Signal()

    def __init__(self, kind: Kind) -> None:
        super().__init__()
        self.kinds = KindChooser(kind)
        self.period: Chooser[object] = _FilterChooser(tr("Dates"))
        recent = [(days, tr("Last {days} days").format(days=days)) for days in (7, 30, 365)]
        self.period.set_options(
            [(None, tr("All time")), (1, tr("Today")), *recent, (_DATES, tr("Between dates"))]
        )
        self.player: Chooser[PlayerFilter | str] = _FilterChooser(tr("Player"))
        self.source: Chooser[str | None] = _FilterChooser(tr("Source"))
        self.no_flags = QCheckBox(tr("&No-flag games only"))
        self.least_bbbv = QSpinBox(maximum=999)
        today = QDate.currentDate()
        self.first_day, self.last_day = _day_field(today.addMonths(-1)), _day_field(today)
        self._days = QWidget()
        self._lay_out()
        self._set_origins([], [])
        self.period.currentIndexChanged.connect(self._update_day_fields)
        for chooser in (self.kinds, self.period, self.player, self.source):
            chooser.currentIndexChanged.connect(self.changed)
        for field in (self.first_day, self.last_day):
            field.dateChanged.connect(self.changed)
        self.no_flags.toggled.connect(self.changed)
        self.least_bbbv.setKeyboardTracking(False)
        self.least_bbbv.valueChanged.connect(self.changed)

    def game_filter(self) -> GameFilter:
        return GameFilter(
            self.kinds.value,
            self.no_flags.isChecked(),
            self.least_bbbv.value(),
            self.player.value,
            self.source.value,
            self._span_ms(),
        )

    def set_choices(self, choices: FilterChoices) -> None:
        before = self.player.value, self.source.value
        self.kinds.set_kinds(choices.kinds)
        self._set_origins(choices.players, choices.sources)
        if before != (self.player.value, self.source.value):
            self.changed.emit()

    def _set_origins(self, players: list[str], sources: list[str]) -> None:
        """Player and source are shown only once something has been imported."""
        groups = (PlayerFilter.MINE, tr("My games")), (PlayerFilter.EVERYONE, tr("All players"))
        self.player.set_options([*groups, *((name, player_name(name)) for name in players)])
        programs = [(source, source) for source in sources if source]
        self.source.set_options([(None, tr("All sources")), ("", tr("Played here")), *programs])
        self.player.setVisible(bool(players))
        self.source.setVisible(bool(players))

    def _span_ms(self) -> tuple[int, int] | None:
        """Returns a span of whole local days, which includes the last."""
        days = self.period.value
        if days is None:
            return None
        if isinstance(days, int):
            last = date.today()
            first = last - timedelta(days - 1)
        else:
            picked = self.first_day.date(), self.last_day.date()
            first, last = sorted(date(day.year(), day.month(), day.day()) for day in picked)
        return _midnight_ms(first), _midnight_ms(last + timedelta(1))

    def _update_day_fields(self) -> None:
        self._days.setVisible(self.period.value is _DATES)

    def _lay_out(self) -> None:
        """The second row holds what is shown only at times, so the first fits any kind's name."""
        least = label_for(self.least_bbbv, tr("&Minimum 3BV:")), self.least_bbbv
        first = label_for(self.first_day, tr("&From:")), self.first_day
        last = label_for(self.last_day, tr("&To:")), self.last_day
        hbox(*first, *last, on=self._days, margins=0)
        always = hbox(self.kinds, self.period, STRETCH, self.no_flags, Gap(8), *least)
        vbox(always, hbox(self.player, self.source, self._days, STRETCH), on=self, margins=0)
        self._days.hide()


def _day_field(day: QDate) -> QDateEdit:
    field = QDateEdit(day)
    field.setDisplayFormat("yyyy-MM-dd")
    field.setDateRange(*_DATES)
    field.setKeyboardTracking(False)
    return field


def _midnight_ms(day: date) -> int:
    return round(datetime.combine(day, time()).timestamp() * 1000)

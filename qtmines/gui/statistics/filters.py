"""The bar that chooses which games every tab is about."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from PySide6.QtCore import QDate, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDateEdit,
    QHBoxLayout,
    QLabel,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from qtmines.engine.kinds import Kind
from qtmines.gui.support.dialogs import KindChooser
from qtmines.gui.support.labels import usual_line
from qtmines.storage.history import GameFilter, History, PlayerFilter
from qtmines.text.language import tr
from qtmines.text.names import player_name

_NARROWEST_IN_LINES, _LONGEST_NAME_IN_LINES = 7, 9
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


class _Chooser(QComboBox):
    def __init__(self, name: str, options: Sequence[tuple[str, object]]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMinimumWidth(_NARROWEST_IN_LINES * usual_line(self))
        self._values: list[object] = []
        self.offer(options)

    @property
    def value(self) -> object:
        return self._values[self.currentIndex()]

    def offer(self, options: Sequence[tuple[str, object]]) -> None:
        """What was chosen stays so, if it is still on offer."""
        chosen = self.value if self._values else options[0][1]
        self._values = [value for _, value in options]
        metrics = self.fontMetrics()
        room = _LONGEST_NAME_IN_LINES * usual_line(self)
        self.blockSignals(True)
        self.clear()
        for place, (text, _) in enumerate(options):
            self.addItem(metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, room))
            self.setItemData(place, text, Qt.ItemDataRole.AccessibleTextRole)
        self.setCurrentIndex(self._values.index(chosen) if chosen in self._values else 0)
        self.blockSignals(False)


class FilterBar(QWidget):
    """Turns its controls into a `GameFilter`."""

    changed = Signal()

    def __init__(self, kind: Kind) -> None:
        super().__init__()
        self.kinds = KindChooser(kind)
        self.period = _Chooser(
            tr("Dates"),
            [
                (tr("All time"), None),
                (tr("Today"), 1),
                *((tr("Last {days} days").format(days=days), days) for days in (7, 30, 365)),
                (tr("Between dates"), _DATES),
            ],
        )
        self.player = _Chooser(tr("Player"), _player_options([]))
        self.source = _Chooser(tr("Source"), _source_options([]))
        self.no_flags = QCheckBox(tr("&No-flag games only"))
        self.least_bbbv = QSpinBox(maximum=999)
        today = QDate.currentDate()
        self.first_day, self.last_day = _day_field(today.addMonths(-1)), _day_field(today)
        self._days = QWidget()
        self._lay_out()
        self.period.currentIndexChanged.connect(self._update_day_fields)
        for chooser in (self.kinds, self.period, self.player, self.source):
            chooser.currentIndexChanged.connect(self.changed)
        for field in (self.first_day, self.last_day):
            field.dateChanged.connect(self.changed)
        self.no_flags.toggled.connect(self.changed)
        self.least_bbbv.setKeyboardTracking(False)
        self.least_bbbv.valueChanged.connect(self.changed)

    def game_filter(self) -> GameFilter:
        player, source = self.player.value, self.source.value
        assert isinstance(player, PlayerFilter | str)
        return GameFilter(
            self.kinds.kind,
            self.no_flags.isChecked(),
            self.least_bbbv.value(),
            player,
            source if isinstance(source, str) else None,
            self._span_ms(),
        )

    def set_choices(self, choices: FilterChoices) -> None:
        """Player and source are offered only once something has been imported."""
        before = self.player.value, self.source.value
        self.kinds.offer(choices.kinds)
        self.player.offer(_player_options(choices.players))
        self.source.offer(_source_options(choices.sources))
        for chooser in (self.player, self.source):
            chooser.setVisible(bool(choices.players))
        if before != (self.player.value, self.source.value):
            self.changed.emit()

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
        column, row, days = QVBoxLayout(self), QHBoxLayout(), QHBoxLayout(self._days)
        column.addLayout(row)
        for chooser in (self.kinds, self.player, self.source, self.period):
            row.addWidget(chooser)
        row.addStretch()
        row.addWidget(self.no_flags)
        row.addSpacing(8)
        _add_named(row, tr("&Minimum 3BV:"), self.least_bbbv)
        _add_named(days, tr("&From:"), self.first_day)
        _add_named(days, tr("&To:"), self.last_day)
        days.addStretch()
        column.addWidget(self._days)
        for layout in (column, days):
            layout.setContentsMargins(0, 0, 0, 0)
        for widget in (self.player, self.source, self._days):
            widget.hide()


def _player_options(names: list[str]) -> list[tuple[str, object]]:
    groups: list[tuple[str, object]]
    groups = [(tr("My games"), PlayerFilter.MINE), (tr("All players"), PlayerFilter.EVERYONE)]
    return groups + [(player_name(name), name) for name in names]


def _source_options(sources: list[str]) -> list[tuple[str, object]]:
    groups: list[tuple[str, object]] = [(tr("All sources"), None), (tr("Played here"), "")]
    return groups + [(source, source) for source in sources if source]


def _day_field(day: QDate) -> QDateEdit:
    field = QDateEdit(day)
    field.setDisplayFormat("yyyy-MM-dd")
    field.setDateRange(*_DATES)
    field.setKeyboardTracking(False)
    return field


def _add_named(row: QHBoxLayout, name: str, field: QWidget) -> None:
    label = QLabel(name)
    label.setBuddy(field)
    row.addWidget(label)
    row.addWidget(field)


def _midnight_ms(day: date) -> int:
    return round(datetime.combine(day, time()).timestamp() * 1000)

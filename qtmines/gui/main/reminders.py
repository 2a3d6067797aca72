"""Decides when a game's result mentions today's board, or the mistakes that are due."""

from datetime import date, datetime
from typing import NamedTuple

from qtmines.storage.preferences import REMINDED_ON, REMINDERS_IGNORED, Preferences
from qtmines.storage.training import Training
from qtmines.text.daily import streak_outlook
from qtmines.text.language import tr
from qtmines.training.streak import Streak

_MOST_IGNORED = 5
"""Each reminder that is ignored doubles the wait for the next, from a day up to 32."""
today = date.today


class Reminder(NamedTuple):
    """Is of the mistakes if any are given, or else of today's board."""

    streak: Streak
    mistakes: int = 0

    def words(self) -> str:
        if self.mistakes:
            return tr(
                "{count} of your mistakes are ready to practise.",
                one="1 of your mistakes is ready to practise.",
                count=self.mistakes,
            )
        return streak_outlook(self.streak)

    def button_text(self) -> str:
        return tr("My Mistakes") if self.mistakes else tr("Daily Board")


def may_remind(preferences: Preferences) -> bool:
    last = preferences[REMINDED_ON]
    # A date that lies ahead came from a wrong clock, and must not silence them for good.
    return abs((today() - last).days) >= 1 << preferences[REMINDERS_IGNORED]


def find_reminder(training: Training, *, after_a_win: bool) -> Reminder | None:
    """Puts a streak at stake first. Otherwise mistakes suit a loss, and a new board a win."""
    streak = training.daily_streak(today())
    due = training.mistakes.counts(datetime.now().astimezone()).due
    if not streak.is_kept and (streak.days or after_a_win or not due):
        return Reminder(streak)
    return Reminder(streak, due) if due else None


def note_shown(preferences: Preferences) -> None:
    """It counts as ignored, until `note_followed`."""
    ignored = min(preferences[REMINDERS_IGNORED] + 1, _MOST_IGNORED)
    preferences.update({REMINDED_ON: today(), REMINDERS_IGNORED: ignored})


def note_followed(preferences: Preferences) -> None:
    preferences[REMINDERS_IGNORED] = 0

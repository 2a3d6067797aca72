"""Holds the words of the daily boards: their names, their results and the streak."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from qtmines.text import figures
from qtmines.text.language import current_language, join_sentences, tr
from qtmines.text.names import kind_name
from qtmines.training.daily_id import DailyId, DailySize
from qtmines.training.streak import (
    DailyResults,
    DailyState,
    Streak,
    board_state,
    day_state,
    streak,
)


def daily_size_name(size: DailySize) -> str:
    return {
        DailySize.SMALL: tr("Small Board"),
        DailySize.MEDIUM: tr("Medium Board"),
        DailySize.LARGE: tr("Large Board"),
    }[size]


def play_size_text(size: DailySize) -> str:
    return {
        DailySize.SMALL: tr("Play Small"),
        DailySize.MEDIUM: tr("Play Medium"),
        DailySize.LARGE: tr("Play Large"),
    }[size]


def day_name(day: date) -> str:
    return QLocale(current_language()).toString(QDate(day), QLocale.FormatType.LongFormat)


def state_name(state: DailyState) -> str:
    return {
        DailyState.NOT_PLAYED: tr("Not played"),
        DailyState.LOST: tr("Lost"),
        DailyState.UNFINISHED: tr("Unfinished"),
        DailyState.WON_LATER: tr("Won at a later try"),
        DailyState.WON: tr("Won"),
    }[state]


def daily_outcome(results: DailyResults, daily: DailyId) -> str:
    if (state := board_state(results, daily)) is DailyState.WON:
        return tr("Won in {time}").format(time=figures.seconds(results[daily].time_ms or 0))
    return state_name(state)


def daily_line(results: DailyResults, daily: DailyId, today: date) -> str:
    """Returns a board's result as a line to share. It tells nothing of the mines."""
    parts = [
        tr("qtmines daily {day}").format(day=daily.day.isoformat()),
        daily_size_name(daily.size),
        kind_name(daily.kind),
        daily_outcome(results, daily),
    ]
    then = streak(results, daily.day)
    if then.days and (then.is_kept or daily.day == today):
        parts.append(streak_text(then.days))
    return figures.SEPARATOR.join(parts)


def about_today(results: DailyResults, today: date) -> str:
    now = streak(results, today)
    if now.days or day_state(results, today) is not DailyState.NOT_PLAYED:
        return streak_outlook(now)
    return tr("Three new boards each day, the same for everyone. Win any to start a streak.")


def streak_text(days: int) -> str:
    return tr("Streak: {count} days", one="Streak: 1 day", count=days)


def streak_outlook(now: Streak) -> str:
    """Says how long the streak is, and what it needs."""
    if now.needs_yesterday:
        return tr(
            "Win yesterday's unfinished board today to keep your streak of {count} days.",
            one="Win yesterday's unfinished board today to keep your streak of 1 day.",
            count=now.days,
        )
    if now.is_kept:
        return tr(
            "Today is won, so your streak of {count} days is safe.",
            one="Today is won, so your streak of 1 day is safe.",
            count=now.days,
        )
    if now.days:
        return tr(
            "Win any of today's boards to keep your streak of {count} days.",
            one="Win any of today's boards to keep your streak of 1 day.",
            count=now.days,
        )
    return tr("Win any of today's boards to start a streak.")


def streak_change(before: Streak, after: Streak) -> str:
    """Says what a try did to the streak."""
    if after.days < before.days:
        ended = tr("That board's day is over, so the streak that it held has ended.")
        return join_sentences(ended, streak_outlook(after))
    if after.days == before.days or after.needs_yesterday:
        return streak_outlook(after)
    if not after.is_kept:
        return join_sentences(tr("The win counts for the day it began."), streak_outlook(after))
    return tr(
        "Your streak is now {count} days.",
        one="Your streak has begun. Win a board tomorrow to make it 2 days.",
        count=after.days,
    )

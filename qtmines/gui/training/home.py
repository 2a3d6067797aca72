"""Training's first page, with the path, and a card for each way to practise."""

from datetime import date, datetime
from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from qtmines.gui.look.appearance import Appearance
from qtmines.gui.support.dialogs import button
from qtmines.gui.support.labels import heading, plain_label
from qtmines.gui.support.layouts import STRETCH, Gap, Stretch, hbox, vbox
from qtmines.gui.training.activity_card import ActivityCard, FoldingGrid
from qtmines.gui.training.lesson_list import about_lessons
from qtmines.gui.training.path_view import GoalList, NextGoalCard
from qtmines.storage.goals import read_path
from qtmines.storage.mistakes import MistakeCounts
from qtmines.storage.store import Store
from qtmines.storage.training import LessonProgress, PuzzleProgress
from qtmines.text.daily import about_today
from qtmines.text.drills import about_the_click_drill, about_the_pattern_drill
from qtmines.text.language import tr
from qtmines.text.mistakes import about_mistakes
from qtmines.text.training import (
    about_puzzles,
    about_runs,
    topic_name,
    topic_summary,
)
from qtmines.training import click_drill
from qtmines.training.course import course
from qtmines.training.goals import PathProgress
from qtmines.training.pattern_drill import drill_name
from qtmines.training.streak import DailyResults
from qtmines.training.topics import Topic


class TrainingProgress(NamedTuple):
    """All that the first page and the calendar show, read from the history at once."""

    path: PathProgress
    lessons: dict[str, LessonProgress]
    puzzles: PuzzleProgress
    mistakes: MistakeCounts
    days: DailyResults
    has_unclaimed_games: bool
    slow_topics: list[Topic]
    """The topics at which the player pauses most, the costliest first."""
    best_in_patterns: int
    """The best score in the pattern drill on those topics."""
    best_in_clicks: int

    @classmethod
    def read(cls, store: Store) -> "TrainingProgress":
        path, training = read_path(store), store.training
        counts = training.mistakes.counts(datetime.now().astimezone())
        slow_topics = store.timings.slowest_topics()
        return cls(
            path,
            training.lessons(),
            training.puzzles(),
            counts,
            training.daily_results(),
            store.imports.has_unclaimed(),
            slow_topics,
            training.best_in_drill(drill_name(slow_topics)),
            training.best_in_drill(click_drill.DRILL_NAME),
        )


class HomePage(QWidget):
    """Shows the path and the activities with the progress in each, and signals what is chosen."""

    next_requested = Signal()
    goal_chosen = Signal(object)
    """Carries the `GoalProgress`."""
    lessons_chosen = Signal()
    topic_chosen = Signal(object)
    """Carries the `Topic`, or None for puzzles of every topic."""
    run_chosen = Signal()
    mistakes_chosen = Signal()
    daily_chosen = Signal()
    pattern_drill_chosen = Signal()
    click_drill_chosen = Signal()
    reset_requested = Signal()

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        card = partial(ActivityCard, appearance, lines=3)
        self.next_goal = NextGoalCard(appearance, self.next_requested.emit)
        self.goals = GoalList(appearance, self.goal_chosen.emit)
        self.lessons = card(tr("Lessons"), course()[0].picture, self.lessons_chosen.emit)
        self.puzzles = card(
            tr("Puzzles"), ("UUU", "121", "000"), partial(self.topic_chosen.emit, None)
        )
        self.run = card(tr("Timed Run"), ("1F2", "12F", "012"), self.run_chosen.emit)
        self.mistakes = card(tr("My Mistakes"), ("1UU", "2X#", "U2U"), self.mistakes_chosen.emit)
        self.daily = card(tr("Daily Board"), ("001", "012", "1UF"), self.daily_chosen.emit)
        self.pattern_drill = card(
            tr("Pattern Drill"), ("UUU", "F32", "110"), self.pattern_drill_chosen.emit
        )
        self.click_drill = card(
            tr("Fewest Clicks"), ("UUU", "U1F", "U11"), self.click_drill_chosen.emit
        )
        self.unclaimed = plain_label(muted=True, wraps=True)
        self._lay_out()

    def show_progress(self, progress: TrainingProgress, today: date) -> QWidget:
        """Updates the page, and returns the button that the player most likely wants."""
        self.next_goal.show_path(progress.path)
        self.goals.show_path(progress.path)
        unclaimed = tr("Imported games count once you tick your name in Import Replays.")
        self.unclaimed.setText(unclaimed if progress.has_unclaimed_games else "")
        self.lessons.describe(about_lessons(progress.lessons))
        self.puzzles.describe(about_puzzles(progress.puzzles))
        self.run.describe(about_runs(progress.puzzles.best_run))
        self.mistakes.describe(about_mistakes(progress.mistakes, datetime.now().astimezone()))
        self.daily.describe(about_today(progress.days, today))
        self.pattern_drill.describe(
            about_the_pattern_drill(progress.slow_topics, progress.best_in_patterns)
        )
        self.click_drill.describe(about_the_click_drill(progress.best_in_clicks))
        self.mistakes.is_highlighted = progress.mistakes.due > 0
        return self.next_goal.button if progress.path.next else self.daily

    def _drill_button(self, topic: Topic) -> QWidget:
        drill = button(topic_name(topic), partial(self.topic_chosen.emit, topic))
        drill.setToolTip(topic_summary(topic))
        return drill

    def _lay_out(self) -> None:
        reset = button(tr("Reset Progress…"), self.reset_requested.emit)
        cards = [self.daily, self.lessons, self.puzzles, self.run, self.mistakes]
        cards += [self.pattern_drill, self.click_drill]
        drills = [self._drill_button(topic) for topic in Topic]
        drill_grid = FoldingGrid(drills, len(drills), ceil(len(drills) / 2))
        topics = hbox(plain_label(tr("One topic:"), muted=True), Stretch(drill_grid))
        practice = heading(tr("Practise"), 1.35), FoldingGrid(cards, 4, 3, 2), topics
        path = self.next_goal, Gap(6), self.goals
        vbox(*path, *practice, STRETCH, hbox(Stretch(self.unclaimed), reset), on=self)

"""Training's page with a card for each lesson, to take them in any order."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from qtmines.gui.look.appearance import Appearance
from qtmines.gui.support.dialogs import button
from qtmines.gui.support.labels import heading, plain_label
from qtmines.gui.support.layouts import STRETCH, Stretch, hbox, vbox
from qtmines.gui.training.activity_card import ActivityCard, FoldingGrid
from qtmines.storage.training import LessonProgress
from qtmines.text.course import lesson_summary, lesson_title
from qtmines.text.figures import SEPARATOR
from qtmines.text.language import tr
from qtmines.training.course import course


def about_lessons(lessons: dict[str, LessonProgress]) -> str:
    done = sum(lessons.get(each.id, LessonProgress()).is_finished for each in course())
    return tr("{done} of {total} lessons finished").format(done=done, total=len(course()))


class LessonsPage(QWidget):
    """Lists the lessons with the progress in each, and signals which one is chosen."""

    lesson_chosen = Signal(object)
    back_requested = Signal()

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.cards = {
            each.id: ActivityCard(
                appearance,
                f"{number}{SEPARATOR}{lesson_title(each)}",
                each.picture,
                partial(self.lesson_chosen.emit, each),
            )
            for number, each in enumerate(course(), 1)
        }
        self._finished = plain_label(muted=True)
        back = button(tr("‹ Training"), self.back_requested.emit)
        back.setAccessibleName(tr("Back to Training (Esc)"))
        top = hbox(back, plain_label(" "), Stretch(heading(tr("Lessons"), 1.25)), self._finished)
        vbox(top, FoldingGrid(list(self.cards.values()), 3, 2), STRETCH, on=self)

    def show_progress(self, lessons: dict[str, LessonProgress]) -> ActivityCard:
        """Updates every card, and returns the first that is not finished, or else the first."""
        unfinished: list[ActivityCard] = []
        for lesson in course():
            card = self.cards[lesson.id]
            step, is_done = lessons.get(lesson.id, LessonProgress())
            card.is_done, card.is_highlighted = is_done, not (is_done or unfinished)
            if not is_done:
                unfinished.append(card)
            about = lesson_summary(lesson)
            if step:
                about = tr("Go on from step {step} of {total}.")
                about = about.format(step=step + 1, total=len(lesson.steps))
            card.describe(about, state=tr("Finished.") if is_done else "")
        self._finished.setText(about_lessons(lessons))
        return (unfinished or list(self.cards.values()))[0]

"""Shows the puzzle rating, and counts it up or down after an answer."""

from PySide6.QtWidgets import QLabel

from qtmines.gui.look.motion import Animation
from qtmines.gui.support.speech import announce
from qtmines.text.language import tr

_COUNTS_MS = 700


class RatingCounter:
    """Writes the rating in a label, with its last change beside it."""

    def __init__(self, label: QLabel) -> None:
        self._label, self._rating = label, 0
        self._change: int | None = None
        self.animation = Animation(label, _COUNTS_MS, self._show_frame)

    def show(self, rating: int) -> None:
        self.animation.finish()
        self._rating, self._change = rating, None
        self._show_frame()

    def count_to(self, rating: int) -> None:
        self._rating, self._change = rating, rating - self._rating
        self.animation.play()
        announce(self._label, lambda: self._words(rating))

    def _show_frame(self) -> None:
        still_to_count = (self._change or 0) * (1 - self.animation.progress) ** 2
        self._label.setText(self._words(round(self._rating - still_to_count)))

    def _words(self, rating: int) -> str:
        words = tr("Rating {rating}").format(rating=rating)
        return words if self._change is None else f"{words} ({self._change:+d})".replace("-", "−")

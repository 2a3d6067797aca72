"""The application's theme and language, and the signals that they changed."""

from PySide6.QtCore import QLibraryInfo, QObject, Qt, QTranslator, Signal
from PySide6.QtWidgets import QApplication

from qtmines.gui.theme import Theme
from qtmines.storage.preferences import SYSTEM
from qtmines.text.language import current_language, set_language


class Appearance(QObject):
    theme_changed = Signal()
    language_changed = Signal()

    def __init__(self, theme_choice: str, parent: QObject) -> None:
        super().__init__(parent)
        self._theme_choice = theme_choice
        self._qt_words: QTranslator | None = None
        self.theme = Theme(self._theme_name())
        self._colour_the_controls()
        self._translate_the_controls()
        QApplication.styleHints().colorSchemeChanged.connect(self._follow_choice)

    def choose_theme(self, choice: str) -> None:
        self._theme_choice = choice
        self._follow_choice()

    def choose_language(self, choice: str) -> None:
        before = current_language()
        set_language(None if choice == SYSTEM else choice)
        if current_language() != before:
            self._translate_the_controls()
            self.language_changed.emit()

    def _theme_name(self) -> str:
        if self._theme_choice != SYSTEM:
            return self._theme_choice
        return "dark" if system_is_dark() else "light"

    def _follow_choice(self) -> None:
        if self._theme_name() != self.theme.name:
            self.theme = Theme(self._theme_name())
            self._colour_the_controls()
            self.theme_changed.emit()

    def _colour_the_controls(self) -> None:
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        if app.styleSheet():
            app.setStyleSheet("")
        # Native styles ignore the palette.
        if app.style().name() != "fusion":
            app.setStyle("fusion")
        app.setPalette(self.theme.palette())
        if style_sheet := self.theme.style_sheet():
            app.setStyleSheet(style_sheet)

    def _translate_the_controls(self) -> None:
        if self._qt_words is not None:
            QApplication.removeTranslator(self._qt_words)
            self._qt_words = None
        if current_language() != "en":
            self._qt_words = QTranslator()
            folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
            if self._qt_words.load(f"qtbase_{current_language()}", folder):
                QApplication.installTranslator(self._qt_words)


def system_is_dark() -> bool:
    return QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark

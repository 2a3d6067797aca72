"""The application's theme and language, and the signals that they changed."""

from PySide6 import QtCore
from PySide6.QtCore import QLibraryInfo, QObject, QTranslator, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication, QWidget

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

    def give_panel_colour(self, widget: QWidget) -> None:
        """Make it the widget's background, in this theme and later ones."""
        _PanelColour(self, widget)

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
        app.setPalette(self.theme.palette())
        if style_sheet := self.theme.style_sheet():
            app.setStyleSheet(style_sheet)

    def _translate_the_controls(self) -> None:
        if self._qt_words is not None:
            QApplication.removeTranslator(self._qt_words)
            self._qt_words.deleteLater()
            self._qt_words = None
        if current_language() != "en":
            self._qt_words = QTranslator(self)
            folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
            if self._qt_words.load(f"qtbase_{current_language()}", folder):
                QApplication.installTranslator(self._qt_words)


class _PanelColour(QObject):
    def __init__(self, appearance: Appearance, widget: QWidget) -> None:
        super().__init__(widget)
        self._appearance, self._widget = appearance, widget
        appearance.theme_changed.connect(self._apply)
        self._apply()

    def _apply(self) -> None:
        palette = QPalette()
        palette.setColor(QPalette.ColorRole.Window, self._appearance.theme.colour("panel"))
        self._widget.setPalette(palette)
        self._widget.setAutoFillBackground(True)
        self._widget.update()


def system_is_dark() -> bool:
    return QApplication.styleHints().colorScheme() == QtCore.Qt.ColorScheme.Dark

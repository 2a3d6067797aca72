"""The current language, and `tr`, which every visible string passes through."""

from PySide6.QtCore import QLocale, QTranslator

from qtmines.installation import resource

LANGUAGES = {"en": "English", "zh_CN": "简体中文"}
CONTEXT = "qtmines"
"""One context for all strings, so that each is translated once (see scripts/translate.py)."""

_translator: QTranslator | None = None
_current = "en"


def tr(text: str) -> str:
    return (_translator and _translator.translate(CONTEXT, text)) or text


def current_language() -> str:
    return _current


def system_language() -> str:
    for tag in QLocale.system().uiLanguages():
        if tag.startswith("zh"):
            return "zh_CN"
        if tag.startswith("en"):
            break
    return "en"


def set_language(language: str | None) -> None:
    """None follows the system."""
    global _translator, _current
    _current = language or system_language()
    _translator = None
    if _current != "en":
        _translator = QTranslator()
        _translator.load(resource("translations", f"qtmines_{_current}.qm"))

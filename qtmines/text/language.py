"""Holds the current language, and `tr`, which every visible string passes through."""

from functools import cache

from PySide6.QtCore import QLocale, QTranslator

from qtmines.system.installation import SOURCE_LANGUAGE, languages, resource

CATALOGUE_CONTEXT = "qtmines"
"""Qt files strings by class. Ours share one name, so that each is translated once."""

_translator: QTranslator | None = None
_current = SOURCE_LANGUAGE


def tr(text: str, *, context: str = "", one: str = "", count: int | None = None) -> str:
    """Translates `text`. A `context` tells apart equal English words with different meanings.

    With a `count`, which fills `{count}`, each language picks its plural form. In English that
    is `one` for 1, and else `text`.
    """
    translated = _look_up(_translator, text, context, count)
    words = translated or (one if count == 1 and one else text)
    return words if count is None else words.replace("{count}", str(count))


def join_sentences(*sentences: str) -> str:
    """Joins them as the language does: Chinese has no space between two. Skips empty ones."""
    gap = tr("{reason} {verdict}").format(reason="", verdict="")
    return gap.join(filter(None, sentences))


def in_every_language(text: str, *, context: str = "") -> set[str]:
    """Returns all translations, since what the player types is understood in any language."""
    return {_look_up(_catalogue(each), text, context, None) or text for each in languages()}


def current_language() -> str:
    return _current


def native_name(language: str) -> str:
    if language == SOURCE_LANGUAGE:
        return "English"
    return QLocale(language).nativeLanguageName() or language


def system_language() -> str:
    """Returns the first of the system's languages that we have, if need be another country's."""
    for tag in QLocale.system().uiLanguages():
        wanted = QLocale(tag).name()
        alike = [each for each in languages() if each.split("_")[0] == wanted.split("_")[0]]
        if alike:
            return wanted if wanted in alike else alike[0]
    return SOURCE_LANGUAGE


def set_language(language: str | None) -> None:
    """Sets the language of `tr`. None follows the system."""
    global _translator, _current
    _current = language or system_language()
    _translator = _catalogue(_current)


@cache
def _catalogue(language: str) -> QTranslator | None:
    if language == SOURCE_LANGUAGE:
        return None
    translator = QTranslator()
    translator.load(resource("translations", f"qtmines_{language}.qm"))
    return translator


def _look_up(translator: QTranslator | None, text: str, context: str, count: int | None) -> str:
    if translator is None:
        return ""
    number = -1 if count is None else count
    return translator.translate(CATALOGUE_CONTEXT, text, context, number) or ""

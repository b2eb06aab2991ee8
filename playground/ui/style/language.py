"""The language of the window, and the separators of its numbers."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from playground.folders import RESOURCES

TRANSLATIONS = RESOURCES / "translations"
SOURCE_LANGUAGE = "en"


def languages() -> list[str]:
    """A language is there as soon as its compiled translation is."""
    return [SOURCE_LANGUAGE, *sorted(file.stem for file in TRANSLATIONS.glob("*.qm"))]


def native_name(language: str) -> str:
    if language == SOURCE_LANGUAGE:
        return "English"
    # Qt's name is that of a region's variety: "español de España".
    return QLocale(language).nativeLanguageName().split()[0].capitalize()


def system_language() -> str:
    liked = (tag.partition("-")[0] for tag in QLocale.system().uiLanguages())
    return next((each for each in liked if each in languages()), SOURCE_LANGUAGE)


def resolved(chosen: str) -> str:
    return chosen if chosen in languages() else system_language()


def set_language(chosen: str) -> None:
    """With none chosen, the system's. The system's own region decides how numbers are written."""
    app = QCoreApplication.instance()
    assert app
    language = resolved(chosen)
    is_own = language == system_language() and QLocale.system() != QLocale.c()
    QLocale.setDefault(QLocale.system() if is_own else QLocale(language))
    separators.cache_clear()
    if language == app.property("language"):
        return
    app.setProperty("language", language)
    for old in app.findChildren(QTranslator):
        app.removeTranslator(old)
        old.deleteLater()
    qts_own = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in ((language, str(TRANSLATIONS)), (f"qtbase_{language}", qts_own)):
        translator = QTranslator(app)
        if language != SOURCE_LANGUAGE and translator.load(name, folder):
            app.installTranslator(translator)


def current_language() -> str:
    app = QCoreApplication.instance()
    return str((app and app.property("language")) or SOURCE_LANGUAGE)


@cache
def separators() -> dict[int, str]:
    """For `str.translate`, from Python's way of writing a number."""
    return {ord("."): QLocale().decimalPoint(), ord(","): QLocale().groupSeparator()}

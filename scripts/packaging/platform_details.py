"""What Explorer and Finder show about the program."""

from qtmines import __version__
from qtmines.system.installation import languages
from scripts.packaging.facts import COPYRIGHT, file_types

_US_ENGLISH, _UNICODE = 0x0409, 1200


def windows_version(program: str) -> object:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")[:3]), 0)
    details = {
        "ProductName": "qtmines",
        "FileDescription": "qtmines",  # the name in "Open with" and in the Task Manager
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{program}.exe",
    }
    strings = [info.StringStruct(*detail) for detail in details.items()]
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [
            info.StringFileInfo([info.StringTable(f"{_US_ENGLISH:04X}{_UNICODE:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [_US_ENGLISH, _UNICODE])]),
        ],
    )


def macos_properties() -> dict[str, object]:
    return {
        "NSHumanReadableCopyright": COPYRIGHT,
        "LSApplicationCategoryType": "public.app-category.puzzle-games",
        "CFBundleLocalizations": languages(),
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": kind.names["en"],
                "CFBundleTypeExtensions": kind.suffixes,
                "CFBundleTypeRole": "Viewer",
                "LSHandlerRank": "Alternate",  # another program that has the type keeps it
            }
            for kind in file_types()
        ],
    }

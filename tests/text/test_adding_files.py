"""A language and a theme are added by files alone, here to a copy of the project."""

import json
import shutil
import subprocess
import sys

import pytest

from scripts.translate import Source, read_catalogue, write_catalogue
from tests.commands import ROOT


@pytest.fixture
def copy(tmp_path):
    for folder in ("qtmines", "resources", "scripts"):
        shutil.copytree(ROOT / folder, tmp_path / "copy" / folder)
    return tmp_path / "copy"


def python_in(folder, *arguments, typed=""):
    command = [sys.executable, "-X", "utf8", *arguments]
    options = {"input": typed, "capture_output": True, "encoding": "utf-8", "timeout": 120}
    return subprocess.run(command, cwd=folder, **options).stdout


def menus_of(folder, *arguments):
    code = """
from PySide6.QtWidgets import QApplication
def show_the_menus(app):
    (menus,) = [window.menus for window in app.topLevelWidgets() if hasattr(window, "menus")]
    for action in (*menus.themes.values(), *menus.languages.values()):
        print(action.text())
        action.trigger()
    return 0
QApplication.exec = show_the_menus
from qtmines.__main__ import main
main()
"""
    return python_in(folder, "-c", code, *arguments).splitlines()


@pytest.mark.slow
def test_a_language_with_three_plural_forms(copy):
    python_in(copy, "-m", "scripts.translate", "pl")
    path = copy / "resources" / "translations" / "qtmines_pl.ts"
    polish = {
        Source("{rows}×{columns}, {count} mines", "", True): [
            f"{{rows}}×{{columns}}, {{count}} {word}" for word in ("mina", "miny", "min")
        ],
        Source("q quit exit", "words to type"): ["koniec"],
        Source("Light", "theme"): ["Jasny"],
    }
    write_catalogue(path, read_catalogue(path) | polish)
    python_in(copy, "-m", "scripts.translate")
    for mines, words in ((1, "1 mina ·"), (3, "3 miny ·"), (5, "5 min ·")):
        game = f"-m qtmines terminal --lang pl --size 3x3 --mines {mines}".split()
        printed = python_in(copy, *game, typed="koniec\n")
        assert words in printed
        assert "Not understood" not in printed
    assert {"polski", "Jasny"} <= set(menus_of(copy, "--lang", "pl"))


def test_a_theme(copy):
    themes = copy / "resources" / "themes"
    sepia = json.loads((themes / "light.json").read_bytes()) | {"name": "Sepia", "place_in_menu": 9}
    (themes / "sepia.json").write_text(json.dumps(sepia))
    assert menus_of(copy)[:5] == ["Classic", "Light", "Dark", "High Contrast", "Sepia"]

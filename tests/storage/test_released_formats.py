"""What a release stored must open, whole, for ever. Never write these samples again."""

import shutil

import pytest

from qtmines.engine.game import Rules
from qtmines.engine.kinds import DEFAULT_SIZE, Kind, Size, Start
from qtmines.formats.codes import decode_code
from qtmines.gui.board.keys import KEY_SETTINGS, Command
from qtmines.play.playback import Playback
from qtmines.play.session import Session
from qtmines.storage import preferences as known
from qtmines.storage.hero_entry import read_export
from tests.commands import DATA
from tests.games import SMALL

RELEASE = DATA / "released" / "1.0.0"


@pytest.fixture
def old(home, reopen):
    shutil.copytree(RELEASE / "home", home)
    store, troubles = reopen()
    yield store
    assert troubles == []


def test_settings(old):
    preferences = old.preferences
    assert preferences.kind == Kind(Size(5, 7, 4), Start.NO_GUESS)
    assert preferences.rules == Rules(False, False, True, True)
    expected = {
        known.CUSTOM_SIZES: ((5, 7, 4), (24, 30, 200)),
        known.TIMER_ON_LEFT: True,
        known.AUTO_RESTART: True,
        known.FLAG_MODE: True,
        known.LIVE_FIGURES: True,
        known.ASK_NAME: False,
        known.NAME: "王小明",
        known.LANGUAGE: "zh_CN",
        known.THEME: "dark",
        known.CELL_SIZE: 28,
        known.GEOMETRY: b"\x01\xd9",
        known.GEOMETRY_BOARD: "5x7",
        KEY_SETTINGS[Command.MARK]: ("M", "Shift+Space"),
    }
    assert {setting: preferences[setting] for setting in expected} == expected


def test_the_hero_board_and_its_export(old):
    entries = old.heroes.entries()
    assert [(e.kind, e.name, e.time_ms, e.no_flags, e.date.year) for e in entries] == [
        (Kind(DEFAULT_SIZE, Start.OPENING), "王小明", 3000, False, 2026),
        (Kind(SMALL.size), "Al, Jr", 1234, True, 2026),
    ]
    assert read_export((RELEASE / "hero-board.json").read_bytes()) == (entries, 0)


def test_the_saved_game(old):
    session = Session(old.saved_game.claim())
    assert session.game.view() == ("?UUUUUU", "12U1111", "01F1000", "0111011", "000001U")
    assert (session.game.layout, session.clock.read(), session.is_ranked) == (SMALL, 7000, True)


def test_the_history_with_its_recordings(old):
    games = list(old.history.all_games())
    assert [
        (g.player, g.summary.outcome.value, g.summary.ranked, g.summary.time_ms) for g in games
    ] == [
        ("Al, Jr", "won", True, 1234),
        ("王小明", "won", True, 3000),
        ("王小明", "lost", True, 500),
        ("王小明", "abandoned", False, 500),
    ]
    for game in games:
        assert Playback(old.history.recording(game.game_id)).summary == game.summary


def test_the_share_code():
    assert decode_code((RELEASE / "code.txt").read_text()) == (SMALL, (4, 0))

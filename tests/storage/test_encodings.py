"""Names come back right, whatever an editor or the locale makes of the files."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from qtmines.storage import preferences as known
from qtmines.storage.hero_entry import read_export, write_export
from tests.commands import DATA, ROOT, qtmines
from tests.games import record_win
from tests.storage.support import ONE_CLICK_GAME, edit

RESAVED = [
    *(("小强", code) for code in ("gbk", "utf-8-sig", "utf-16", "utf-16-be", "cp1252", "ascii")),
    *(("Müller", code) for code in ("cp1252", "gbk", "mac-roman", "utf-32")),
    *(("許功蓋", code) for code in ("big5", "gbk")),  # in Big5, each ends in a backslash
    ("王小明", "big5"),
    ("Пётр", "cp1251"),
    ("さくら", "shift_jis"),
    ("Łukasz, 小强", "cp1250"),
    ("Al 😀", "gb18030"),
    ("Сǿ", "utf-8"),  # the very bytes of 小强 in GBK
]
GUESSABLE = [
    *((name, "cp1252") for name in ("Müller", "René", "Hélène", "Åke", "Größe", "Conceição")),
    *((name, "gbk") for name in ("张伟", "王小明", "Al王", "扫雷 高手", "李镕")),
    *((name, "utf-8") for name in ("Пётр", "Müller", "Անի", "Nguyễn", "5°×3", "小强", "Ωmega")),
]


def resave(path, encoding):
    text = path.read_text("utf-8").strip().replace("\n", "\r\n")
    path.write_bytes(text.encode(encoding, "replace"))


def assert_all_are_named(name, reopen):
    store, problems = reopen()
    record_win(store, 1)
    for each in (store, reopen()[0]):
        assert each.preferences[known.NAME] == name
        assert [entry.name for entry in each.heroes.entries()].count(name) == 2
    assert problems == []


@pytest.mark.parametrize(("name", "encoding"), RESAVED)
def test_settings_saved_again_by_an_editor_read_the_same(store, home, reopen, name, encoding):
    store.name_the_winner(record_win(store, 1000).game_id, name)
    resave(home / "qtmines.ini", encoding)
    assert_all_are_named(name, reopen)


@pytest.mark.parametrize(("name", "encoding"), [case for case in RESAVED if "," not in case[0]])
def test_so_do_those_of_the_first_release(old_ini, home, reopen, name, encoding):
    for path in home.iterdir():
        edit(path, "王小明".encode(), name.encode())
    resave(old_ini, encoding)
    assert_all_are_named(name, reopen)


@pytest.mark.parametrize(("name", "encoding"), GUESSABLE)
def test_with_no_backup_the_likelier_reading_is_taken(old_ini, home, reopen, name, encoding):
    (home / "qtmines.ini.backup").unlink()
    edit(old_ini, "王小明".encode(), name.encode(encoding))
    assert_all_are_named(name, reopen)


@pytest.mark.parametrize(("name", "encoding"), [("张伟", "gbk"), ("Müller", "cp1252")])
def test_a_name_typed_by_hand_in_a_code_page(ini, reopen, name, encoding):
    edit(ini, "王小明".encode(), name.encode(encoding))
    store, problems = reopen()
    assert (store.preferences[known.NAME], problems) == (name, [])


def test_a_file_opened_in_the_wrong_encoding_and_then_saved(store, home, reopen):
    store.name_the_winner(record_win(store, 1000).game_id, "Müller")
    edit(home / "qtmines.ini", "Müller".encode(), "MÃ¼ller".encode())
    assert_all_are_named("Müller", reopen)


@pytest.mark.parametrize(("name", "encoding"), [("张伟", "gbk"), ("Müller", "cp1252")])
def test_an_exported_hero_board_saved_again(store, name, encoding):
    store.name_the_winner(record_win(store, 1000).game_id, name)
    data = write_export(store.heroes.entries()).decode().encode(encoding)
    assert read_export(data) == (store.heroes.entries(), 0)


@pytest.fixture(scope="module")
def gbk_locale(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locales")
    if sys.platform == "linux" and shutil.which("localedef"):
        command = ["localedef", "-i", "zh_CN", "-f", "GBK", folder / "zh_CN.GBK"]
        if subprocess.run(command, capture_output=True).returncode == 0:
            return {"LOCPATH": str(folder), "LC_ALL": "zh_CN.GBK", "PYTHONUTF8": "0"}
    pytest.skip("needs localedef and the sources of the locales")


@pytest.mark.slow
@pytest.mark.parametrize("spelling", ["gbk", "utf-8"])
def test_a_home_with_a_chinese_name_in_a_gbk_locale(gbk_locale, tmp_path, spelling):
    home = tmp_path / "王小明".encode(spelling).decode(errors="surrogateescape")
    home.mkdir()
    unset = dict.fromkeys(("QTMINES_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"))
    env = gbk_locale | unset | {"HOME": str(home), "TMPDIR": str(home)}

    def run(*arguments, typed=""):
        done = qtmines(*arguments, typed=typed, env=env)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    run(*ONE_CLICK_GAME, typed="1 1\n小强\ny\n1 1\n\n")
    resave(home / ".config/qtmines/qtmines.ini", "gbk")
    for command in ("scores", "history"):
        assert run(command, "--json").count("小强") == 2
    assert list(home.glob(".local/share/qtmines/pending/*")) == []
    run("backup", backup := home / os.fsdecode("备份.zip".encode(spelling)))
    assert json.loads(run("restore", backup, "--json"))["already_there"] == 2
    assert list(tmp_path.iterdir()) == [home]

    saved = shutil.copytree(DATA / "released/1.0.0/home/saved", home / ".local/share/qtmines/saved")
    code = (
        "import sys; from pathlib import Path; from qtmines.storage.store import Store\n"
        "from qtmines.formats.replays.evf import write_evf; from tests.games import won_in\n"
        "store = Store(); store.saved_game.save(store.saved_game.claim()); store.close()\n"
        "(Path.home() / 'game.evf').write_bytes(write_evf(won_in(1234).snapshot()))\n"
        "assert sys.getfilesystemencoding() == 'gbk' and not store.notices.told"
    )
    variables = {name: value for name, value in (os.environ | env).items() if value is not None}
    subprocess.run([sys.executable, "-c", code], env=variables, cwd=ROOT, check=True)
    assert [path.name for path in saved.iterdir()] == ["game.qtmr"]
    pytest.importorskip("ms_toollib")
    assert json.loads(run("inspect", home / "game.evf", "--json"))["time_ms"] == 1234

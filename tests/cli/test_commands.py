import json
import shutil
import subprocess
import sys
from random import Random

import pytest

import qtmines as package
from qtmines.engine.game import Rules
from qtmines.engine.kinds import DEFAULT_SIZE, Kind
from qtmines.play.modes import GameSetup
from qtmines.play.session import Session
from tests.commands import DATA, QTMINES, ROOT, python, qtmines, qtmines_json, refused
from tests.games import open_cells, record_win

GOOD = DATA / "boards" / "good"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="about Linux desktops")


@pytest.mark.slow
def test_version_and_help():
    assert qtmines("--version").stdout == f"qtmines {package.__version__}\n"
    assert "autoplay" in qtmines("--help").stdout
    assert qtmines("--lang", "zh_CN", "generate", "--help").stdout.startswith("用法：")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--level nightmare", "“nightmare” is not one of beginner"),
        ("--size 25x30 --mines 5", "2x2 to 24x30"),
        ("terminal --size 3x3 --mines 9", "1 to 8 mines"),
        ("--size 5x5", "go together"),
        ("generate --first 10,1", "Row 10, column 1 is off"),
        ("generate --size 2x2 --mines 2 --start no-guess", "too dense"),
        ("generate --size 3x3 --mines 8 --start no-guess --logic deep", "No deep no-guess board"),
        ("generate --logic deep", "--logic goes with --start no-guess"),
        ("--start safe --logic standard", "--logic goes with --start no-guess"),
        ("terminal --start no-guess --logic hard", "not one of simple, standard, deep"),
        ("--logic deep tests/data/boards/good/clean.board", "leave out"),
        ("puzzles", "missing: --topic"),
        ("puzzles --topic 1-1", "not one of one-number, one-one"),
        ("autoplay", "missing: --games"),
        ("autoplay --games 0", "not between"),
        ("score", "not a command"),
        ("nowhere.board", "no such file"),
        ("analyze tests", "it is a folder"),
        ("QM1-ABCDE-FGH", "mistyped"),
        ("--seed 1 tests/data/boards/good/clean.board", "leave out"),
        ("terminal tests/data/boards/good/clean.mine", "no mine layout"),
        ("analyze tests/data/boards/bad/short-row.board --lang zh_CN", "第 14 行"),
        ("--frobnicate --lang zh-cn", "无法识别的参数"),
    ],
)
def test_bad_input_gets_one_line_with_its_cause(arguments, cause):
    assert cause in refused(*arguments.split())


def test_the_language_follows_the_system():
    assert "英雄榜" in qtmines("scores", env={"LANGUAGE": "zh_CN", "LANG": "zh_CN.UTF-8"}).stdout


@pytest.mark.slow
def test_scores(store):
    store.name_the_winner(record_win(store, 1234).game_id, "Al")
    (entry,) = qtmines_json("scores")
    expected = {"rows": 5, "columns": 7, "mines": 4, "start": "safe", "name": "Al", "time_ms": 1234}
    assert (expected | {"bbbv": 3}).items() <= entry.items()
    assert qtmines("scores").stdout.splitlines()[2].split()[:6] == [
        "1",
        "Al",
        "1.234",
        "s",
        "3",
        "2.43",
    ]


@pytest.mark.slow
def test_analyze():
    found = qtmines_json("analyze", GOOD / "typed.board")
    assert found["layouts"] == "2"
    assert found["probabilities"][2] == [None, None, 1, None, None, None, None]
    assert found["probabilities"][found["best"][0]][found["best"][1]] == 0
    assert qtmines_json("analyze", GOOD / "clean.mbf")["layouts"] == "52360"
    readable = qtmines("analyze", GOOD / "clean.mine").stdout
    assert "50%" in readable
    assert "safe." in readable.splitlines()[-1]


@pytest.mark.slow
def test_analyze_says_when_a_position_is_too_tangled(outside_data, tmp_path):
    position = json.loads((outside_data / "positions-extreme.jsonl").read_text().splitlines()[0])
    path = tmp_path / "extreme.mine"
    path.write_text(f"30x24x{position['mines']}\n" + "\n".join(position["view"]).replace("U", "H"))
    found = qtmines_json("analyze", path)
    assert (found["layouts"] is None) == (found["probabilities"] is None) == (not found["exact"])
    assert found["best"] in found["safe"]


def test_generate_deals_what_the_same_seed_deals_in_a_game():
    lines = qtmines("generate", "--seed", 5, "--first", "1,2", "--count", 3).stdout.splitlines()
    first = json.loads(lines[0])
    layout = open_cells(
        Session.set_up(GameSetup(Kind(DEFAULT_SIZE), seed=5), Rules(), Random()), (0, 1)
    ).game.layout
    assert (first["first"], {tuple(mine) for mine in first["mines"]}) == ([0, 1], layout.mines)
    assert len(set(lines)) == 3


@pytest.mark.slow
def test_autoplay_repeats_with_a_seed_on_any_number_of_jobs():
    one, two = (qtmines_json("autoplay", "--games", 40, "--seed", 1, "--jobs", n) for n in (1, 2))
    assert one == two
    assert 28 <= one["wins"] <= 40
    assert "won 9 of 9" in qtmines("autoplay", "--games", 9, "--start", "no-guess").stdout


def test_only_the_window_imports_qtgui():
    commands = "backups generating importing launcher positions replays results playing dispatch"
    imports = "".join(f"import qtmines.cli.{name};" for name in commands.split())
    imports += "import qtmines.terminal.game;"
    assert python(f"{imports} import sys; print('PySide6.QtGui' in sys.modules)") == "False\n"


@on_linux
@pytest.mark.parametrize(("display", "cause"), [(None, "DISPLAY is not set"), (":4321", "“:4321”")])
def test_no_display_is_one_line_with_the_fix(display, cause):
    line = refused(env={"QT_QPA_PLATFORM": None, "DISPLAY": display, "WAYLAND_DISPLAY": None})
    assert cause in line
    assert "qtmines terminal" in line


@on_linux
@pytest.mark.parametrize(
    ("library", "fix"),
    [
        ("libxcb-icccm.so.4", "libxcb-icccm4"),
        ("libEGL.so.1", "libegl1"),
        ("libglib-2.0.so.0", "libglib2.0-0"),
    ],
)
def test_a_missing_library_is_one_line_with_its_package(tmp_path, library, fix):
    (tmp_path / library).touch()  # found first, and unusable
    variables = {"LD_LIBRARY_PATH": str(tmp_path), "QT_QPA_PLATFORM": "xcb", "DISPLAY": ":4321"}
    assert f"apt install {fix}" in refused(env=variables)


@on_linux
@pytest.mark.parametrize("platform", ["wayland", None])
def test_a_missing_wayland_library_is_not_blamed_on_the_display(tmp_path, platform):
    (tmp_path / "libwayland-cursor.so.0").touch()
    variables = {"LD_LIBRARY_PATH": str(tmp_path), "QT_QPA_PLATFORM": platform, "DISPLAY": None}
    line = refused(env=variables | {"WAYLAND_DISPLAY": str(tmp_path / "socket")})
    assert "apt install libwayland-cursor0" in line


@pytest.mark.slow
@on_linux
def test_the_launcher_is_valid_and_can_be_removed(tmp_path):
    if not all(
        map(shutil.which, ("desktop-file-validate", "appstreamcli", "update-mime-database"))
    ):
        pytest.skip("needs desktop-file-utils, appstream and shared-mime-info")
    data = tmp_path / "xdg-data"
    assert qtmines("launcher", "add").returncode == 0
    (entry,), (metainfo,) = data.rglob("*.desktop"), data.rglob("*.metainfo.xml")
    assert f'Exec="{sys.executable}" -m qtmines %F' in entry.read_text(encoding="utf-8")
    for path in (entry, *ROOT.glob("resources/desktop/*.desktop")):
        assert subprocess.check_output(["desktop-file-validate", path]) == b""
    subprocess.run(["appstreamcli", "validate", "--no-net", metainfo], check=True)
    assert "x-minesweeper-replay=org.qtmines" in (data / "applications/mimeinfo.cache").read_text()
    assert "x-minesweeper-replay:*.avf" in (data / "mime/globs2").read_text()
    assert qtmines("launcher", "remove").returncode == 0
    left = [path for path in data.rglob("*") if path.is_file()]  # the desktop's own tables
    assert not [path for path in left if "qtmines" in path.name or b"minesw" in path.read_bytes()]


@on_linux
def test_a_long_command_shows_its_progress_on_a_terminal():
    import pty

    screen, terminal = pty.openpty()
    with open(screen, "rb", buffering=0) as shown, open(terminal, "wb") as stream:
        subprocess.run(["stty", "rows", "24", "cols", "80"], stdin=stream, check=True)
        command = [*QTMINES, "autoplay", "--games", "3", "--jobs", "1"]
        subprocess.run(command, stdout=stream, stderr=stream, cwd=ROOT, check=True, timeout=120)
        assert b" 0/3 " in shown.read(4096)

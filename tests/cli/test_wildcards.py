"""File names as the shells of Windows pass them: with `~`, `*` and `?` left in."""

import shutil

import pytest

from qtmines.cli.arguments import parse_arguments
from qtmines.cli.output import Failure
from tests.archives import folder_of, many
from tests.commands import DATA, python, qtmines_json, refused

TAKE_ONE_FILE = ["analyze", "read", "inspect", "review", "restore"]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    names = ("b.avf", "a.avf", "[a].avf", "局面.board")
    return folder_of(tmp_path / "[2020]", dict.fromkeys(names, b"x"))


def options_of(*arguments):
    return parse_arguments([*map(str, arguments)])[1]


@pytest.mark.parametrize("command", TAKE_ONE_FILE)
def test_a_command_for_one_file_takes_one_match_and_refuses_more(folder, command):
    assert options_of(command, folder / "*.bo?rd").file == str(folder / "局面.board")
    with pytest.raises(Failure, match="matches 3 files"):
        options_of(command, folder / "*.avf")


@pytest.mark.parametrize(
    ("command", "name"), [([], "source"), (["terminal"], "source"), (["import"], "paths")]
)
def test_the_others_take_every_match_in_order(folder, command, name):
    found = getattr(options_of(*command, folder / "?.avf", folder / "[a].avf"), name)
    assert found == [str(folder / each) for each in ("a.avf", "b.avf", "[a].avf")]


@pytest.mark.parametrize("word", ["[b].avf", "https://example.org/?b=1*2", "*.nothing"])
def test_brackets_are_no_wildcard_and_what_matches_nothing_stays(folder, monkeypatch, word):
    monkeypatch.chdir(folder)
    assert options_of(word).source == [word]


def test_a_name_that_exists_as_typed_stays(folder, monkeypatch):
    monkeypatch.chdir(folder)
    (folder / "~").touch()
    assert options_of("~").source == ["~"]
    try:
        (folder / "?.avf").touch()
    except OSError:
        return  # Windows allows no such name
    assert options_of("?.avf").source == ["?.avf"]


def test_a_file_to_write_has_a_home_but_no_wildcard(folder):
    assert folder.samefile(options_of("backup", "~/[2020]").out)
    options = options_of("inspect", "~/[2020]/b.*", "--export", "~/[2020]/a.*")
    assert (folder / "b.avf").samefile(options.file)
    assert options.export.endswith("a.*")


@pytest.mark.slow
def test_a_match_is_read_and_no_match_is_named(tmp_path):
    shutil.copy(DATA / "boards" / "good" / "clean.board", tmp_path)
    assert qtmines_json("read", tmp_path / "*.board")["columns"] == 7
    for command in (["read"], ["import"], ["restore"], []):
        assert "no such file" in refused(*command, tmp_path / "*.evf"), command


def test_the_window_opens_every_replay_that_matches(tmp_path):
    pytest.importorskip("ms_toollib")
    folder = folder_of(tmp_path / "games", many(3))
    printed = python(f"""
from qtmines.__main__ import main
from qtmines.cli import dispatch
dispatch.open_window = lambda _store, replays: print(len(replays)) or 0
main([{str(folder / "*.evf")!r}])
""")
    assert printed == "3\n"

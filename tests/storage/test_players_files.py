"""Files that the player names: open in another program, or not to be written."""

import errno
import sys
from contextlib import contextmanager
from threading import Timer

import pytest

from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.files import read_file
from qtmines.formats.replays.exports import export_to_folder
from qtmines.storage.files import write_file
from qtmines.text.refusals import explain_refusal
from tests.archives import replay, zipped
from tests.commands import refused
from tests.games import record_win

on_windows = pytest.mark.skipif(sys.platform != "win32", reason="only there is an open file held")
IS_OPEN = "it is open in another program"


@contextmanager
def held_alone(path):
    """As by a program that shares it with nobody."""
    import _winapi

    handle = _winapi.CreateFile(str(path), _winapi.GENERIC_READ, 0, 0, _winapi.OPEN_EXISTING, 0, 0)
    try:
        yield
    finally:
        _winapi.CloseHandle(handle)


def cause_of(use, *arguments):
    with pytest.raises(Refusal) as raised:
        use(*arguments)
    return raised.value.details["error"].errno


@on_windows
def test_a_file_that_is_open_elsewhere_is_named_so_and_kept(tmp_path):
    (path := tmp_path / "对局.csv").write_bytes(b"old")
    with path.open("rb"):
        assert cause_of(write_file, path, b"new") == errno.EBUSY
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"old", [path])


@on_windows
def test_a_file_that_is_open_for_a_moment_is_written(tmp_path):
    (path := tmp_path / "games.csv").write_bytes(b"old")
    Timer(0.2, path.open("rb").close).start()
    write_file(path, b"new")
    assert path.read_bytes() == b"new"


@on_windows
def test_each_command_that_writes_names_the_open_file(tmp_path):
    (game := tmp_path / "game.evf").write_bytes(replay(1000))
    (out := tmp_path / "out").write_bytes(b"old")
    with out.open("rb"):
        for command in (["backup"], ["inspect", game, "--export"]):
            assert refused(*command, out).endswith(f"Cannot write the file: {IS_OPEN}.")
    assert out.read_bytes() == b"old"


@on_windows
def test_a_file_that_cannot_be_read_while_it_is_open_is_named_so(tmp_path):
    (path := tmp_path / "games.zip").write_bytes(zipped({"game.evf": replay(1000)}))
    with held_alone(path):
        assert cause_of(read_file, path) == errno.EBUSY
        for command in ("import", "restore"):
            assert refused(command, path).endswith(f"{IS_OPEN}."), command


@on_windows
def test_a_read_only_file_is_not_called_open(tmp_path):
    (path := tmp_path / "games.csv").touch(0o444)
    assert cause_of(write_file, path, b"new") == errno.EACCES


def test_a_name_that_the_system_refuses_is_not_called_a_lack_of_permission(tmp_path):
    name = "what?.evf" if sys.platform == "win32" else "x" * 300
    with pytest.raises(Refusal) as raised:
        write_file(tmp_path / name, b"new")
    assert "name" in explain_refusal(raised.value).lower()
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("in_the_way", ["folder", pytest.param("open file", marks=on_windows)])
def test_an_export_to_a_folder_goes_round_what_has_its_name(store, tmp_path, in_the_way):
    game_id = record_win(store, 1000).game_id
    store.wait_for_history()
    games = [store.history.stored_recording(game_id)]
    (folder := tmp_path / "out").mkdir()
    export_to_folder(folder, games)
    (first,) = folder.iterdir()
    data = first.read_bytes()
    if in_the_way == "folder":
        first.unlink()
        first.mkdir()
        assert export_to_folder(folder, games) == [None]
    else:
        with held_alone(first):
            assert export_to_folder(folder, games) == [None]
    assert first.with_stem(f"{first.stem} (2)").read_bytes() == data


def test_an_open_file_has_words_on_any_system():
    refusal = Refusal(Cause.CANNOT_WRITE, error=OSError(errno.EBUSY, "Resource device"))
    assert explain_refusal(refusal, "a.csv") == f"a.csv: Cannot write the file: {IS_OPEN}."

"""The names of exported files, and what an export does to the files that are already there."""

import pytest

from qtmines.formats.recordings import StoredGame
from qtmines.formats.replays.exports import export_to_folder, original_of


def imported(name, content):
    return StoredGame(b"", "Ann", original_of(name, "AVF", content))


@pytest.mark.parametrize(
    ("name", "safe"),
    [("../a/b?.AVF", "b_.AVF"), ("CON.avf", "_CON.avf"), ("lpt1", "_lpt1.avf"), ("..", "_.avf")],
)
def test_a_name_is_made_safe_for_every_system(name, safe):
    assert original_of(name, "AVF", b"a").name == safe


def test_no_file_is_overwritten_and_no_game_is_written_twice(tmp_path):
    (folder := tmp_path / "out").mkdir()
    (folder / "a.avf").write_bytes(b"theirs")
    games = [imported("a.avf", content) for content in (b"one", b"two", b"one")]
    assert export_to_folder(folder, games) == [None] * 3
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == {
        "a.avf": b"theirs",
        "a (2).avf": b"one",
        "a (3).avf": b"two",
    }

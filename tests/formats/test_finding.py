"""Finding replays in folders and zip archives."""

import os
import sys
import zipfile
from contextlib import suppress
from random import Random

import pytest

from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.replays import finding
from qtmines.formats.replays.finding import find_replays
from tests.archives import folder_of, with_index_field, zipped

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's names and links")


@pytest.fixture
def found(tmp_path):
    def find(files, *given):
        """By name: the content, the cause of a refusal, or None for a file that is passed over."""
        top, results = folder_of(tmp_path / "in", files), {}
        for name, content, _ in find_replays(
            [top / n for n in given or [""]], tmp_path / "scratch"
        ):
            try:
                content = content() if callable(content) else content
            except Refusal as refusal:
                content = refusal
            key = name[len(str(top)) + 1 :].replace("\\", "/")
            results[key] = content.cause if isinstance(content, Refusal) else content
        return results

    return find


def test_folders_and_archives_give_their_replays_and_pass_over_the_rest(found):
    inner = {"b/C.RMV": b"c", "b/": b"", "__MACOSX/b/._C.RMV": b"-", "empty.evf": b""}
    files = {"x/a.avf": b"a", "x/notes.txt": b"-", "y.ZIP": zipped(inner), "old.rar": b"Rar!"}
    assert found(files) == {
        "x/a.avf": b"a",
        "x/notes.txt": None,
        "y.ZIP/b/C.RMV": b"c",
        "y.ZIP/__MACOSX/b/._C.RMV": None,
        "y.ZIP/empty.evf": Cause.EMPTY,
        "old.rar": Cause.ARCHIVE_UNSUPPORTED,
    }


def test_a_file_that_is_given_itself_needs_no_suffix(found):
    files = {"game": b"a", "download": zipped({"b.avf": b"b"})}
    expected = {"game": b"a", "download/b.avf": b"b", "gone": Cause.CANNOT_READ}
    assert found(files, "game", "download", "gone") == expected


@pytest.mark.parametrize("encoding", [None, "utf-8", "gbk"])
@pytest.mark.parametrize("name", ["高级/王嘉宁_49秒.avf", "张伟.avf", "录像/淺 镕.avf"])
def test_chinese_names_in_a_zip_read_the_same_in_any_encoding(found, encoding, name):
    """In GBK, 淺 ends in the byte of a backslash."""
    assert found({"录像.zip": zipped({name: b"a"}, encoding)}) == {f"录像.zip/{name}": b"a"}


def test_a_zip_whose_names_all_repeat_one_chinese_name(found):
    """A detector that is offered Windows-1252 takes so few different characters for that."""
    files = {f"Exp_{seconds}_3BV=150_张伟.avf": b"a" for seconds in range(40, 60)}
    assert [*found({"z.zip": zipped(files, "gbk")})] == [f"z.zip/{name}" for name in files]


@linux_only
def test_a_folder_with_names_in_gbk(found):
    assert found({os.fsdecode("高级/王嘉宁.avf".encode("gbk")): b"a"}) == {"高级/王嘉宁.avf": b"a"}


@linux_only
def test_a_circle_of_links_is_walked_once_and_a_pipe_is_not_waited_for(found, tmp_path):
    top = folder_of(tmp_path / "in", {"x/a.avf": b"a"})
    (top / "x" / "up").symlink_to(top)
    os.mkfifo(top / "pipe.zip")
    assert found({}) == {"x/a.avf": b"a", "pipe.zip": Cause.UNKNOWN_FORMAT}


def test_archives_nest_three_deep(found, tmp_path):
    data = zipped({"4.avf": b"4"})
    for level in "321":
        data = zipped({f"{level}.avf": level.encode(), "z.zip": data})
    assert list(found({"z.zip": data}).values()) == [b"1", b"2", b"3", Cause.ZIP_TOO_DEEP]
    assert not list((tmp_path / "scratch").iterdir())


def test_the_unpacked_size_is_limited_over_all_that_an_archive_holds(found):
    def declaring(size):
        return with_index_field(zipped({"a.avf": b"a"}), 24, size.to_bytes(4, "little"))

    inner = declaring(2**30 + 1)
    assert found(
        {"a.zip": declaring(2**31 + 1), "b.zip": zipped({"1.zip": inner, "2.zip": inner})}
    ) == {
        "a.zip": Cause.ZIP_TOO_BIG,
        "b.zip/1.zip/a.avf": Cause.TOO_BIG,
        "b.zip/2.zip": Cause.ZIP_TOO_BIG,
    }


def test_the_number_of_files_is_limited_likewise(found, monkeypatch):
    monkeypatch.setattr(finding, "MOST_MEMBERS", 3)
    inner = zipped({"a.avf": b"a"})
    assert found({"z.zip": zipped({"1.zip": inner, "2.zip": inner})}) == {
        "z.zip/1.zip/a.avf": b"a",
        "z.zip/2.zip": Cause.ZIP_TOO_MANY_FILES,
    }


def test_an_index_that_is_too_long_is_not_read(found):
    """400 files are few, but their names take 26 MB."""
    files = {"a.zip": zipped({f"{n:065000}.avf": b"" for n in range(400)})}
    assert found(files) == {"a.zip": Cause.ZIP_TOO_MANY_FILES}


@pytest.mark.parametrize(
    ("offset", "value", "cause"),
    [
        (8, b"\1", Cause.ZIP_ENCRYPTED),
        (10, bytes([zipfile.ZIP_BZIP2]), Cause.ARCHIVE_UNSUPPORTED),
        (16, b"crc!", Cause.ZIP_DAMAGED),
        (24, b"\5\0\0\0", Cause.ZIP_DAMAGED),
    ],
)
def test_a_bad_member_costs_only_itself(found, offset, value, cause):
    data = with_index_field(zipped({"a.avf": b"a", "b.avf": bytes(9999)}), offset, value)
    assert found({"z.zip": data}) == {"z.zip/a.avf": b"a", "z.zip/b.avf": cause}


@pytest.mark.slow
def test_damage_anywhere_in_an_archive_is_a_refusal(found):
    sound = zipped({"王.avf": b"a" * 50, "z.zip": zipped({"b.avf": b"b"}, method=0)}, method=0)
    rng, outcomes = Random(1), set()
    for _ in range(500):
        data = bytearray(sound[: rng.choice([None, None, None, rng.randrange(len(sound))])])
        for _ in range(3):
            with suppress(IndexError):
                data[rng.randrange(len(sound))] = rng.choice([0, 255, rng.randrange(256)])
        outcomes.update(found({"z.zip": bytes(data)}).values())
    assert {each for each in outcomes if isinstance(each, bytes)} == {b"a" * 50, b"b"}
    assert Cause.ZIP_DAMAGED in outcomes

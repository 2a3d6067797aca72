"""The history backs itself up, and comes back from damage with one message.

A longer run: `scripts/test tests/storage/test_repair.py -k seeded --damages 1000 -s`.
"""

import os
import shutil
import sqlite3
import sys
import time
import zlib
from collections import Counter
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random

import pytest

from qtmines.storage import backups, database, history_file
from qtmines.storage.notices import IoFailure, StorageProblem
from qtmines.storage.statistics import statistics_of
from qtmines.storage.store import Store
from qtmines.text.notices import explain_notice
from tests.careers import ALL, import_wins
from tests.commands import qtmines, qtmines_json
from tests.games import record_win
from tests.storage.histories import (
    GAMES_IN_THE_SAMPLE,
    HISTORY,
    add_wins,
    backups_in,
    contents,
    contents_now,
    copy_the_sample,
    games_in,
)
from tests.storage.support import (
    ONE_CLICK_GAME,
    edit,
    full_disk,
    held_open,
    needs_permissions,
    run_bound,
    sql,
    watched,
)

PAGE = 4096
DAMAGES = {
    "emptied": lambda data: b"",
    "junk": lambda data: b"junk" * 99,
    "cut by a byte": lambda data: data[:-1],
    "cut in half": lambda data: data[: len(data) // 2],
    "header zeroed": lambda data: bytes(100) + data[100:],
    "first page zeroed": lambda data: bytes(PAGE) + data[PAGE:],
    "version zeroed": lambda data: data[:60] + bytes(4) + data[64:],
    "schema garbled": lambda data: data.replace(b"CREATE TABLE games", b"CREATE T\xffBLE games"),
    "column renamed": lambda data: data.replace(b"paused INTEGER", b"pauser INTEGER"),
    "name changed": lambda data: data.replace(b"Al, Jr", b"Al, Sr"),
    "lesson changed": lambda data: data.replace(b"chords\x03", b"chords\x04"),
}
HARMLESS_TO_ROWS = list(DAMAGES)[4:9]


@pytest.fixture
def path(home):
    """With a backup that lacks nothing."""
    copy_the_sample(home)
    contents_now()
    assert len(backups_in(home)) == 1
    return home / HISTORY


@pytest.fixture
def large(monkeypatch):
    for module in (backups, history_file):
        monkeypatch.setattr(module, "LARGE", 1000)


def spoil(path, damage):
    data = path.read_bytes()
    path.write_bytes(damaged := DAMAGES[damage](data))
    assert damaged != data
    return damaged


def play_and_be_killed(*times_ms):
    store = Store()
    results = [record_win(store, time_ms) for time_ms in times_ms]
    store.training.finish_lesson("newer")
    store.wait_for_history()
    return results, contents(store)


def notices_of(store):
    return watched(store, lambda notice: notice)


@pytest.mark.slow
@pytest.mark.parametrize("damage", DAMAGES)
def test_everything_comes_back_with_one_message(path, home, reopen, damage):
    before, damaged = contents_now(), spoil(path, damage)
    told = notices_of(store := reopen()[0])
    assert contents(store) | {"heroes": store.heroes.entries()} == before
    (notice,) = told
    assert (notice.problem, notice.path.read_bytes()) == (StorageProblem.HISTORY_DAMAGED, damaged)
    assert f"({GAMES_IN_THE_SAMPLE})" in explain_notice(notice) or not notice.recovery.is_whole
    assert notice.recovery.is_whole or damage in list(DAMAGES)[:4]
    store.close()
    assert len(qtmines_json("history")) == GAMES_IN_THE_SAMPLE
    assert len(list(home.glob("history.*"))) <= 3


@pytest.mark.parametrize(
    "change",
    ["recordings SET data = CAST(data AS TEXT)", "games SET player = CAST(player AS BLOB)"],
)
def test_the_bit_that_tells_text_from_bytes_is_mended_with_no_backup(path, home, reopen, change):
    before = contents_now()
    shutil.rmtree(home / "backups")
    with closing(sqlite3.connect(path)) as file, file:
        file.execute(f"UPDATE {change}")
    told = notices_of(store := reopen()[0])
    assert contents(store) | {"heroes": store.heroes.entries()} == before
    assert [notice.problem for notice in told] == [StorageProblem.HISTORY_DAMAGED]


@pytest.mark.parametrize("damage", list(DAMAGES)[4:10])
def test_games_and_progress_newer_than_the_backup_are_added(path, reopen, damage):
    _, before = play_and_be_killed(1000, 2000)
    spoil(path, damage)
    told = notices_of(store := reopen()[0])
    assert contents(store) == before
    assert "back: 14, of which newer than the backup: 2. Other" in explain_notice(*told)


@pytest.mark.parametrize("damage", HARMLESS_TO_ROWS)
def test_a_history_of_1_1_0_with_no_backup_gives_what_can_be_read(path, home, reopen, damage):
    before = contents_now()
    shutil.rmtree(home)
    copy_the_sample(home)
    spoil(path, damage)
    told = notices_of(store := reopen()[0])
    assert contents(store) | {"heroes": store.heroes.entries()} == before
    assert "no backup. Games that could still be read: 12." in explain_notice(*told)


def test_so_does_one_of_1_0_0_whose_tables_lie_elsewhere(home, reopen):
    home.mkdir()
    shutil.copyfile(Path(__file__).with_name("data") / "history-of-1.0.0.sqlite3", home / HISTORY)
    spoil(home / HISTORY, "first page zeroed")
    store = reopen()[0]
    found = {table: len(rows) for table, rows in contents(store).items() if rows}
    assert (found, store.history.deletions()) == ({"games": 8, "recordings": 8}, [])


@pytest.mark.slow
def test_no_changed_byte_of_the_header_stops_later_games(path, home):
    """But for those that make the version a later one, which only a later release can judge."""
    whole, before, rng = path.read_bytes(), contents_now()["games"], Random(1)
    for at in (*range(16, 60), *range(64, 72), *range(92, 100)):
        path.write_bytes(whole[:at] + bytes([whole[at] ^ rng.randrange(4, 256)]) + whole[at + 1 :])
        store = Store()
        store.history_file.write({"do": "run", "score": 99})
        assert (list(home.glob("pending/*")), contents(store)["games"]) == ([], before), at


def test_a_zeroed_page_costs_only_its_own_games(store, home, reopen):
    add_wins(store, range(400))
    data, before = bytearray((home / HISTORY).read_bytes()), contents(store)["games"]
    start = data.index(b"%016x" % 200 + (10**12 + 60_000 * 200).to_bytes(6, "big")) // PAGE * PAGE
    page, data[start : start + PAGE] = data[start : start + PAGE], bytes(PAGE)
    (home / HISTORY).write_bytes(data)
    after = contents(reopen()[0])["games"]
    assert after == [game for game in before if game in after]
    # The page's header counts its rows. Its free room may hold old copies of others.
    assert len(before) - len(after) == int.from_bytes(page[3:5], "big") > 0


def test_zeros_are_not_taken_for_rows(path):
    before = contents_now()
    ((page,),) = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'daily_results'")
    path.write_bytes(path.read_bytes()[: page * PAGE - 2000])
    assert contents_now() == before


@pytest.mark.slow
def test_a_command_that_meets_damage_tells_once_and_goes_on(path):
    expected = qtmines("history", "--json").stdout
    spoil(path, "emptied")
    done = qtmines("history", "--json")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (0, expected, 1)
    assert "restored from the backup of 20" in done.stderr


@pytest.mark.slow
def test_an_emptied_file_with_no_backup_is_told(home):
    home.mkdir()
    (home / HISTORY).touch()
    assert "was damaged. It had no backup" in qtmines("history").stderr


def test_a_missing_file_comes_back_unless_the_backups_went_too(path, home, reopen):
    before = contents_now()
    path.unlink()
    store, problems = reopen()
    assert (contents(store)["games"], problems) == (
        before["games"],
        [StorageProblem.HISTORY_MISSING],
    )
    path.unlink()
    shutil.rmtree(home / "backups")
    assert qtmines_json("history") == []


@pytest.mark.parametrize("is_large", [False, True])
def test_a_damaged_replay_is_fetched_from_the_backup(request, path, reopen, is_large):
    if is_large:
        request.getfixturevalue("large")
    before = contents_now()
    game_id, data = before["recordings"][0]["game_id"], before["recordings"][0]["data"]
    edit(path, data[20:60], data[20:59] + bytes([data[59] ^ 1]))
    store, problems = reopen()
    assert store.history.stored_recording(game_id).data == data
    assert (contents(store)["games"], problems) == (
        before["games"],
        [StorageProblem.HISTORY_DAMAGED],
    )


def test_a_damaged_replay_that_no_backup_has_costs_no_game_and_is_told(path, reopen):
    (lost, kept), before = play_and_be_killed(1000, 2000)
    data = Store().history.stored_recording(lost.game_id).data
    edit(path, data, data[:-1] + bytes([data[-1] ^ 1]))
    told = notices_of(store := reopen()[0])
    assert contents(store)["games"] == before["games"]
    assert store.history.stored_recording(kept.game_id).decode() == kept.recording
    assert "without their replay: 1." in explain_notice(*told)


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE games SET time_ms = 1 WHERE id = 1",
        "UPDATE games SET time_ms = 'fast', start = 'odd' WHERE id = 1",
        "DELETE FROM recordings WHERE id = 2",
        "UPDATE puzzle_figures SET value = 2000",
        "UPDATE recordings SET data = crc, crc = NULL WHERE id = 2",
        "DROP TABLE lessons",
    ],
)
def test_a_row_that_sqlite_finds_sound_is_still_checked(path, reopen, change):
    before = contents_now()
    sql(path, change)
    store, problems = reopen()
    assert contents(store) | {"heroes": store.heroes.entries()} == before
    assert problems == [StorageProblem.HISTORY_DAMAGED]


@pytest.mark.parametrize("nonsense", ["start = 'odd'", "logic = 'odd'", "time_ms = 1e999"])
def test_a_senseless_row_of_1_1_0_is_not_dropped_in_silence(home, nonsense):
    copy_the_sample(home)
    sql(home / HISTORY, f"UPDATE games SET {nonsense} WHERE id = 1")
    assert "could still be read: 11" in qtmines("history").stderr


@pytest.mark.slow
def test_a_damaged_backup_gives_way_to_an_older_one(path, home, reopen):
    with closing(Store()) as store:
        record_win(store, 1000)
    before = contents_now()
    spoil(backups_in(home)[-1], "first page zeroed")
    spoil(path, "emptied")
    assert contents(reopen()[0])["games"] == before["games"]


def test_what_was_deleted_since_the_backup_stays_deleted_and_can_come_back(path, reopen):
    before, killed = contents_now(), Store()
    killed.history.delete([1, 6])
    spoil(path, "header zeroed")
    store = reopen()[0]
    assert len(contents(store)["games"]) == GAMES_IN_THE_SAMPLE - 2
    store.history.bring_back(store.history.deletions()[0].number)
    assert contents(store) | {"heroes": store.heroes.entries()} == before


@pytest.mark.slow
def test_damage_while_a_window_is_open_costs_no_game_and_reaches_no_backup(path, home, reopen):
    store, problems = reopen()
    record_win(store, 1000)
    store.wait_for_history()
    spoil(path, "name changed")
    store.close()
    assert (len(backups_in(home)), problems) == (1, [])
    store, problems = reopen()
    assert "Al, Jr" in [game.player for game in store.history.all_games()]
    spoil(path, "junk")
    record_win(store, 2000)
    store.wait_for_history()
    assert 2000 in statistics_of(store.history, ALL).win_times_ms
    assert problems == [StorageProblem.HISTORY_DAMAGED] * 2


def test_a_change_to_a_damaged_row_does_not_pass_it_as_sound(path, reopen):
    store = reopen()[0]
    game = next(store.history.all_games())
    sql(path, f"UPDATE games SET time_ms = 1 WHERE game_id = '{game.game_id}'")
    store.rename(game.game_id, "Renamed")
    store.wait_for_history()
    assert next(reopen()[0].history.all_games()).summary == game.summary


@pytest.mark.skipif(sys.platform == "win32", reason="there the open file cannot be replaced")
def test_it_heals_while_the_program_that_changed_it_is_still_open(path, reopen):
    before = contents_now()["games"]
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("UPDATE games SET time_ms = 1")
        assert qtmines("deleted").stderr.count("\n") == 1
        store, problems = reopen()
        assert (contents(store)["games"], problems) == (before, [])


def test_a_game_after_a_healing_takes_no_deleted_game_s_id(path, reopen):
    with closing(Store()) as store:
        store.history.delete([GAMES_IN_THE_SAMPLE])
    spoil(path, "header zeroed")
    record_win(store := reopen()[0], 1000)
    assert store.history.rows("SELECT max(id) FROM games", ()) == [(GAMES_IN_THE_SAMPLE + 1,)]


def test_a_backup_that_cannot_be_read_gives_way_to_an_older_one(path, home, reopen):
    (home / "backups/history-00000009-20270101.sqlite3").mkdir()
    spoil(path, "emptied")
    assert len(contents(reopen()[0])["games"]) == GAMES_IN_THE_SAMPLE


@pytest.mark.parametrize("calls", [0, 5, 30])
def test_ctrl_c_inside_sqlite_is_not_taken_for_damage(path, home, monkeypatch, calls):
    def interrupted(*values):
        if next(counter) == calls:
            raise KeyboardInterrupt
        return zlib.crc32(*values)

    before, counter = contents_now(), count()
    shutil.rmtree(home / "backups")
    spoil(path, "header zeroed")
    monkeypatch.setattr(database, "crc32", interrupted)
    with pytest.raises(KeyboardInterrupt):
        contents_now()
    assert contents_now() == before


def test_a_name_of_1_1_0_that_is_no_utf_8_costs_no_game(home, reopen):
    copy_the_sample(home)
    edit(home / HISTORY, b"Al, Jr", b"Al, \xffr")
    spoil(home / HISTORY, "header zeroed")
    assert len(list(reopen()[0].history.all_games())) == GAMES_IN_THE_SAMPLE


def test_a_window_that_saw_the_damage_late_leaves_the_healed_file_be(path, reopen, monkeypatch):
    spoil(path, "junk")
    (late, problems), lock = reopen(), history_file.locked

    def let_another_window_be_first(*arguments):
        monkeypatch.setattr(history_file, "locked", lock)
        play_and_be_killed(1000)
        return lock(*arguments)

    monkeypatch.setattr(history_file, "locked", let_another_window_be_first)
    assert (len(contents(late)["games"]), problems) == (GAMES_IN_THE_SAMPLE + 1, [])


def test_damage_that_cannot_be_repaired_now_is_told_and_the_game_waits(path, home, reopen):
    damaged = spoil(path, "name changed")
    with held_open(path), closing(Store()) as store:
        record_win(store, 1000)
    assert watched(store) == [(StorageProblem.HISTORY_NOT_REPAIRED, IoFailure.HELD)]
    assert (path.read_bytes(), list(home.glob("*.damaged-*"))) == (damaged, [])
    assert len(contents(reopen()[0])["games"]) == GAMES_IN_THE_SAMPLE + 1


@needs_permissions
def test_nor_is_it_taken_for_an_empty_history(path, home):
    spoil(path, "emptied")
    home.chmod(0o555)
    done = run_bound("history", "--json")
    assert (done.returncode, done.stdout, "cannot be repaired now" in done.stderr) == (2, "", True)


@pytest.mark.slow
def test_each_command_that_changes_the_history_leaves_a_backup_and_no_other(home):
    for games in range(1, backups.KEPT + 2):
        qtmines(*ONE_CLICK_GAME, typed="1 1\n")
        assert games_in(backups_in(home)[-1]) == games
    kept = backups_in(home)
    qtmines("history")
    assert (backups_in(home), list(map(games_in, kept))) == (kept, [2, 3, 4, 5])


@pytest.mark.slow
def test_so_does_an_import(home, tmp_path, store):
    pytest.importorskip("ms_toollib")
    paths = import_wins(store, tmp_path / "in", "Ann", [1000, 2000])
    assert backups_in(home) == []  # the window's clock may be running
    shutil.rmtree(home)
    assert qtmines_json("import", *paths)["added"] == games_in(*backups_in(home)) == 2


def test_a_large_history_is_backed_up_daily(path, home, large):
    def play():
        with closing(Store()) as store:
            record_win(store, 1000)
        return len(backups_in(home))

    assert play() == 1
    os.utime(*backups_in(home), (time.time() - 86_500,) * 2)
    assert (play(), play()) == (2, 2)


def test_a_history_that_has_just_grown_large_is_backed_up_at_once(path, home, monkeypatch):
    monkeypatch.setattr(backups, "LARGE", path.stat().st_size + 1)
    with closing(Store()) as store:
        add_wins(store, range(100))
    assert games_in(backups_in(home)[-1]) == GAMES_IN_THE_SAMPLE + 100


def test_damage_that_a_large_history_s_backup_finds_is_healed_at_the_next_start(
    path, home, large, reopen
):
    os.utime(*backups_in(home), (0, 0))
    spoil(path, "lesson changed")
    with closing(Store()) as store:
        record_win(store, 1000)
    store, problems = reopen()
    assert (store.training.lessons()["chords"].step, problems) == (
        3,
        [StorageProblem.HISTORY_DAMAGED],
    )


def test_a_large_history_that_is_cut_is_healed_at_once(path, large, reopen):
    spoil(path, "cut by a byte")
    store, problems = reopen()
    assert (bool(store.history.kinds()), problems) == (True, [StorageProblem.HISTORY_DAMAGED])


def test_a_backup_that_finds_no_room_is_told_and_the_older_ones_stay(path, home, store):
    record_win(store, 1000)
    store.wait_for_history()
    kept = backups_in(home)
    with full_disk():
        store.close()
    assert (backups_in(home), watched(store)[0][0]) == (kept, StorageProblem.CANNOT_BACK_UP)
    contents_now()
    assert games_in(backups_in(home)[-1]) == GAMES_IN_THE_SAMPLE + 1


def damage_at_random(data, rng):
    at = rng.randrange(len(data))
    block = at // PAGE * PAGE
    changed = data[:at] + bytes([data[at] ^ rng.randrange(1, 256)]) + data[at + 1 :]
    ways = {
        "a changed byte": changed,
        "a flipped bit": data[:at] + bytes([data[at] ^ 1 << rng.randrange(8)]) + data[at + 1 :],
        "a zeroed block": data[:block] + bytes(PAGE) + data[block + PAGE :],
        "a sector of noise": (data[:at] + rng.randbytes(512) + data[at + 512 :])[: len(data)],
        "a cut": data[: rng.choice([at, at, at, len(data) - 1, 0])],
    }
    return rng.choice(list(ways.items()))


@pytest.mark.slow
@pytest.mark.parametrize("newer", [0, 16])
def test_seeded_damages(pytestconfig, fast_home, newer):
    """On 516 games. The `newer` ones were played in a window that was then killed."""
    home = fast_home
    copy_the_sample(home)
    with closing(Store()) as store:
        add_wins(store, range(504 - newer))
    backed_up = {game["game_id"] for game in contents_now()["games"]}
    add_wins(store := Store(), range(504 - newer, 504))
    before, whole = contents(store), (home / HISTORY).read_bytes()
    damages, counts = pytestconfig.getoption("damages"), Counter()
    rng = Random(f"{newer} of {damages}")
    games = {game["game_id"]: game for game in before["games"]}
    replays = {row["game_id"]: row["data"] for row in before["recordings"]}
    for number in range(damages):
        way, damaged = damage_at_random(whole, rng)
        (home / HISTORY).write_bytes(damaged)
        told = notices_of(store := Store())
        after, case = contents(store), (number, way)
        assert [notice.problem for notice in told] in ([], [StorageProblem.HISTORY_DAMAGED]), case
        assert after == before or (newer and told and not told[0].recovery.is_whole), case
        assert all(game == games[game["game_id"]] for game in after["games"]), case
        assert all(row["data"] in (b"", replays[row["game_id"]]) for row in after["recordings"]), (
            case
        )
        lost = games.keys() - {game["game_id"] for game in after["games"]}
        assert lost.isdisjoint(backed_up), case
        counts["healed" if told else "harmless"] += 1
        counts[f"newer games lost to {way}"] += len(lost)
        counts["newer replays lost"] += sum(not row["data"] for row in after["recordings"])
        counts["damages that cost a game"] += bool(lost)
        for aside in home.glob("*.damaged-*"):
            aside.unlink()
    assert counts["healed"], "nothing was damaged"
    print(dict(sorted(counts.items())))

import errno
import os
import sys
from dataclasses import replace
from datetime import date
from random import Random

import pytest

from qtmines.engine.game import Rules
from qtmines.engine.kinds import Kind
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.recordings import encode_recording
from qtmines.play.modes import MODES, GameSetup
from qtmines.play.recording import InputEvent, InputLog, Practice
from qtmines.play.runner import GameRunner
from qtmines.play.session import Session
from qtmines.storage import saved_game
from qtmines.storage.files import locked
from qtmines.storage.notices import StorageProblem
from qtmines.text.notices import explain_notice
from tests.games import SMALL, open_cells, session_on, won_in
from tests.storage.support import (
    held_from_everyone,
    held_open,
    needs_permissions,
    run_bound,
    watched,
)


@pytest.fixture
def snapshot():
    return open_cells(session_on(), (4, 0)).snapshot()


@pytest.fixture
def save(store, snapshot, home):
    store.saved_game.save(snapshot)
    store.saved_game.close()
    (path,) = (home / "saved").glob("*.qtmr")
    return path


def test_a_saved_game_goes_to_one_window_only(save, snapshot, reopen):
    first, second = reopen()[0].saved_game, reopen()[0].saved_game
    assert (first.claim(), second.claim()) == (snapshot, None)
    first.close()
    assert second.claim() == snapshot


def test_a_discard_overtakes_a_save_under_way(store, snapshot, reopen, home):
    for _ in range(20):
        store.saved_game.save(snapshot)
        store.saved_game.discard()
    store.saved_game.close()
    assert reopen()[0].saved_game.claim() is None
    assert list(home.glob("saved/*")) == []


@pytest.mark.parametrize(
    "spoil", [lambda d: b"", lambda d: d[:-1], lambda d: d[:40] + bytes([d[40] ^ 1]) + d[41:]]
)
def test_a_damaged_save_is_set_aside_and_told_once(save, reopen, spoil):
    save.write_bytes(damaged := spoil(save.read_bytes()))
    for expected in ([StorageProblem.SAVED_GAME_DAMAGED], []):
        store, problems = reopen()
        assert (store.saved_game.claim(), problems) == (None, expected)
    assert [path.read_bytes() for path in save.parent.iterdir()] == [damaged]


def test_a_newer_save_is_left_untouched(save, reopen):
    save.write_bytes(b"QTMR\x63 who knows")
    store, problems = reopen()
    assert (store.saved_game.claim(), problems) == (None, [StorageProblem.FROM_NEWER_VERSION])
    assert save.read_bytes() == b"QTMR\x63 who knows"


@pytest.mark.parametrize("hold", [held_open, held_from_everyone])
def test_a_finished_game_whose_save_is_held_never_resumes(save, reopen, hold):
    slot = reopen()[0].saved_game
    slot.claim()
    with hold(save):
        slot.discard()
        slot.close()
        assert (save.exists(), reopen()[0].saved_game.claim()) == (True, None)
    store, problems = reopen()
    assert (store.saved_game.claim(), problems, list(save.parent.glob("*"))) == (None, [], [])


@needs_permissions
def test_nor_one_whose_folder_turned_read_only_just_before_a_kill(save, reopen):
    whole = save.read_bytes()
    code = (
        "import os; from qtmines.storage.store import Store\n"
        "store = Store(); assert store.saved_game.claim()\n"
        "for path in (*store.folder.glob('saved/*'), store.folder / 'saved'): path.chmod(0o555)\n"
        "store.saved_game.discard(); os._exit(0)"
    )
    assert run_bound("-c", code, program=[sys.executable]).returncode == 0
    assert save.read_bytes() == whole
    for path in (save.parent, *save.parent.iterdir()):
        path.chmod(0o755)
    assert (reopen()[0].saved_game.claim(), list(save.parent.iterdir())) == (None, [])


@pytest.mark.parametrize("hold", [held_open, held_from_everyone])
@pytest.mark.parametrize("practice", [(), (Practice.HINT,)])
def test_a_game_whose_save_is_held_goes_on_in_another_file(save, snapshot, reopen, hold, practice):
    later = replace(snapshot, elapsed_ms=9000, practice=practice)
    store, problems = reopen()
    store.saved_game.claim()
    with hold(save):
        store.saved_game.save(later)
        store.close()
    assert ([reopen()[0].saved_game.claim() for _ in "12"], problems) == ([later, None], [])


def test_a_helped_game_is_not_left_ranked_when_its_next_save_fails(
    save, snapshot, reopen, monkeypatch
):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(saved_game, "replace_file", fail)
    store, problems = reopen()
    store.saved_game.claim()
    store.saved_game.save(replace(snapshot, practice=(Practice.HINT,)))
    store.close()
    assert (reopen()[0].saved_game.claim(), problems) == (None, [StorageProblem.CANNOT_SAVE])


def test_what_dead_windows_left_is_tidied_away_but_not_a_live_ones_lock(save, snapshot, reopen):
    reopen()[0].saved_game.claim()
    (resumable := save.with_name("killed.qtmr")).write_bytes(save.read_bytes())
    for name in ("killed.lock", "killed.qtmr.aBcDeF", "over.lock"):
        save.with_name(name).touch()
    reopen()[0].close()
    assert set(save.parent.iterdir()) == {save, save.with_suffix(".lock"), resumable}
    assert [reopen()[0].saved_game.claim() for _ in "12"] == [snapshot, None]


@pytest.mark.parametrize(
    ("event", "most"),
    [(InputEvent.POINT, saved_game.MOST_INPUTS), (InputEvent.CANCEL, saved_game.MOST_ACTIONS)],
)
def test_a_save_at_its_limit_resumes_and_one_past_it_is_set_aside(
    save, snapshot, reopen, event, most
):
    def write(count):
        steps = snapshot.inputs.to_bytes()
        planes = [
            steps[at : at + len(snapshot.inputs)]
            for at in range(0, len(steps), len(snapshot.inputs))
        ]
        more = count - len(snapshot.inputs)
        fills = [bytes([event]) * more] + [bytes(more)] * (len(planes) - 1)
        inputs = InputLog.from_bytes(b"".join(map(bytes.__add__, planes, fills)))
        save.write_bytes(encode_recording(replace(snapshot, inputs=inputs)))

    write(most)
    slot = reopen()[0].saved_game
    assert len(slot.claim().inputs) == most
    slot.close()
    write(most + 1)
    store = reopen()[0]
    told = watched(store, explain_notice)
    assert (store.saved_game.claim(), save.exists()) == (None, False)
    assert f" {most:,} " in told[0]
    assert len(list(save.parent.glob("*.too-long-*"))) == 1


def test_the_latest_of_several_saves_resumes_first(reopen, home):
    first_clicks, folder = [(0, 1), (4, 0), (1, 2)], home / "saved"
    for cell, age_s in zip(first_clicks, (200, 100, 300), strict=True):
        before, saved = set(folder.glob("*.qtmr")), reopen()[0].saved_game
        saved.save(open_cells(session_on(), cell).snapshot())
        saved.close()
        (path,) = set(folder.glob("*.qtmr")) - before
        os.utime(path, (10**9 - age_s,) * 2)
    resumed = [GameRunner.through(reopen()[0].saved_game.claim()).first_cell for _ in first_clicks]
    assert resumed == [(4, 0), (0, 1), (1, 2)]


def test_a_save_that_is_taken_or_damaged_hides_no_older_one(save, snapshot, reopen):
    os.utime(save, (10**9, 10**9))
    save.with_name("damaged.qtmr").write_bytes(b"junk")
    save.with_name("taken.qtmr").write_bytes(save.read_bytes())
    with locked(save.with_name("taken.lock"), 0):
        store, problems = reopen()
        assert (store.saved_game.claim(), problems) == (
            snapshot,
            [StorageProblem.SAVED_GAME_DAMAGED],
        )


@pytest.mark.parametrize("session", [session_on, lambda: won_in(1000)])
def test_a_save_of_a_game_that_is_not_under_way_does_not_resume(save, reopen, session):
    save.write_bytes(encode_recording(session().snapshot()))
    store, problems = reopen()
    assert (store.saved_game.claim(), problems) == (None, [StorageProblem.SAVED_GAME_DAMAGED])


def test_a_scanner_s_glance_at_the_draft_costs_no_save(store, snapshot, reopen, monkeypatch):
    refusals, replace_file = [TimeoutError(), TimeoutError()], saved_game.replace_file

    def replace_at_the_third_try(path, data):
        if refusals:
            raise refusals.pop()
        replace_file(path, data)

    monkeypatch.setattr(saved_game, "replace_file", replace_at_the_third_try)
    store.saved_game.save(snapshot)
    store.saved_game.close()
    assert (watched(store), reopen()[0].saved_game.claim()) == ([], snapshot)


def test_a_resumed_game_is_saved_over_its_own_file(save, reopen):
    saved, later = reopen()[0].saved_game, open_cells(session_on(), (4, 0), (0, 1)).snapshot()
    saved.claim()
    saved.save(later)
    saved.close()
    assert (list(save.parent.iterdir()), reopen()[0].saved_game.claim()) == ([save], later)


def test_a_discard_overtakes_a_save_that_is_about_to_be_put_in_place(
    store, snapshot, reopen, monkeypatch
):
    write, claimed = saved_game.replace_file, []

    def write_and_be_overtaken(path, data):
        store.saved_game.discard()
        write(path, data)
        claimed.append(reopen()[0].saved_game.claim())

    monkeypatch.setattr(saved_game, "replace_file", write_and_be_overtaken)
    store.saved_game.save(snapshot)
    store.saved_game.close()
    assert (claimed, reopen()[0].saved_game.claim()) == ([None], None)


def test_a_disk_that_has_no_locks_still_saves(store, snapshot, reopen, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr("filelock.lock_descriptor", refuse)
    store.saved_game.save(snapshot)
    store.saved_game.close()
    assert reopen()[0].saved_game.claim() == snapshot


@pytest.mark.parametrize("mode", [mode for mode in MODES.values() if mode.is_saved])
def test_a_game_comes_back_in_its_own_mode(store, reopen, mode):
    setup = GameSetup(Kind(SMALL.size), mode, layout=SMALL, first=(4, 0), day=date(2027, 1, 2))
    store.saved_game.save(Session.set_up(setup, Rules(), Random()).snapshot())
    store.saved_game.close()
    back = Session.resumed(reopen()[0].saved_game.claim())
    assert (back.mode, back.is_ranked, back.day) == (mode, mode.ranks, setup.day)


def test_no_other_window_takes_the_game_of_one_that_is_open(store, snapshot, reopen, home):
    store.saved_game.save(snapshot)
    store.saved_game.wait_for_writes()
    assert len(list(home.glob("saved/*.qtmr"))) == 1
    assert reopen()[0].saved_game.claim() is None


@pytest.mark.parametrize(
    ("error", "told"), [(PermissionError, [StorageProblem.CANNOT_READ]), (FileNotFoundError, [])]
)
def test_a_save_that_cannot_be_read_stays_and_is_told_unless_it_has_just_gone(
    save, reopen, monkeypatch, error, told
):
    def refuse(_path):
        raise Refusal(Cause.CANNOT_READ, error=error())

    monkeypatch.setattr(saved_game, "read_file", refuse)
    store, problems = reopen()
    assert (store.saved_game.claim(), problems, save.exists()) == (None, told, True)

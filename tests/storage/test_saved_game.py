import pytest

from qtmines.storage.notices import Trouble
from tests.games import open_cells, session_on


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
    for expected in ([Trouble.SAVED_GAME_DAMAGED], []):
        store, troubles = reopen()
        assert (store.saved_game.claim(), troubles) == (None, expected)
    assert [path.read_bytes() for path in save.parent.iterdir()] == [damaged]


def test_a_newer_save_is_left_untouched(save, reopen):
    save.write_bytes(b"QTMR\x02 who knows")
    store, troubles = reopen()
    assert (store.saved_game.claim(), troubles) == (None, [Trouble.FROM_NEWER_VERSION])
    assert save.read_bytes() == b"QTMR\x02 who knows"

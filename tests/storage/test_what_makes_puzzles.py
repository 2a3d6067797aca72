"""Old imports, and what earlier releases took for mistakes, make no puzzles."""

from dataclasses import replace
from datetime import datetime

import pytest

from qtmines.formats.replays.evf import write_evf
from qtmines.storage.history import GameFilter
from qtmines.storage.importing import import_replays
from qtmines.storage.mistakes import row_of_mistake
from qtmines.training.study import study_game
from tests.careers import LONG_AGO_MS
from tests.games import record
from tests.losses import LOSSES, lost_game, study_everything
from tests.planted_games import OPEN, timed_clicks
from tests.play.test_tactics import FIELD

NOW = datetime.now().astimezone()
MISTAKES = [loss for loss in LOSSES if loss["cause"] == "known-mine"]


def due(store):
    return [mistake.layout.to_rows() for mistake in store.training.mistakes.due(NOW)]


@pytest.mark.slow
def test_only_the_newest_20_imported_games_make_puzzles_and_none_is_deleted(store, tmp_path):
    def import_games(*games):
        paths = [tmp_path / f"{day}.evf" for day, _, _ in games]
        for path, (day, player, session) in zip(paths, games, strict=True):
            dated = {"player": player, "started_at_ms": LONG_AGO_MS + day * 10**8}
            path.write_bytes(write_evf(replace(session.snapshot(), **dated)))
        assert sum(step.added for step in import_replays(paths, store.folder, "Ann")) == len(games)
        study_everything(store)

    lost = [lost_game(loss) for loss in MISTAKES[:5]]
    layouts = [each.game.layout.to_rows() for each in lost]
    steady = timed_clicks(["...", "...", "..*"], (0, OPEN, 1, 1), (300, OPEN, 0, 0))
    wins = [(day, "Ann", steady) for day in range(10, 30)]
    losses = zip((3, 1, 4, 2, 9), ["Ann"] * 4 + ["Bob"], lost, strict=True)
    import_games(*losses, *wins[:18])
    assert due(store) == [layouts[2], layouts[0]]
    learning = store.training.mistakes.due(NOW)[1].mistake_id
    store.training.mistakes.answered(learning, right=False, now=datetime(2020, 1, 1))
    import_games(*wins[18:])
    assert [len(due(store)), store.training.mistakes.due(NOW)[0].mistake_id] == [1, learning]
    assert store.history.rows("SELECT count(*) FROM mistakes", ()) == [(2,)]


@pytest.mark.parametrize(
    ("guess", "was_answered", "puzzles"),
    [((1, 7), False, 0), ((1, 7), True, 1), ((1, 4), False, 1)],
)
def test_an_old_study_is_made_again_and_loses_only_untried_far_guesses(
    store, guess, was_answered, puzzles
):
    def game_with(cell):
        return timed_clicks(FIELD, (0, OPEN, 0, 0), (4000, OPEN, *cell))

    session = game_with(guess)
    game_id = record(store, session).game_id
    store.wait_for_history()
    # As 1.1.0 wrote it, with no edition. Both guesses were made in the same position.
    (mistake,) = study_game(game_with((1, 4)).snapshot()).mistakes
    old = {"cause": None, "cleared": 0.1, "topics": '{"chain": [1, 4, 700]}'}
    store.history_file.write(
        {"do": "study", "game_id": game_id, "mistakes": [row_of_mistake(mistake)], **old}
    )
    if was_answered:
        store.training.mistakes.answered(1, right=False, now=datetime(2020, 1, 1))
    assert (len(due(store)), study_everything(store), study_everything(store)) == (1, 1, 0)
    assert len(due(store)) == puzzles
    missed = store.training.studies.losses(GameFilter(session.kind)).missed
    assert sum(missed.values()) == (guess == (1, 4))


def test_a_real_mistake_takes_the_place_of_a_false_one(store):
    session = lost_game(MISTAKES[0])
    game_id = record(store, session).game_id
    store.wait_for_history()
    (real,) = study_game(session.snapshot()).mistakes
    false = real._replace(view=tuple("U" * len(row) for row in real.view))
    old = {"cause": None, "cleared": 0.1, "topics": "{}", "mistakes": [row_of_mistake(false)]}
    store.history_file.write({"do": "study", "game_id": game_id, **old})
    study_everything(store)
    assert [mistake.view for mistake in store.training.mistakes.due(NOW)] == [real.view]

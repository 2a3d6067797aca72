"""Old imports, and what earlier releases took for mistakes, make no puzzles."""

from dataclasses import replace
from datetime import datetime

import pytest

from qtmines.formats.replays.evf import write_evf
from qtmines.storage import changes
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
def test_only_the_newest_imported_games_make_puzzles(store, tmp_path, monkeypatch):
    monkeypatch.setattr(changes, "RECENT_IMPORTED_GAMES", 2)
    paths = [tmp_path / f"{number}.evf" for number in range(5)]
    for path, loss, day in zip(paths, MISTAKES, (3, 1, 4, 2, 9), strict=False):
        dated = {"player": "Bob" if day == 9 else "Ann", "started_at_ms": LONG_AGO_MS + day * 10**8}
        path.write_bytes(write_evf(replace(lost_game(loss).snapshot(), **dated)))
    assert sum(step.added for step in import_replays(paths, store.folder, "Ann")) == 5
    assert study_everything(store) == 4
    assert due(store) == [lost_game(MISTAKES[n]).game.layout.to_rows() for n in (2, 0)]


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

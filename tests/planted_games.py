"""Games whose pauses and wasted clicks are known, since they were put there."""

from datetime import datetime, timedelta
from math import dist
from random import Random
from typing import NamedTuple

from qtmines.engine.game import Action, Move, Rules
from qtmines.engine.kinds import LEVELS, Kind, Start
from qtmines.engine.layout import Layout
from qtmines.play.modes import GameSetup
from qtmines.play.session import Session
from qtmines.solver import Position, analyze
from qtmines.solver.dealing import deal
from qtmines.storage.hero_entry import new_game_id
from qtmines.storage.past_game import PastGame, addition
from qtmines.training.habits import time_stored_game
from qtmines.training.timing import Habit, Part
from tests.games import FakeTime, loaded

OPEN, MARK, CHORD = Action.OPEN, Action.MARK, Action.CHORD
PLANTED_KIND = Kind(LEVELS["beginner"], Start.NO_GUESS)
USUAL_GAPS_MS = range(170, 231)


class Planted(NamedTuple):
    session: Session
    parts: dict
    """What each part must be, but for the usual gap's error in each pause."""
    pauses: list
    """(time_ms, length_ms, cell) of each, the longest first."""
    waste: dict
    """The milliseconds of each habit."""


def timed_clicks(rows, *clicks, rules=None):
    """Each click is (gap_ms, action, row, column)."""
    time = FakeTime()
    session = loaded(Layout.from_rows(rows), rules, now=time)
    for gap_ms, action, row, column in clicks:
        time.now += gap_ms
        session.play(Move(action, (row, column)))
    return session


def planted_game(seed, pauses_ms=(), waste=(), level="expert"):
    """A ranked win by a steady player, who chords where one flag lets it open two cells.

    `waste` has a habit for each click to waste.
    """
    rng, time, size = Random(seed), FakeTime(), LEVELS[level]
    kind = Kind(size, Start.NO_GUESS)
    session = Session.set_up(GameSetup(kind), Rules(question_marks=False), rng, time)
    first = size.rows // 2, size.columns // 2
    session.play(Move(OPEN, first))
    session.dealt(deal(kind, first, rng))
    useful = list(_useful_moves(session.game.layout, first))
    places = rng.sample(range(1, len(useful)), len(pauses_ms) + len(waste))
    pause_at = dict(zip(places, pauses_ms, strict=False))
    waste_at = dict(zip(places[len(pauses_ms) :], waste, strict=True))
    planted = Planted(session, dict.fromkeys(Part, 0), [], dict.fromkeys(waste, 0))

    def click(move, part, habit=None):
        time.now += (gap_ms := rng.choice(USUAL_GAPS_MS))
        planted.parts[part] += gap_ms
        if habit:
            planted.waste[habit] += gap_ms
        session.play(move)

    for place, move in enumerate(useful):
        for wasted in _wasted_moves(session.game, waste_at.get(place), first):
            click(wasted, Part.WASTED, waste_at[place])
        time.now += (pause_ms := pause_at.get(place, 0))
        click(move, {OPEN: Part.OPENING, MARK: Part.FLAGGING, CHORD: Part.CHORDING}[move.action])
        if pause_ms:
            planted.parts[Part.PAUSES] += pause_ms
            planted.pauses.append((session.clock.read(), pause_ms, move.cell))
    planted.pauses.sort(key=lambda pause: -pause[1])
    return planted


def _wasted_moves(game, habit, first):
    if habit is Habit.UNUSED_FLAGS:  # on, and off again
        return [Move(MARK, next(c for c in game.symbols if game.symbols[c] == "U"))] * 2
    return [Move(CHORD if habit is Habit.EMPTY_CHORDS else OPEN, first)] if habit else []


def _useful_moves(layout, first):
    rehearsal = loaded(layout)
    game, at = rehearsal.game, first
    rehearsal.play(Move(OPEN, first))
    while not game.status.is_over:
        found = analyze(Position.from_rows(game.view(), layout.size.mines))
        at = min(sorted(found.safe), key=lambda cell, last=at: dist(cell, last))
        moves = [Move(OPEN, at)]
        for number in filter(game.is_open, game.around[at]):
            covered = {cell for cell in game.around[number] if game.symbols[cell] == "U"}
            mines = covered & layout.mines
            if len(mines) == 1 and mines <= found.mines and len(covered) > 2:
                moves = [Move(MARK, *mines), Move(CHORD, number)]
        for move in moves:
            rehearsal.play(move)
            yield move


def add_planted(store, days_ago=0, player=None, **planting):
    """A Beginner win in the history, on the same board each time. With a player, it is imported."""
    session = planted_game(1, level="beginner", **planting).session
    date = datetime.now().astimezone() - timedelta(days_ago)
    change = addition(
        PastGame(new_game_id(), date, player or "", session.summary()), session.snapshot()
    )
    change["row"]["import_id"] = player and 1
    store.history_file.write(change)
    return session


def time_everything(store, *sets):
    games = store.timings.untimed(sets, 1000)
    for game in games:
        assert store.timings.add(game.game_id, time_stored_game(game.recording))

from dataclasses import replace
from datetime import datetime

import pytest

from qtmines.engine.gestures import Clicks
from qtmines.engine.kinds import LEVELS, Guessing, Kind, Logic, Size, Start
from qtmines.formats.replays.evf import write_evf
from qtmines.play.figures import GameOutcome
from qtmines.play.modes import GameSetup
from qtmines.play.recording import Practice
from qtmines.storage.goals import read_path
from qtmines.storage.hero_entry import HeroEntry, new_game_id
from qtmines.storage.importing import import_replays
from qtmines.text.goals import step_detail, why_it_missed
from qtmines.training.course import course
from qtmines.training.goals import GOALS, SolvePuzzles, TakeLesson, WinGame
from qtmines.training.rating import Rating
from qtmines.training.topics import Topic
from tests.careers import add_game
from tests.games import record
from tests.path_players import play_through

BEGINNER, INTERMEDIATE, EXPERT = (Kind(LEVELS[n]) for n in ("beginner", "intermediate", "expert"))
GOAL = {goal.id: goal for goal in GOALS}


def done(store, **options):
    store.wait_for_history()
    return {goal.id for goal in read_path(store, **options).done}


def progress(store, goal_id):
    return next(each for each in read_path(store).goals if each.goal.id == goal_id)


def study_for(store, step):
    if isinstance(step, TakeLesson):
        store.training.finish_lesson(step.lesson_id)
    elif isinstance(step, SolvePuzzles):
        for _ in range(step.needed):
            store.training.rate(step.topic, True, Rating())


def win(store, step, *practice, **how):
    session = play_through(step.setup(), **how)
    for why in practice:
        session.make_practice(why)
    return record(store, session)


def add_wins(store, kind, seconds, games=1):
    for _ in range(games):
        add_game(store, seconds * 1000, kind=kind, bbbv=100, clicks=200)


def test_the_ids_are_those_that_scripts_rely_on():
    assert " ".join(goal.id for goal in GOALS) == (
        "first-lesson first-win chords one-number one-one one-two one-two-one reduction "
        "intermediate chain mine-count no-guess-expert safest-guess guessing expert saving-clicks "
        "intermediate-90s expert-200s intermediate-45s expert-100s expert-70s expert-75-percent "
        "expert-50s expert-100-percent"
    )


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_next_alone_leads_through_every_lesson_and_each_game_counts_at_the_first_try(store, seed):
    taken, known = [], {Topic.ONE_NUMBER}
    while (ahead := read_path(store).next).goal.id != "intermediate-90s":
        step = ahead.step
        assert step not in taken
        taken.append(step)
        study_for(store, step)
        if isinstance(step, TakeLesson):
            known.add(step.lesson.topic)
        elif isinstance(step, WinGame):
            assert win(store, step, seed=seed, known=known, chords=step.needs_chords).summary.won
            store.wait_for_history()
    assert [step.lesson for step in taken if isinstance(step, TakeLesson)] == list(course())
    assert {step for goal in GOALS[:15] for step in goal.steps} <= set(taken)


@pytest.mark.parametrize(
    ("kind", "seconds", "games", "ahead"),
    [
        (BEGINNER, 30, 1, "chords"),
        (Kind(LEVELS["beginner-8x8"]), 30, 1, "chords"),
        (Kind(Size(24, 30, 719)), 0, 1, "first-lesson"),
        (Kind(INTERMEDIATE.size, Start.NO_GUESS, Logic.SIMPLE), 300, 1, "chords"),
        (INTERMEDIATE, 300, 1, "one-one"),
        (INTERMEDIATE, 300, 5, "chain"),
        (EXPERT.changed(Start.NO_GUESS), 300, 1, "chain"),
        (EXPERT, 300, 1, "saving-clicks"),
        (Kind(LEVELS["evil"]), 30, 5, "intermediate-90s"),
        (EXPERT.changed(Guessing.STRICT), 200, 5, "intermediate-90s"),
        (EXPERT, 150, 5, "intermediate-45s"),
        (EXPERT, 100, 5, "expert-100s"),
        (EXPERT, 99, 5, "expert-70s"),
        (EXPERT, 45, 5, "expert-75-percent"),
    ],
)
def test_a_player_starts_where_they_stand(store, kind, seconds, games, ahead):
    add_wins(store, kind, seconds, games)
    assert read_path(store).next.goal.id == ahead


def test_a_lost_or_abandoned_game_reaches_nothing(store):
    for outcome in (GameOutcome.LOST, GameOutcome.ABANDONED):
        add_game(store, 1000, kind=EXPERT, outcome=outcome)
    assert done(store) == set()


def test_a_hero_board_with_no_history_counts(store):
    now = datetime.now().astimezone()
    store.heroes.merge(
        HeroEntry(new_game_id(), EXPERT, "Ann", 88_400 + n, 150, now) for n in range(5)
    )
    ahead = read_path(store).next
    assert (ahead.goal.id, step_detail(ahead)) == ("expert-70s", "Your best so far: 88.4 s")


def test_a_mark_is_dealt_in_the_kind_that_the_player_has_won_most(store):
    add_wins(store, EXPERT, 300, 2)
    add_wins(store, EXPERT.changed(Start.OPENING), 300)
    assert progress(store, "expert-200s").step.kind == EXPERT
    assert progress(store, "intermediate-90s").step.kind.guessing is Guessing.FORGIVING


def test_imported_games_count_only_while_they_are_claimed(store, tmp_path):
    recording = play_through(GameSetup(EXPERT.changed(Start.NO_GUESS))).snapshot()
    (path := tmp_path / "win.evf").write_bytes(write_evf(replace(recording, player="Bob")))
    list(import_replays([path], store.folder, "Ann"))
    assert done(store) == set()
    store.imports.claim("Bob", is_mine=True)
    assert "no-guess-expert" in done(store)
    store.imports.claim("Bob", is_mine=False)
    assert done(store) == set()


@pytest.mark.parametrize("why", Practice)
def test_the_first_win_may_have_help_but_must_be_the_players_own(store, why):
    (step,) = GOAL["first-win"].steps
    game = win(store, step, why)
    is_help = why.value in ("hint", "probabilities", "analysed", "copied")
    assert ("first-win" in done(store)) == is_help
    assert bool(why_it_missed(step, game)) != is_help


@pytest.mark.parametrize("why", [Practice.HINT, Practice.SOLVER, Practice.RETRY, Practice.UNDO])
def test_no_practice_game_wins_expert_and_the_player_is_told(store, why):
    (step,) = GOAL["expert"].steps
    game = win(store, step, why)
    assert game.summary.won
    assert not done(store) & {"intermediate", "no-guess-expert", "expert"}
    assert ("hints" if why is Practice.HINT else "practice") in why_it_missed(step, game)


@pytest.mark.parametrize("practice", [(), (Practice.HINT,)])
def test_the_chords_goal_needs_a_chord(store, practice):
    lesson, step = GOAL["chords"].steps
    study_for(store, lesson)
    assert why_it_missed(step, win(store, step, *practice)).startswith("The goal needs a chord")
    add_game(store, 9000, kind=BEGINNER, clicks=Clicks(9, 0, 1), no_flags=True)  # a double click
    assert "chords" not in done(store)
    assert why_it_missed(step, win(store, step, *practice, chords=True)) == ""
    assert "chords" in done(store)


def test_a_pattern_is_met_only_on_a_board_that_needs_it(store):
    lesson, puzzles, game = GOAL["one-two"].steps
    study_for(store, lesson)
    for is_right in (True, False):
        store.training.rate(puzzles.topic, is_right, Rating())
    assert (
        step_detail(progress(store, "one-two")) == "✓ Lesson  ›  Puzzles (1 of 3)  ›  A real game"
    )
    study_for(store, puzzles)
    win(store, GOAL["one-one"].steps[-1])
    assert "one-two" not in done(store)
    win(store, game, Practice.HINT)
    assert "one-two" in done(store)


@pytest.mark.parametrize("practice", [(), (Practice.HINT,)])
def test_the_path_can_be_read_as_it_was_before_a_game(store, practice):
    game = win(store, GOAL["first-win"].steps[0], *practice)
    assert done(store) == {"first-lesson", "first-win"}
    assert done(store, without=game.game_id) == set()


def test_a_reset_takes_lessons_and_puzzles_but_no_win_and_its_undo_brings_them_back(store):
    add_wins(store, INTERMEDIATE, 300)
    by_wins = done(store)
    for step in GOAL["safest-guess"].steps:
        study_for(store, step)
    store.training.reset()
    assert done(store) == by_wins
    store.history.bring_back(store.history.deletions()[0].number)
    assert done(store) == by_wins | {"safest-guess"}

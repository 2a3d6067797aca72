"""The forgiving and the strict rule, beside a referee that tries every layout."""

from collections import Counter
from random import Random

import pytest

from qtmines.engine.board import OPENABLE, Symbol
from qtmines.engine.game import Action, Move, Rules, Status
from qtmines.engine.kinds import Guessing, Kind, Size
from qtmines.engine.layout import Layout
from qtmines.play.modes import practice_on
from qtmines.play.recording import Practice
from qtmines.play.review import judge_loss
from qtmines.play.runner import GameRunner
from qtmines.play.session import Session
from qtmines.play.verdicts import Verdict
from tests.games import new_session
from tests.solver.perfect_play import smallest_sealed_groups, uncertain_cells, wins_by_cell
from tests.solver.support import scattered

FAIR = (Guessing.FORGIVING, Guessing.STRICT)
OWN_FAULT = (Verdict.KNOWN_MINE, Verdict.NEEDLESS_GUESS)
each_rule = pytest.mark.parametrize("rule", FAIR, ids=lambda rule: rule.value)


def session_at(layout, view, rule, seed=0):
    setup = practice_on(Kind(layout.size, guessing=rule), layout, Practice.LOADED, tuple(view))
    return Session.set_up(setup, Rules(), Random(seed))


def plain_judgement(table, layouts, cell):
    if len(mined := {cell in mines for mines in layouts}) == 1:
        return "mine" if True in mined else "safe"
    if set(table.covered) == frozenset.union(*layouts):
        return "forced"
    if group := smallest_sealed_groups(table, layouts).get(cell):
        wins = wins_by_cell(table, [m for m in layouts if m - group == layouts[0] - group])
        if wins[cell] == max(map(wins.get, group)):
            return "coin flip"
    return "needless"


def plain_ruling(table, rule, targets):
    """Returns the layouts that the move may meet, and how its cells were judged."""
    layouts, now = table.fitting_layouts(), table.layout.mines
    judged = {cell: plain_judgement(table, layouts, cell) for cell in targets}
    forced = {cell for cell in targets if judged[cell] in ("forced", "coin flip")}
    needless = {cell for cell in targets if judged[cell] == "needless"}
    if rule is Guessing.FORGIVING:
        layouts = [mines for mines in layouts if mines & needless == now & needless]
    elif needless and "mine" not in judged.values():
        layouts = [mines for mines in layouts if mines & needless]
    layouts = [mines for mines in layouts if not mines & forced] or layouts
    return [now] if now in layouts else layouts, frozenset(judged.values())


def random_moves(seeds):
    """Yields late positions on small boards, each with an open, or a chord round any flags."""
    for seed in seeds:
        rng = Random(seed)
        rows, columns = rng.choice([(2, 7), (2, 8), (3, 4), (3, 5), (4, 4)])
        table = scattered(seed, rows, columns, rng.randint(3, 5), rng.uniform(0.3, 0.8))
        if not 2 <= len(uncertain_cells(table.fitting_layouts())) <= 7:
            continue
        view = list(map(list, table.rows))
        number = rng.choice(sorted(table.opened))
        near = [cell for cell in table.around[number] if cell not in table.opened]
        if seed % 3 and len(near) > table.layout.numbers[number]:
            for row, column in rng.sample(near, table.layout.numbers[number]):
                view[row][column] = "F"
            move = Move(Action.CHORD, number)
        else:
            move = Move(Action.OPEN, rng.choice(table.covered))
        yield table, list(map("".join, view)), move


@pytest.mark.slow
@each_rule
def test_every_open_and_chord_meets_the_mines_that_trying_everything_allows(rule):
    seen = Counter()
    for table, view, move in random_moves(range(1200)):
        session = session_at(table.layout, view, rule)
        targets = session.game.targets(move)
        allowed, judged = plain_ruling(table, rule, targets)
        session.play(move)
        mines, is_lost = session.game.layout.mines, session.game.status is Status.LOST
        assert mines in allowed, (table.layout, view, move)
        assert is_lost == bool(mines.intersection(targets))
        if is_lost:
            assert judge_loss(session.snapshot()).verdict in OWN_FAULT
        seen[" and ".join(sorted(judged - {"safe"})), is_lost] += 1
        seen["moved"] += mines != table.layout.mines
    wanted = [("forced", False), ("coin flip", False), ("needless", True), ("mine", True)]
    wanted += [("coin flip", True), ("mine and needless", True), "moved"]
    wanted += [("coin flip and needless", True)]
    assert all(seen[each] for each in wanted), seen
    assert bool(seen["needless", False]) == (rule is Guessing.FORGIVING)


@pytest.mark.slow
@each_rule
def test_the_mines_move_to_each_allowed_layout_equally_often(rule):
    squares = freedom = chords = 0
    for table, view, move in random_moves(range(1200)):
        targets = session_at(table.layout, view, rule).game.targets(move)
        if len(allowed := plain_ruling(table, rule, targets)[0]) < 3:
            continue
        drawn = Counter()
        for seed in range(25 * len(allowed)):
            session = session_at(table.layout, view, rule, f"{freedom}/{seed}")
            session.play(move)
            drawn[session.game.layout.mines] += 1
        assert drawn.keys() == set(allowed)
        squares += sum((count - 25) ** 2 / 25 for count in drawn.values())
        freedom += len(allowed) - 1
        chords += len(targets) > 1
        if freedom > 60:
            break
    assert freedom > 40
    assert chords
    assert squares < freedom + 3 * (2 * freedom) ** 0.5  # chi-squared, within three deviations


def clumsy_game(seed, rule):
    """Opens, marks, chords and undoes at random. Returns the session and each view it showed."""
    rng = Random(seed)
    size = Size(rng.randint(2, 4), rng.randint(3, 5), rng.randint(2, 4))
    rules = Rules(question_marks=False, flags_win=bool(seed % 2))
    session = new_session(Kind(size, guessing=rule), rules, seed)
    game, views = session.game, []
    for _ in range(60):
        covered = [cell for cell in game.symbols if game.symbols[cell] in OPENABLE]
        roll = rng.random()
        if game.status is Status.WON or (game.status is Status.LOST and roll < 0.3):
            break
        if game.status is Status.LOST or (roll < 0.1 and game.can_undo):
            session.undo()
        elif roll < 0.15:
            session.set_rules(rules._replace(flags_win=not game.rules.flags_win))
            continue
        elif roll < 0.4 and covered:
            session.play(Move(Action.OPEN, rng.choice(covered)))
        else:
            action = Action.MARK if roll < 0.75 else Action.CHORD
            session.play(Move(action, rng.choice(list(game.symbols))))
        views.append(without_unhit_mines(game))
    return session, views


def without_unhit_mines(game):
    """The mines that a loss merely showed may move once it is undone."""
    return game.status, "".join(game.view()).replace(Symbol.MINE, "U").replace("#", "F")


@pytest.mark.slow
@each_rule
def test_the_last_layout_replays_every_moment_whatever_was_undone_or_flagged(rule):
    seen = Counter()
    for seed in range(320):
        session, views = clumsy_game(seed, rule)
        recording = session.snapshot()
        runner = GameRunner(recording)
        replayed = [
            without_unhit_mines(runner.game)
            for item in recording.inputs
            if runner.feed(item) is not None
        ]
        assert replayed == views, seed
        assert runner.game.view() == session.game.view()
        assert runner.gestures.clicks == session.runner.gestures.clicks
        if loss := judge_loss(recording):
            assert loss.verdict in OWN_FAULT, seed
        seen[session.game.status] += 1
        seen["by flags"] += session.game.won_by_flags
    assert min(seen[each] for each in (Status.WON, Status.LOST, "by flags")) >= 10, seen


PAIR = Layout.from_rows(["*...*..", "......."])
PAIR_VIEW = ("U101UUU", "U101UUU")
"""A coin flip on the left, and on the right a pair that two safe cells will settle."""


@each_rule
def test_a_coin_flip_is_safe_even_while_other_cells_are(rule):
    session = session_at(PAIR, PAIR_VIEW, rule)
    session.play(Move(Action.OPEN, (0, 0)))
    assert session.game.view() == ("1101UUU", "U101UUU")
    assert (1, 0) in session.game.layout.mines


@each_rule
def test_flags_prove_nothing(rule):
    session = session_at(PAIR, ("U101UUU", "F101UUU"), rule)
    session.play(Move(Action.CHORD, (0, 1)))
    assert session.game.view() == ("1101UUU", "F101UUU")


@each_rule
def test_a_chord_on_both_halves_of_a_coin_flip_is_the_fault_of_its_flag(rule):
    session = session_at(PAIR, ("U1F1UUU", "U101UUU"), rule)
    session.play(Move(Action.CHORD, (0, 1)))
    assert (session.game.status, session.game.layout) == (Status.LOST, PAIR)
    loss = judge_loss(session.snapshot())
    assert (loss.verdict, loss.wrong_flag.cell) == (Verdict.KNOWN_MINE, (0, 2))


@each_rule
def test_a_chord_that_must_hit_a_mine_loses_even_where_no_cell_is_safe(rule):
    session = session_at(Layout.from_rows([".*.*.", "....."]), ("1F2U1", "1F2U1"), rule)
    session.play(Move(Action.CHORD, (0, 2)))
    assert session.game.view() == ("1F2X1", "1#211")
    assert judge_loss(session.snapshot()).verdict is Verdict.KNOWN_MINE


@each_rule
def test_a_number_that_was_taken_back_still_holds(rule):
    session = session_at(PAIR, PAIR_VIEW, rule)
    session.play(Move(Action.OPEN, (1, 0)))
    session.undo()
    session = Session.resumed(session.snapshot())
    session.resume()
    session.play(Move(Action.OPEN, (0, 0)))
    assert (session.game.status, session.game.layout) == (Status.LOST, PAIR)


@each_rule
def test_a_forced_guess_is_still_safe_after_an_undone_loss(rule):
    layout = Layout.from_rows(["*...*...*", "........*"])
    session = session_at(layout, ("U101U102U", "U1011102U"), rule)
    session.play(Move(Action.OPEN, (0, 4)))
    assert session.game.status is Status.LOST
    session.undo()
    session.play(Move(Action.OPEN, (0, 0)))
    assert session.game.status is Status.WON

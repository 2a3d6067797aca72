"""Games that tests, benchmarks and screenshots share."""

from random import Random

from qtmines.engine.game import Action, Move, Rules
from qtmines.engine.gestures import MouseButton
from qtmines.engine.kinds import Kind, Size
from qtmines.engine.layout import Layout
from qtmines.play.modes import GameSetup, practice_on
from qtmines.play.recording import DOWN, UP, InputEvent, Practice, centre_of
from qtmines.play.session import Session

SMALL = Layout.from_rows(["*....*.", ".......", "..*....", ".......", "......*"])
WINNING_CLICKS = [(4, 0), (0, 1), (0, 3), (1, 2), (0, 6)]


class FakeTime:
    def __init__(self):
        self.now = 5000

    def __call__(self):
        return self.now


class Laying(Random):
    """The luck that lays these mines, whenever a first click allows it."""

    def __init__(self, layout=SMALL):
        super().__init__(1)
        self.layout = layout

    def __new__(cls, *_):
        return super().__new__(cls)

    def __reduce__(self):
        return Random, (1,)

    def sample(self, cells, count):
        size = self.layout.size
        if (len(cells), count) == (size.cells - 1, size.mines):
            assert self.layout.mines <= set(cells), "a first click is never on a mine"
            return list(self.layout.mines)
        return super().sample(cells, count)


def new_session(kind, rules=None, seed=1, **options):
    """Ranked: the seed is the test's, not the player's."""
    return Session.set_up(GameSetup(kind), rules or Rules(), Random(seed), **options)


def session_on(layout=SMALL, rules=None, **options):
    """A ranked game whose first click deals the mines that the test knows."""
    return Session.set_up(GameSetup(Kind(layout.size)), rules or Rules(), Laying(layout), **options)


def loaded(layout=SMALL, rules=None, view=None, **options):
    """A practice game, as from a board file."""
    setup = practice_on(Kind(layout.size), layout, Practice.LOADED, view)
    return Session.set_up(setup, rules or Rules(), Random(), **options)


def open_cells(session, *cells, time=None, step_ms=0):
    for cell in cells:
        session.play(Move(Action.OPEN, cell))
        if time is not None:
            time.now += step_ms
    return session


def won_in(time_ms, layout=SMALL):
    time = FakeTime()
    session = session_on(layout, now=time)
    open_cells(session, next(cell for cell, number in layout.numbers.items() if number))
    time.now += time_ms
    return open_cells(session, *(c for c in layout.numbers))


def human_like_win(kind, seconds, seed=1):
    """Flags and opens outward from the middle, with a shaky pointer that never rests."""
    rng, time = Random(seed), FakeTime()
    session = new_session(kind, seed=seed, now=time)
    cell = kind.size.rows // 2, kind.size.columns // 2
    open_cells(session, cell)
    game, plan, rehearsal = session.game, [], loaded(session.game.layout)
    open_cells(rehearsal, cell)
    while not rehearsal.game.status.is_over:
        symbols, around = rehearsal.game.symbols, game.around
        covered = [c for c in around if symbols[c] == "U"]
        edge = [c for c in covered if any(map(rehearsal.game.is_open, around[c]))] or covered
        cell = min(edge, key=lambda c, at=cell: abs(c[0] - at[0]) + abs(c[1] - at[1]))
        rehearsal.play(Move(Action.MARK if cell in game.layout.mines else Action.OPEN, cell))
        plan.append(cell)
    x, y = centre_of(session.runner.first_cell)
    start = time.now
    for number, cell in enumerate(plan, 1):
        goal_x, goal_y = centre_of(cell)
        while time.now < start + seconds * 1000 * number // len(plan):
            time.now += 4
            x += (goal_x - x) // 12 + rng.randint(-2, 2)
            y += (goal_y - y) // 12 + rng.randint(-2, 2)
            session.point(x, y)
        is_mine = cell in game.layout.mines
        for event in (
            (InputEvent.RIGHT_DOWN, InputEvent.RIGHT_UP)
            if is_mine
            else (InputEvent.LEFT_DOWN, InputEvent.LEFT_UP)
        ):
            session.act(event, goal_x, goal_y)
    return session


def session_for_gesture_case(case):
    rules = Rules(question_marks=case["question_marks"], click_chords=case["click_chords"])
    return loaded(Layout.from_rows(case["layout"]), rules)


def record_win(store, time_ms, layout=SMALL):
    return record(store, won_in(time_ms, layout))


def record(store, session):
    """As the controller does: first what must come before the paint, and then the rest."""
    result = store.record(session.summary(), session.snapshot())
    store.merge_pending()
    return result


def random_play(seed, rules, steps=400):
    """Clumsy play by mouse and keys, which mostly keeps off the mines."""
    rng, time = Random(seed), FakeTime()
    size = Size(rng.randint(2, 7), rng.randint(3, 8), rng.randint(1, 5))
    session = new_session(Kind(size), rules, seed, now=time)
    game, held = session.game, set()
    for _ in range(steps):
        time.now += rng.choice((0, 3, 40, 300, 70_000 * (rng.random() < 0.05)))
        cell = rng.choice(list(game.around))
        if game.layout and cell in game.layout.mines and rng.random() < 0.9:
            session.play(Move(Action.MARK, cell))
            continue
        x, y = (-5, 9) if rng.random() < 0.05 else centre_of(cell)
        button, roll = rng.choice([*MouseButton, MouseButton.LEFT]), rng.random()
        if roll < 0.15:
            session.play(Move(rng.choice(list(Action)), cell))
        elif roll < 0.3:
            session.point(x, y)
        elif roll < 0.33:
            session.cancel_gesture()
        else:
            held ^= {button}
            session.act((DOWN if button in held else UP)[button], x, y)
    return session


def record_daily(store, daily, won, time_ms=60_000):
    store.record_daily(daily.day, daily.kind.size, won, time_ms)

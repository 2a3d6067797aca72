"""Replays in the modes of the fair guessing rules, as another program might write them."""

from dataclasses import replace

from qtmines.engine.game import Rules
from qtmines.engine.kinds import Guessing, Kind
from qtmines.engine.layout import Layout
from qtmines.formats.replays.evf import write_evf
from qtmines.play.modes import GameSetup
from qtmines.play.session import Session
from tests.archives import DATE_MS
from tests.games import SMALL, FakeTime, Laying, open_cells

EVF_MODE_BYTE = 9
COIN_FLIP = Layout.from_rows(["*....", "....."])
GAMES = {
    "logic": (SMALL, [(4, 0), (0, 3), (1, 2), (0, 1), (0, 6)]),
    "needless-win": (SMALL, [(4, 0), (0, 1), (0, 3), (1, 2), (0, 6)]),
    "needless-loss": (SMALL, [(4, 0), (0, 0)]),
    "forced-win": (COIN_FLIP, [(0, 4), (1, 0)]),
    "forced-loss": (COIN_FLIP, [(0, 4), (0, 0)]),
}


def played(name, rule=Guessing.CLASSIC):
    layout, cells = GAMES[name]
    time = FakeTime()
    setup = GameSetup(Kind(layout.size, guessing=rule))
    session = Session.set_up(setup, Rules(), Laying(layout), now=time)
    return open_cells(session, *cells, time=time, step_ms=4000)


def foreign_evf(name, mode):
    started_at_ms = DATE_MS + 60_000 * (10 * mode + list(GAMES).index(name))
    facts = {"player": "Ann", "software": "元3.2.1", "started_at_ms": started_at_ms}
    return with_mode(write_evf(replace(played(name).snapshot(), **facts)), mode)


def with_mode(evf, mode):
    return evf[:EVF_MODE_BYTE] + bytes([mode]) + evf[EVF_MODE_BYTE + 1 :]

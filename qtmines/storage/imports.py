"""The imports that the history holds, and which of their players are this one."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from qtmines.engine.kinds import Kind
from qtmines.storage.history import IS_IMPORTED, IS_MINE, History
from qtmines.storage.past_game import date_at, kind_of, readable


class PastImport(NamedTuple):
    number: int
    date: datetime
    label: str
    """The names of what was given."""
    games: int
    is_finished: bool


class ImportedPlayer(NamedTuple):
    name: str
    games: int
    is_mine: bool | None
    """None until the player has said, and until then the games are not theirs."""


class Imports:
    def __init__(self, history: History) -> None:
        self._history, self._file = history, history.file

    def listed(self) -> list[PastImport]:
        """Newest first. One whose games were all deleted is left out."""
        query = f"""SELECT id, at_ms, label, games, unfinished IS NULL FROM imports JOIN (
            SELECT import_id AS id, count(*) AS games FROM games WHERE {IS_IMPORTED} GROUP BY 1
        ) USING (id) ORDER BY id DESC"""
        return list(readable(_past_import, self._history.rows(query, ())))

    def undo(self, number: int) -> None:
        self._file.write({"do": "undo-import", "id": number})

    def players(self) -> list[ImportedPlayer]:
        """The one with most games first."""
        query = f"""SELECT player, count(*), mine FROM games LEFT JOIN players ON name = player
            WHERE {IS_IMPORTED} GROUP BY 1 ORDER BY 2 DESC, 1"""
        return [
            ImportedPlayer(str(name), games, None if mine is None else bool(mine))
            for name, games, mine in self._history.rows(query, ())
        ]

    def claim(self, name: str, *, is_mine: bool) -> None:
        """It holds for later imports too. Another's games lose their studies and new puzzles."""
        self._file.write({"do": "claim", "name": name, "mine": is_mine})

    def commonest_kind(self) -> Kind | None:
        """Of the player's own imported games, if there are any."""
        query = f"""SELECT rows, columns, mines, start, logic FROM games WHERE {IS_IMPORTED}
            GROUP BY 1, 2, 3, 4, 5 ORDER BY total({IS_MINE}) DESC, count(*) DESC LIMIT 1"""
        return next(readable(kind_of, self._history.rows(query, ())), None)


def _past_import(row: Sequence[Any]) -> PastImport:
    number, at_ms, label, games, is_finished = row
    return PastImport(number, date_at(at_ms), str(label), games, bool(is_finished))

"""The pattern drill: which topics come, the positions that show them, and the times of a round."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from statistics import median

from qtmines.engine.kinds import Size
from qtmines.solver.bitboard import single_cells, union
from qtmines.training.puzzles import PlayedPosition, Puzzle, play_through, puzzle_at
from qtmines.training.topics import Topic

ROUND_MS = 60_000
MISS_COSTS_MS = 5000
"""Without it, clicking blindly would score more than reading the board."""
COMMON_TOPICS = (Topic.ONE_NUMBER, Topic.ONE_ONE, Topic.ONE_TWO, Topic.REDUCTION)

# Both have Expert's density. A round keeps one size, so that no cell moves under the hand.
_PATTERN_SIZE, _SEARCH_SIZE = Size(9, 12, 22), Size(12, 20, 50)
_LEAST_SHARE_OPEN = 0.25
_BORDER_CELLS_FOR_A_SAFE_ONE, _IN_A_SEARCH = 3, 8
_SHARE_FLAGGED = 0.5
_FULLY_FLAGGED = (Topic.MINE_COUNT, Topic.GUESS)


def drill_name(topics: Sequence[Topic]) -> str:
    """Returns the name of the best score. The order counts, since it sets each topic's share."""
    return "+".join(topic.value for topic in topics) or "search"


def topics_in_turn(topics: Sequence[Topic], rng: Random) -> Iterator[Topic]:
    """Yields topics without end, the first most often. With none, the common ones share alike.

    They are dealt from a pack, so that every round has the same mix and scores compare.
    """
    pack = [topic for place, topic in enumerate(topics) for _ in topics[place:]]
    pack = pack or list(COMMON_TOPICS)
    while True:
        yield from rng.sample(pack, len(pack))


def drill_puzzle(topic: Topic, is_a_search: bool, rng: Random) -> Puzzle:
    """Makes a puzzle from the midst of a game. For a search it is large, with few safe cells."""
    size = _SEARCH_SIZE if is_a_search else _PATTERN_SIZE
    rarity = _IN_A_SEARCH if is_a_search else _BORDER_CELLS_FOR_A_SAFE_ONE
    while True:
        for played in play_through(size, rng):
            position = played.position
            is_under_way = position.opened.bit_count() >= _LEAST_SHARE_OPEN * size.cells
            if played.finding.topic is topic and is_under_way:
                border = position.grid.spread(position.opened) & position.covered
                puzzle = puzzle_at(played, rng)
                if puzzle and rarity * len(puzzle.safe) <= border.bit_count():
                    return _flagged(puzzle, played, is_a_search, rng)


def _flagged(puzzle: Puzzle, played: PlayedPosition, is_a_search: bool, rng: Random) -> Puzzle:
    """A fast player flags only some mines. With one number, to spot them is the whole task."""
    topic = played.finding.topic
    if topic in _FULLY_FLAGGED:
        return puzzle
    is_bare = topic is Topic.ONE_NUMBER and not is_a_search
    known = [] if is_bare else single_cells(played.finding.known)
    flags = union(mine for mine in known if rng.random() < _SHARE_FLAGGED)
    return puzzle._replace(view=tuple(played.position.to_rows(flags)))


def usual_times(answers: Iterable[tuple[Topic, int]]) -> dict[Topic, float]:
    """Returns each topic's median time, the slowest first."""
    times: dict[Topic, list[int]] = {}
    for topic, time_ms in answers:
        times.setdefault(topic, []).append(time_ms)
    usual = {topic: median(each) for topic, each in times.items()}
    return dict(sorted(usual.items(), key=lambda pair: -pair[1]))

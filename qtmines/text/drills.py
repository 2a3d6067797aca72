"""Holds the words of the two drills for speed: patterns against the clock, and fewest clicks."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from qtmines.engine.board import Cell, VisibleBoard
from qtmines.engine.game import Action
from qtmines.engine.gestures import Clicks
from qtmines.text.cells import cell_name
from qtmines.text.figures import SEPARATOR, seconds
from qtmines.text.hints.phrases import located
from qtmines.text.language import join_sentences, tr
from qtmines.text.pages import Mark, Page, Reference, Role, fill
from qtmines.text.puzzles import your_best
from qtmines.text.training import topic_name
from qtmines.training.click_drill import BOARDS, POINTS_A_BOARD, POINTS_A_CLICK, Cleared, ClickBoard
from qtmines.training.pattern_drill import MISS_COSTS_MS
from qtmines.training.topics import Topic


def about_the_pattern_drill(topics: Sequence[Topic], best: int) -> str:
    if topics:
        words = tr("You pause most at “{topic}”.").format(topic=topic_name(topics[0]))
    else:
        words = tr("A minute of finding the next move fast.")
    return join_sentences(words, your_best(best))


def pattern_drill_title(topics: Sequence[Topic]) -> str:
    if len(topics) > 1:
        return tr("Pattern Drill")
    subject = topic_name(topics[0]) if topics else tr("Find the Move")
    return tr("Pattern Drill") + SEPARATOR + subject


def pattern_drill_rules() -> str:
    words = tr(
        "Open one cell on each board, as fast as you can, for a minute. A miss costs {time}."
    )
    return words.format(time=seconds(MISS_COSTS_MS, decimals=0))


def after_a_miss() -> str:
    words = tr("That cost {time}. The clock waits: click the board to go on.")
    return words.format(time=seconds(MISS_COSTS_MS, decimals=0))


def answer_time(topic: Topic, time_ms: float) -> str:
    return tr("{topic}: {time}").format(topic=topic_name(topic), time=seconds(time_ms, decimals=2))


def solved_and_missed(solved: int, misses: int) -> str:
    return tr("Solved {solved} · Misses {misses}").format(solved=solved, misses=misses)


def round_count(solved: int, misses: int) -> str:
    return tr("{solved} solved, {misses} missed.").format(solved=solved, misses=misses)


def usual_times_in_words(usual: Mapping[Topic, float]) -> str:
    if not usual:
        return tr("The minute is over.")
    unbroken = (answer_time(*each).replace(" ", "\N{NO-BREAK SPACE}") for each in usual.items())
    return join_sentences(tr("Your usual times:"), SEPARATOR.join(unbroken))


def about_the_click_drill(best: int) -> str:
    return join_sentences(tr("Clear six boards, and waste no click."), _best_points(best))


def _best_points(best: int) -> str:
    return tr("Your best is {score}.", context="points").format(score=best) if best else ""


def click_drill_rules() -> str:
    words = tr(
        "Each board is worth {points} points. "
        "You lose {cost} for each click over par, and 1 for each second."
    )
    return words.format(points=POINTS_A_BOARD, cost=POINTS_A_CLICK)


def board_number(place: int) -> str:
    return tr("Board {number} of {total}").format(number=place + 1, total=BOARDS)


def clicks_so_far(clicks: int) -> str:
    return tr("{count} clicks", one="1 click", count=clicks)


def points_so_far(points: int) -> str:
    return tr("{count} points", one="1 point", count=points)


def par_to_make(par: int) -> str:
    return tr("Par is {par}").format(par=par)


def click_task(hit: Collection[Cell], wrong_flags: Collection[Cell]) -> Page:
    """`hit` has the mines that the last click would have opened."""
    if wrong_flags and hit:
        words = tr("That would have hit a mine, so nothing opened. First take the flag off {cell}.")
    elif wrong_flags:
        words = tr("There is no mine under {cell}. Take the flag off, and go on.")
    elif hit:
        words = tr("There is a mine under {cell}. The click counts, but you can go on.")
    else:
        words = tr("Clear the board in the fewest clicks. The numbers already show every mine.")
    cells, mark = (wrong_flags, Mark(Role.WRONG)) if wrong_flags else (hit, Mark(Role.MINE))
    return Page(dict.fromkeys(cells, mark), fill(words, cell=_pointing_at(cells, mark)))


def against_par(cleared: Cleared) -> str:
    if cleared.over_par > 0:
        words = tr("{clicks} clicks: {over} over par")
    elif cleared.over_par < 0:
        words = tr("{clicks} clicks: {over} under par. Brilliant!")
    else:
        words = tr("{clicks} clicks: par")
    return words.format(clicks=cleared.clicks.total, over=abs(cleared.over_par))


def comparison(cleared: Cleared, board: ClickBoard) -> Page:
    if board.par == board.plain_clicks:
        words = tr("You made {yours}. Par is {par} left clicks: no chord saves a click here.")
    else:
        words = tr("You made {yours}. Par is {par}: {way}.")
    made = Counter(move.action for move in board.way)
    way = _by_sort(Clicks(made[Action.OPEN], made[Action.MARK], made[Action.CHORD]))
    return Page({}, (words.format(yours=_by_sort(cleared.clicks), par=board.par, way=way),))


def points_won(first_try: Cleared) -> str:
    return tr("Your first try took {time}, and scored {points}.").format(
        time=seconds(first_try.time_ms, decimals=1), points=first_try.points
    )


def way_pages(board: ClickBoard) -> list[Page]:
    """Returns a page for each click of the way, for the board as it is before that click."""
    pages, way = [], board.way
    for number, ((action, cell), view) in enumerate(zip(way, board.views(), strict=False), 1):
        marks: dict[Cell, Mark] = {}
        if action is Action.CHORD:
            opened = VisibleBoard(board.layout.size, view).opened_by(cell, is_a_chord=True)
            marks = dict.fromkeys(opened, Mark(Role.SAFE))
            mark, words = Mark(Role.NUMBER, "A"), tr("Click {number} of {total}: chord the {cell}.")
            reference = located(mark, view[cell[0]][cell[1]], [cell])
        elif action is Action.MARK:
            mark, words = Mark(Role.MINE), tr("Click {number} of {total}: flag {cell}.")
            reference = _pointing_at([cell], mark)
        else:
            mark, words = Mark(Role.SAFE), tr("Click {number} of {total}: open {cell}.")
            reference = _pointing_at([cell], mark)
        filled = fill(words, number=str(number), total=str(len(way)), cell=reference)
        pages.append(Page(marks | {cell: mark}, filled))
    return pages


def final_score(score: int, is_best: bool) -> str:
    points = tr("{count} points.", one="1 point.", count=score)
    return join_sentences(tr("A new best!") if is_best else tr("The round is over."), points)


def round_in_words(tries: Sequence[Cleared]) -> Page:
    words = tr("{clicks} clicks against a par of {par}, in {time}.")
    filled = words.format(
        clicks=sum(each.clicks.total for each in tries),
        par=sum(each.par for each in tries),
        time=seconds(sum(each.time_ms for each in tries), decimals=1),
    )
    return Page({}, (filled,))


def board_by_board(tries: Sequence[Cleared], best: int) -> str:
    each = SEPARATOR.join(f"{one.over_par:+}" if one.over_par else tr("par") for one in tries)
    return join_sentences(tr("Board by board: {each}.").format(each=each), _best_points(best))


def _by_sort(clicks: Clicks) -> str:
    names = (
        tr("{count} left clicks", one="1 left click", count=clicks.left),
        tr("{count} right clicks", one="1 right click", count=clicks.right),
        tr("{count} chords", one="1 chord", count=clicks.chords),
    )
    return tr(", ").join(name for name, count in zip(names, clicks, strict=True) if count)


def _pointing_at(cells: Collection[Cell], mark: Mark) -> Reference:
    shown = tr("these cells") if len(cells) > 1 else tr("this cell")
    return Reference(mark, shown, tr(", ").join(map(cell_name, sorted(cells))))

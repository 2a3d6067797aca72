from collections import Counter

import pytest

from qtmines.engine.game import Action
from qtmines.engine.kinds import LEVELS, Guessing, Kind
from qtmines.engine.layout import Layout
from qtmines.play.review import all_findings
from qtmines.play.verdicts import Verdict
from qtmines.solver import Position
from qtmines.solver.analysis import analyze
from qtmines.text.mistakes import mistake_answer_pages, task_page, try_again_page
from qtmines.text.pages import Role
from qtmines.training.framing import BesideThePoint, frame_mistake, judge_in_frame
from qtmines.training.mistakes import DueMistake, Played, reoriented, reoriented_cell
from qtmines.training.oversights import Aim
from qtmines.training.study import study_game
from scripts import learner
from tests.games import loaded
from tests.losses import LOSSES, lost_game, played

OPEN, MARK, CHORD = Action.OPEN, Action.MARK, Action.CHORD
MISTAKES = [loss for loss in LOSSES if Verdict(loss["cause"]).is_mistake]


def framed(mistake, turns=0, *, knows_the_move=True):
    rows, columns, _ = mistake.layout.size
    move = Played(*(c and reoriented_cell(c, rows, columns, turns) for c in mistake.played))
    layout = Layout.from_rows(list(reoriented(mistake.layout.to_rows(), turns)))
    board = layout, reoriented(mistake.view, turns)
    facts = mistake.verdict, mistake.was_fatal, 0, 0, move if knows_the_move else None
    return frame_mistake(DueMistake(1, mistake.topic, *board, *facts))


def last_mistake(session):
    return study_game(session.snapshot()).mistakes[-1]


def result(puzzle, cell, is_flag=False):
    answer = judge_in_frame(puzzle, (cell,), is_flag)
    return None if isinstance(answer, BesideThePoint) else answer.is_right


def check_fairness(puzzle):
    """Tries every cell in the frame, and checks the proof against what is left readable."""
    is_flag, view = puzzle.aim is Aim.FLAG_THE_MINE, puzzle.view
    known = analyze(Position.from_rows(view, puzzle.mistake.layout.size.mines))
    covered = [(row, column) for row, column in puzzle.frame if view[row][column] == "U"]
    results = {cell: result(puzzle, cell, is_flag) for cell in covered}
    assert {cell for cell in covered if results[cell]} == puzzle.answers
    assert puzzle.hint.cells[0] in puzzle.answers
    assert False in results.values()
    flags = {(r, c) for r, row in enumerate(view) for c, each in enumerate(row) if each == "F"}
    assert flags <= known.mines
    if puzzle.aim is Aim.GUESS_WELL:
        chances = known.probabilities()
        assert max(chances[cell] for cell in puzzle.answers) - min(chances.values()) < 0.03
        return
    sound = known.mines if is_flag else known.safe
    assert {cell for cell in covered if results[cell] is not False} == sound.intersection(covered)
    for row, column in puzzle.hint.numbers:
        rows = range(max(row - 1, 0), min(row + 2, len(view)))
        columns = range(max(column - 1, 0), min(column + 2, len(view[0])))
        assert {(r, c) for r in rows for c in columns} <= puzzle.needed


@pytest.mark.slow
@pytest.mark.parametrize("loss", MISTAKES)
def test_each_way_up_a_mistake_is_fair_and_making_it_again_is_a_miss(loss):
    mistake = last_mistake(lost_game(loss))
    aim = {"known-mine": Aim.FLAG_THE_MINE, "needless-guess": Aim.OPEN_A_SAFE_CELL}
    for turns in (0, 3, 6):
        puzzle = framed(mistake, turns)
        assert puzzle.aim is aim.get(loss["cause"], Aim.GUESS_WELL)
        assert result(puzzle, puzzle.mistake.played.cell) is False
        if puzzle.aim is Aim.FLAG_THE_MINE:
            assert puzzle.mistake.played.cell in puzzle.answers
        check_fairness(puzzle)


@pytest.mark.slow
@pytest.mark.parametrize("loss", MISTAKES)
def test_a_mistake_whose_move_is_lost_is_still_fair_and_claims_no_move(loss):
    puzzle = framed(last_mistake(lost_game(loss)), knows_the_move=False)
    check_fairness(puzzle)
    words = task_page(puzzle).spelled_out() + mistake_answer_pages(puzzle, None)[0].spelled_out()
    assert "You " not in words.replace("You will need", "")
    assert "In the game" not in words


@pytest.mark.parametrize("chord", [[(CHORD, 2, 3)], [(OPEN, 0, 3)]])
def test_a_wrong_flag_is_solved_by_opening_its_cell(chord):
    puzzle = framed(last_mistake(played([(OPEN, 4, 0), (MARK, 1, 2), *chord])))
    assert puzzle.aim is Aim.OPEN_THE_FLAGGED
    assert (result(puzzle, (1, 2)), result(puzzle, (2, 2))) == (True, False)
    assert result(puzzle, (0, 6)) is None  # it is safe too, by other numbers
    assert "In the game you flagged (2, 3)" in mistake_answer_pages(puzzle, None)[0].spelled_out()


@pytest.mark.slow
def test_a_mine_by_other_numbers_in_the_frame_is_shown_the_numbers_to_read():
    puzzles = [framed(last_mistake(lost_game(loss))) for loss in MISTAKES]
    puzzle, cell = next(
        (puzzle, (row, column))
        for puzzle in puzzles
        if puzzle.aim is Aim.FLAG_THE_MINE
        for row, column in puzzle.frame
        if puzzle.view[row][column] == "U" and result(puzzle, (row, column), True) is None
    )
    page = try_again_page(puzzle, [judge_in_frame(puzzle, (cell,), True).judgement])
    outlined = {cell for cell, mark in page.marks.items() if mark.role is Role.NUMBER}
    assert outlined == set(puzzle.hint.numbers) != set()
    assert "Look at (" in page.spelled_out()


def test_a_safe_cell_outside_the_frame_is_neither_right_nor_a_miss():
    puzzle = framed(last_mistake(lost_game(LOSSES[10])))
    outside = analyze(Position.from_rows(puzzle.view, 99)).safe - set(puzzle.frame)
    assert {result(puzzle, cell) for cell in outside} == {None}


WIDE = Layout.from_rows(["..*.........", "......*....*", "............", "*.*....*..*."])


@pytest.mark.parametrize(("guess", "words"), [((3, 2), "here"), ((1, 11), "elsewhere")])
def test_the_task_says_whether_the_guess_was_in_the_frame(guess, words):
    puzzle = framed(last_mistake(played([(OPEN, 0, 0), (OPEN, *guess)], loaded(WIDE))))
    assert task_page(puzzle).spelled_out().startswith(f"You guessed {words}, but")
    assert mistake_answer_pages(puzzle, None)[0].marks[guess].chance == puzzle.chance_played > 0


def test_a_proof_by_the_mine_count_says_so_and_leaves_every_covered_cell_readable():
    layout = Layout.from_rows(["..*" + "." * 9, "." * 12])
    puzzle = framed(
        last_mistake(played([(OPEN, 0, 0), (MARK, 0, 4), (OPEN, 0, 2)], loaded(layout)))
    )
    assert task_page(puzzle).spelled_out().endswith("count the mines that are left.")
    assert len(puzzle.frame) < 24
    assert {(row, column) for row in (0, 1) for column in range(2, 12)} <= puzzle.needed
    check_fairness(puzzle)


@pytest.mark.slow
def test_a_learners_puzzles_are_fair_and_the_answer_has_no_usual_place_in_the_frame():
    places = Counter()
    for seed in range(60):
        session = learner.play(Kind(LEVELS["intermediate"]), seed, skill=0.2)
        for puzzle in map(framed, study_game(session.snapshot()).mistakes):
            check_fairness(puzzle)
            (top, left), (row, column) = puzzle.frame[0], puzzle.hint.cells[0]
            places[row - top, column - left] += 1
    assert places.total() >= 20
    assert max(places.values()) <= places.total() / 4


@pytest.mark.slow
@pytest.mark.parametrize("rule", [Guessing.FORGIVING, Guessing.STRICT])
def test_under_a_fair_rule_only_a_needless_guess_or_a_misreading_makes_a_puzzle(rule):
    verdicts, aims = set(), set()
    for seed in range(60):
        recording = learner.play(Kind(LEVELS["beginner"], guessing=rule), seed, 0).snapshot()
        verdicts |= {finding.judgement.verdict for finding in all_findings(recording)}
        for puzzle in map(framed, study_game(recording).mistakes):
            aims.add(puzzle.aim)
            assert result(puzzle, puzzle.mistake.played.cell) is False
    assert Verdict.POOR_GUESS in verdicts
    assert aims - {Aim.FLAG_THE_MINE} == {Aim.OPEN_A_SAFE_CELL}

"""Holds the words of My Mistakes: what is due, each task, and what was played in the game."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from math import ceil

from qtmines.engine.board import Cell
from qtmines.play.verdicts import Judgement, Verdict
from qtmines.storage.mistakes import MistakeCounts
from qtmines.storage.past_game import date_at
from qtmines.text.cells import cell_name
from qtmines.text.figures import percent
from qtmines.text.hints import answer_pages
from qtmines.text.hints.phrases import join_words
from qtmines.text.language import join_sentences, tr
from qtmines.text.pages import Mark, Page, Reference, Role, fill
from qtmines.text.puzzles import outcome_pages, solution_pages
from qtmines.training.framing import FramedMistake
from qtmines.training.mistakes import ANSWERS_TO_RETIRE, PUZZLES_A_SITTING, DueMistake
from qtmines.training.outcomes import Outcome
from qtmines.training.oversights import Aim
from qtmines.training.puzzles import Answer


def about_mistakes(counts: MistakeCounts, now: datetime) -> str:
    if counts.due > PUZZLES_A_SITTING:
        words = tr("{count} puzzles from your games are due. Take them {some} at a time.")
        return words.format(count=counts.due, some=PUZZLES_A_SITTING)
    if counts.due:
        return tr(
            "{count} puzzles from your games are due.",
            one="1 puzzle from your games is due.",
            count=counts.due,
        )
    if counts.next_due is not None:
        return join_sentences(tr("All done for now."), _next_due(counts.next_due, now))
    if counts.retired:
        return tr(
            "You have mastered all {count}. New ones will come from your games.",
            one="You have mastered your one mistake. New ones will come from your games.",
            count=counts.retired,
        )
    return tr("Each mistake in your games comes back here as a puzzle, until you have it.")


def sitting_summary(solved: int, tried: int, counts: MistakeCounts, now: datetime) -> str:
    if solved == tried:
        done = tr("You solved all {count}.", one="You solved it.", count=solved)
    elif solved:
        words = tr("You solved {solved} of {tried}, and the rest will get another try.")
        done = words.format(solved=solved, tried=tried)
    else:
        done = tr("With the answers seen, the next try will be easier.")
    if counts.due:
        more = tr(
            "{count} more are due, whenever you like.",
            one="1 more is due, whenever you like.",
            count=counts.due,
        )
    elif counts.next_due is not None:
        more = _next_due(counts.next_due, now)
    else:
        more = about_mistakes(counts, now)
    return join_sentences(done, more)


def _next_due(due: datetime, now: datetime) -> str:
    days, time = (due.date() - now.date()).days, f"{due:%H:%M}"
    if due - now < timedelta(hours=1):
        return tr(
            "The next comes back in {count} minutes.",
            one="The next comes back in a minute.",
            count=ceil((due - now) / timedelta(minutes=1)),
        )
    if days == 0:
        return tr("The next comes back today at {time}.").format(time=time)
    if days == 1:
        return tr("The next comes back tomorrow at {time}.").format(time=time)
    return tr("The next comes back in {days} days.").format(days=days)


def about_a_mistake(mistake: DueMistake) -> str:
    day = date_at(mistake.played_at_ms).date().isoformat()
    if mistake.was_fatal:
        return tr("From a game that this mistake lost, on {day}.").format(day=day)
    return tr("From your game on {day}.").format(day=day)


def standing_after(mistake: DueMistake, *, is_right: bool) -> str:
    """Says what an answer does to the mistake's schedule."""
    if not is_right:
        return tr("It will come back soon for another try.")
    if mistake.streak + 1 >= ANSWERS_TO_RETIRE:
        return tr("Mastered: it will not come back.")
    words = tr("Right answers in a row: {streak}. It takes {needed} to master it.")
    return words.format(streak=mistake.streak + 1, needed=ANSWERS_TO_RETIRE)


def task_page(puzzle: FramedMistake) -> Page:
    if puzzle.aim is Aim.FLAG_THE_MINE and puzzle.mistake.played:
        task = tr("You opened a cell in {frame} that had to be a mine. Find it, and flag it.")
    elif puzzle.aim is Aim.FLAG_THE_MINE:
        task = tr("Flag a cell in {frame} that must be a mine.")
    elif puzzle.aim is Aim.OPEN_THE_FLAGGED:
        task = tr("You flagged a cell in {frame} that had to be safe. Find it, and open it.")
    elif puzzle.aim is Aim.GUESS_WELL:
        task = tr("No cell is certainly safe. Open the one in {frame} least likely to be a mine.")
    elif not puzzle.mistake.played:
        task = tr("Open a cell in {frame} that is certainly safe.")
    elif puzzle.mistake.played.cell in puzzle.frame:
        task = tr("You guessed here, but a cell in {frame} is certainly safe. Open it.")
    else:
        task = tr("You guessed elsewhere, but a cell in {frame} is certainly safe. Open it.")
    if puzzle.hint.reason.uses_total:
        task = join_sentences(task, tr("You will need to count the mines that are left."))
    return _with_the_frame(puzzle, task, {})


def try_again_page(puzzle: FramedMistake, tried: list[Judgement]) -> Page:
    """Answers the last of the sound moves that did not solve the mistake. All stay marked."""
    last = tried[-1]
    if last.is_flag:
        words = tr("True, {cell} is a mine, but what you missed is elsewhere in {frame}.")
    elif puzzle.aim is Aim.FLAG_THE_MINE:
        words = tr("True, {cell} is safe, but the task is to flag a mine in {frame}.")
    elif puzzle.aim is Aim.GUESS_WELL and last.cell in puzzle.frame:
        words = tr("A fair guess, but {frame} has a safer one than {cell}. Find it.")
    elif puzzle.aim is Aim.GUESS_WELL:
        words = tr("A fair guess, but {cell} is outside {frame}. Choose one inside.")
    elif last.cell in puzzle.frame:
        words = tr("True, {cell} is safe, but what you missed is elsewhere in {frame}.")
    else:
        words = tr("True, {cell} is safe, but it is outside {frame}. Find one inside.")
    marks = {each.cell: _sound_mark(each) for each in tried if each.cell}
    assert last.cell is not None
    fields = {"cell": _this_cell(last.cell, marks[last.cell])}
    # Several proofs can share a frame, and only the numbers tell which one is asked for.
    if (numbers := puzzle.hint.numbers) and last.cell in puzzle.frame:
        mark = Mark(Role.NUMBER)
        marks |= dict.fromkeys(numbers, mark)
        name = tr("the outlined numbers", one="the outlined number", count=len(numbers))
        fields["numbers"] = Reference(mark, name, ", ".join(map(cell_name, numbers)))
        words = join_sentences(words, tr("Look at {numbers}."))
    return _with_the_frame(puzzle, words, marks, **fields)


def _sound_mark(judgement: Judgement) -> Mark:
    if judgement.verdict is not Verdict.CERTAIN:
        return Mark(Role.GUESS, chance=judgement.chance)
    return Mark(Role.MINE if judgement.is_flag else Role.SAFE)


def _with_the_frame(
    puzzle: FramedMistake, words: str, marks: Mapping[Cell, Mark], **fields: Reference
) -> Page:
    mark, corners = Mark(Role.LOOK_HERE), map(cell_name, (puzzle.frame[0], puzzle.frame[-1]))
    spelled = tr("the frame from {0} to {1}").format(*corners)
    frame = Reference(mark, tr("the frame"), spelled)
    return Page({**dict.fromkeys(puzzle.frame, mark), **marks}, fill(words, frame=frame, **fields))


def _this_cell(cell: Cell, mark: Mark) -> Reference:
    return Reference(mark, tr("this cell"), cell_name(cell))


def mistake_answer_pages(puzzle: FramedMistake, outcome: Outcome | None) -> list[Page]:
    """Says how it went and what was played in the game, then gives the proof.

    There is no outcome if the player asked for the answer.
    """
    if outcome is None:
        first, *proof = solution_pages(puzzle.hint)
    elif puzzle.aim is Aim.FLAG_THE_MINE:
        first, *proof = _mine_pages(puzzle, outcome.answer)
    elif outcome.answer.is_right:
        first, *proof = outcome_pages(outcome)
    else:
        first, *proof = outcome_pages(outcome._replace(instead=puzzle.hint))
    return [_with_the_move(puzzle, first), *proof]


def _mine_pages(puzzle: FramedMistake, answer: Answer) -> list[Page]:
    """Answers a try at flagging the mine. A miss also gets the proof that it was one, if any."""
    judgement, (solution, *proof) = answer.judgement, solution_pages(puzzle.hint)
    assert judgement.cell is not None
    marks = {judgement.cell: Mark(Role.RIGHT if answer.is_right else Role.WRONG)}
    if answer.is_right:
        words = tr("You flagged {cell}, and it must be a mine.")
    elif judgement.cell in puzzle.answers:
        words = tr("You opened {cell}, and it was the mine to flag.")
    else:
        marks = {**solution.marks, **marks}
        proof = (answer_pages(judgement.hint) if judgement.hint else []) + proof
        if judgement.is_flag:
            words = tr("Nothing shows that {cell} is a mine.")
        else:
            words = tr("Nothing shows that {cell} is safe.")
    first = fill(words, cell=_this_cell(judgement.cell, marks[judgement.cell]))
    if len(marks) > 1 and not puzzle.mistake.played:  # else the words on the game name the mine
        first = join_words([first, solution.words])
    return [Page(marks, first), *proof]


def _with_the_move(puzzle: FramedMistake, page: Page) -> Page:
    """Adds the move from the game. A cell that the page has marked keeps its mark."""
    if (played := puzzle.mistake.played) is None:
        return page
    cell, chance = played.cell, puzzle.chance_played
    if puzzle.aim is Aim.OPEN_THE_FLAGGED:
        cell, chance = played.wrong_flag or cell, None
        if played.wrong_flag:
            words = tr("In the game you flagged {cell}, and a chord that trusted the flag lost.")
        else:
            words = tr("In the game you flagged {cell}, though the numbers show that it is safe.")
    elif puzzle.aim is Aim.FLAG_THE_MINE:
        if played.chord:
            words = tr("In the game a chord on a wrong flag opened {cell}, a certain mine.")
        else:
            words = tr("In the game you opened {cell}.")
    elif chance is None:
        words = tr("In the game you opened {cell}, which nothing showed to be safe.")
    elif played.chord:
        words = tr(
            "In the game a chord on a guessed flag opened {cell}, with {chance} risk of a mine."
        )
    elif puzzle.aim is Aim.GUESS_WELL:
        words = tr("In the game you chose {cell}, a riskier guess: {chance} chance of a mine.")
    else:
        words = tr("In the game you guessed {cell} instead, with {chance} risk of a mine.")
    marks = {cell: Mark(Role.PLAYED, chance=chance), **page.marks}
    fields = {"chance": "" if chance is None else percent(chance)}
    in_the_game = fill(words, cell=_this_cell(cell, marks[cell]), **fields)
    return Page(marks, join_words([page.words, in_the_game]))

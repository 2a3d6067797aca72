"""Holds the words for where a game's time went: its parts, its habits and its moments."""

from qtmines.play.figures import GameOutcome
from qtmines.play.recording import WHOLE_CLICK, InputEvent, Practice, Recording
from qtmines.solver.hints import Hint
from qtmines.text.cells import cell_name
from qtmines.text.figures import seconds
from qtmines.text.hints import answer_pages, hint_pages
from qtmines.text.language import join_sentences, tr
from qtmines.text.pages import Mark, Page, Reference, Role, fill
from qtmines.training.timing import Habit, Moment, Part, Timing
from qtmines.training.topics import Topic

_HELP = {Practice.HINT, Practice.SOLVER, Practice.PROBABILITIES, Practice.UNDO}


def tenths(time_ms: float) -> str:
    return seconds(time_ms, decimals=1)


def part_name(part: Part) -> str:
    return {
        Part.OPENING: tr("Opening", context="part of the time"),
        Part.FLAGGING: tr("Flagging"),
        Part.CHORDING: tr("Chording"),
        Part.WASTED: tr("Wasted"),
        Part.PAUSES: tr("Pauses"),
    }[part]


def part_meaning(part: Part) -> str:
    return {
        Part.OPENING: tr("The time before each left click that opened something."),
        Part.FLAGGING: tr("The time before each flag that a chord later used."),
        Part.CHORDING: tr("The time before each chord that opened something."),
        Part.WASTED: tr("The time before any other click, such as an empty chord."),
        Part.PAUSES: tr("What a gap took beyond the usual one, where it was over twice as long."),
    }[part]


def moment_cause(moment: Moment) -> str:
    """Says in a few words what took the time, such as “a 1-2 behind a known mine”."""
    if moment.hidden is Topic.ONE_ONE:
        return tr("a 1-1 behind a known mine")
    times = moment.times
    return {
        Habit.EMPTY_CHORDS: tr("{count} empty chords", one="an empty chord", count=times),
        Habit.UNUSED_FLAGS: tr(
            "{count} clicks on needless flags", one="a needless flag", count=times
        ),
        Habit.IDLE_CLICKS: tr("{count} idle clicks", one="an idle click", count=times),
        Habit.SEARCHING: tr("searching for a move"),
        Habit.UNFLAGGED_MINES: tr("spotting a mine"),
        Habit.ONE_NUMBER: tr("reading one number"),
        Habit.ONE_ONE: tr("a 1-1"),
        Habit.ONE_TWO: tr("a 1-2"),
        Habit.REDUCTION: tr("a 1-2 behind a known mine"),
        Habit.CHAIN: tr("a chain of numbers"),
        Habit.MINE_COUNT: tr("counting the mines"),
        Habit.GUESS: tr("choosing a guess"),
    }[moment.habit]


def moment_title(moment: Moment) -> str:
    words = tr("{cost} here: {cause}")
    return words.format(cost=tenths(moment.cost_ms), cause=moment_cause(moment))


def moment_pages(moment: Moment, proof: Hint | None) -> list[Page]:
    """Returns the page that shows the moment, and then the steps of the proof that it needed."""
    played = Mark(Role.PLAYED)
    if moment.habit.is_waste:
        cells, played = moment.cells, Mark(Role.LOOK_HERE)
        words = {
            Habit.EMPTY_CHORDS: tr("Chording on {cells} opened nothing."),
            Habit.UNUSED_FLAGS: tr("Marking {cells} helped no chord."),
            Habit.IDLE_CLICKS: tr("Clicking {cells} changed nothing."),
        }[moment.habit]
    elif moment.needed is None:
        cells, words = moment.cells, tr("The pause ended with a click on {cells}.")
    else:
        cells, words = (moment.needed,), tr("The next move opened or flagged {cells}.")
    cells = tuple(dict.fromkeys(cells))
    shown = tr("these cells") if cells[1:] else tr("this cell")
    reference = Reference(played, shown, tr(", ").join(map(cell_name, cells)))
    lead = join_sentences(tr("{sentence}.").format(sentence=moment_title(moment)), words)
    numbers = hint_pages(proof)[1].marks if proof else {}
    first = Page({**numbers, **dict.fromkeys(cells, played)}, fill(lead, cells=reference))
    return [first, *(answer_pages(proof) if proof else ())]


def timing_remark(recording: Recording, timing: Timing) -> str:
    """Says what to keep in mind about this game's split, or why there is none."""
    if not timing.time_ms:
        return tr("This game ended at its first click, so it has no time to split.")
    events = {item.event for item in recording.inputs.actions()}
    remarks = []
    if timing.outcome is GameOutcome.LOST:
        remarks.append(tr("This is the time up to the loss."))
    elif timing.outcome is GameOutcome.ABANDONED:
        remarks.append(tr("The game was not finished. The time after its last click is a pause."))
    if _HELP.intersection(recording.practice) or InputEvent.SOLVER_OPEN in events:
        remarks.append(tr("Time spent on help counts too."))
    if events.intersection(WHOLE_CLICK.values()) and InputEvent.LEFT_UP not in events:
        remarks.append(tr("By keys or touch, reaching a cell counts towards its click."))
    return join_sentences(*remarks)

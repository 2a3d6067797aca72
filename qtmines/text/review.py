"""Holds the words of a game's review: its summary, its findings, and the tries at a better move."""

from collections.abc import Sequence

from qtmines.play.review import Finding
from qtmines.play.verdicts import Judgement, Verdict
from qtmines.solver.hints import Advice
from qtmines.text.cells import cell_name
from qtmines.text.figures import percent, seconds
from qtmines.text.hints import answer_pages, hint_pages
from qtmines.text.language import tr
from qtmines.text.pages import Mark, Page, Reference, Role, fill
from qtmines.text.verdicts import coin_flip_pages, loss_verdict, verdict_lead

_GUESSES = (Verdict.COIN_FLIP, Verdict.NEEDLESS_GUESS, Verdict.POOR_GUESS, Verdict.FORCED_GUESS)


def verdict_title(judgement: Judgement) -> str:
    if judgement.is_first_open:
        return tr("First click")
    if judgement.flip and judgement.flip.total > 2:
        return tr("Sealed pocket")
    return {
        Verdict.CERTAIN: tr("Certain"),
        Verdict.KNOWN_MINE: tr("Opened a known mine"),
        Verdict.COIN_FLIP: tr("Coin flip"),
        Verdict.NEEDLESS_GUESS: tr("Needless guess"),
        Verdict.POOR_GUESS: tr("Poor guess"),
        Verdict.FORCED_GUESS: tr("Forced guess"),
        Verdict.UNKNOWN: tr("Not judged"),
        Verdict.WRONG_FLAG: tr("Wrong flag"),
        Verdict.UNPROVEN_FLAG: tr("Unproven flag"),
        Verdict.WASTED: tr("Wasted click"),
    }[judgement.verdict]


def finding_title(finding: Finding) -> str:
    judgement = finding.judgement
    title = tr("Chord on a wrong flag") if judgement.wrong_flag else verdict_title(judgement)
    return tr("{finding} (fatal)").format(finding=title) if finding.was_fatal else title


def review_summary(findings: Sequence[Finding], *, won: bool, lost: bool) -> str:
    """Says in one line what decided the game. One that is neither won nor lost is unfinished."""
    if lost and findings:
        time, why = seconds(findings[-1].time_ms, decimals=2), loss_verdict(findings[-1].judgement)
        return tr("Lost at {time}. {why}").format(time=time, why=why)
    if not won:
        mistakes = sum(finding.judgement.verdict.is_mistake for finding in findings)
        return tr("Not finished. Mistakes so far: {count}.").format(count=mistakes)
    if undone := sum(finding.was_fatal for finding in findings):
        return tr(
            "Won after taking back {count} fatal moves.",
            one="Won after taking back a fatal move.",
            count=undone,
        )
    verdicts = [finding.judgement.verdict for finding in findings]
    guesses = [verdict for verdict in verdicts if verdict in _GUESSES]
    if faulted := sum(verdict.is_mistake for verdict in guesses):
        return tr(
            "Won with luck: {count} guesses were needless or poor.",
            one="Won with luck: one guess was needless or poor.",
            count=faulted,
        )
    if Verdict.UNKNOWN in verdicts:
        return tr("Won, through positions too tangled to judge.")
    if not guesses:
        return tr("Won by logic alone, with no guess.")
    return tr(
        "Won with sound play, and {count} guesses that had to be made.",
        one="Won with sound play, and one guess that had to be made.",
        count=len(guesses),
    )


def judgement_pages(judgement: Judgement) -> list[Page]:
    """Returns the verdict, with the proof's numbers already drawn, and then the proof's steps."""
    lead, hint = verdict_lead(judgement), judgement.hint
    if hint is None:
        return [lead, *coin_flip_pages(judgement)]
    numbers = hint_pages(hint)[1].marks
    proven = {hint.cells[0]: Mark(Role.MINE if hint.advice is Advice.FLAG else Role.SAFE)}
    played = {cell: mark for cell, mark in lead.marks.items() if mark.role is Role.PLAYED}
    return [
        lead._replace(marks={**numbers, **proven, **lead.marks}),
        *(page._replace(marks={**played, **page.marks}) for page in answer_pages(hint)),
        *coin_flip_pages(judgement),
    ]


def find_the_move_page() -> Page:
    return Page({}, (tr("Find the right move: open a cell that is safe, or else a good guess."),))


def attempt_pages(attempt: Judgement, original: Judgement) -> list[Page]:
    """Answers a try at a better move. A miss gives nothing away about where the right one is."""
    assert attempt.cell is not None
    if attempt.verdict is Verdict.CERTAIN:
        mark = Mark(Role.MINE if attempt.is_flag else Role.SAFE)
    else:
        is_a_guess = attempt.chance is not None and 0 < attempt.chance < 1
        role = Role.GUESS if attempt.verdict.is_right else Role.PLAYED
        mark = Mark(role, chance=attempt.chance if is_a_guess else None)
    cell = Reference(mark, tr("this cell"), cell_name(attempt.cell))
    chance = "" if attempt.chance is None else percent(attempt.chance)
    return [Page({attempt.cell: mark}, fill(_answer(attempt, original), cell=cell, chance=chance))]


def _answer(attempt: Judgement, original: Judgement) -> str:
    if attempt.verdict is Verdict.CERTAIN and attempt.is_flag:
        if original.is_flag:
            return tr("You found it: {cell} is certainly a mine.")
        return tr("True: {cell} is a mine. Now find a cell to open.")
    return {
        Verdict.CERTAIN: tr("You found it: {cell} is certainly safe."),
        Verdict.COIN_FLIP: tr("You found it: no other move could ever settle {cell}, so take it."),
        Verdict.FORCED_GUESS: tr(
            "You found it: nothing is safe, and {cell} is a good guess, with a {chance} chance "
            "of a mine."
        ),
        Verdict.KNOWN_MINE: tr("Not yet: the numbers show that {cell} is a mine. Try again."),
        Verdict.NEEDLESS_GUESS: tr(
            "Not yet: {cell} is a guess, and another cell is certainly safe. Try again."
        ),
        Verdict.POOR_GUESS: tr("Not yet: there is a better guess than {cell}. Try again."),
        Verdict.WRONG_FLAG: tr("Not yet: {cell} cannot be a mine. Try again."),
        Verdict.UNPROVEN_FLAG: tr("Not yet: nothing proves that {cell} is a mine. Try again."),
    }.get(attempt.verdict) or tr("This position is too tangled to count exactly.")

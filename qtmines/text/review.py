"""Holds the words of a game's review: its summary, its findings, and the tries at a better move."""

from collections.abc import Sequence

from qtmines.engine.game import Status
from qtmines.play.recording import Practice, Recording
from qtmines.play.review import Finding
from qtmines.play.verdicts import Judgement, Tactic, Verdict
from qtmines.solver.hints import Advice
from qtmines.text.cells import cell_name
from qtmines.text.figures import percent, seconds
from qtmines.text.hints import answer_pages, hint_pages
from qtmines.text.language import tr
from qtmines.text.pages import Mark, Page, Reference, Role, fill
from qtmines.text.verdicts import coin_flip_pages, loss_verdict, risk_of, verdict_lead


def verdict_title(judgement: Judgement) -> str:
    if judgement.is_first_open:
        return tr("First click")
    if judgement.is_protected:
        return tr("Forced guess, made safe")
    if judgement.tactic:
        return tr("Start click") if judgement.tactic is Tactic.START_CLICK else tr("Far guess")
    if judgement.flip and judgement.flip.total > 2:
        return tr("Forced guess")
    return {
        Verdict.CERTAIN: tr("Proven move"),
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
    title = tr("Trusted a wrong flag") if judgement.wrong_flag else verdict_title(judgement)
    if judgement.by_solver:
        title = tr("Solver: {finding}").format(finding=title)
    return tr("{finding} (lost here)").format(finding=title) if finding.was_fatal else title


def review_summary(findings: Sequence[Finding], recording: Recording, ending: Status) -> str:
    """Says in one line what decided the game."""
    if ending is Status.LOST and findings:
        time, why = seconds(findings[-1].time_ms, decimals=2), loss_verdict(findings[-1].judgement)
        return tr("Lost at {time}. {why}").format(time=time, why=why)
    if ending is not Status.WON:
        mistakes = sum(finding.judgement.is_mistake for finding in findings)
        return tr("Not finished. Mistakes so far: {count}.").format(count=mistakes)
    if Practice.GUESSING_RULES in recording.practice:
        return tr("Won under another program's rule, which moves the mines.")
    if undone := sum(finding.was_fatal for finding in findings):
        return tr(
            "Won after taking back {count} fatal moves.",
            one="Won after taking back a fatal move.",
            count=undone,
        )
    return _how_it_was_won([finding.judgement for finding in findings if finding.opens])


def _how_it_was_won(opens: Sequence[Judgement]) -> str:
    if faulted := sum(each.is_mistake for each in opens):
        return tr(
            "Won with luck: {count} guesses were needless or poor.",
            one="Won with luck: one guess was needless or poor.",
            count=faulted,
        )
    if any(each.verdict is Verdict.UNKNOWN for each in opens):
        return tr("Won, with some moves too complex to judge.")
    if chosen := sum(each.tactic is not None for each in opens):
        return tr(
            "Won, with {count} guesses taken for speed.",
            one="Won, with one guess taken for speed.",
            count=chosen,
        )
    if protected := sum(each.is_protected for each in opens):
        return tr(
            "Won with no luck: the rule made {count} forced guesses safe.",
            one="Won with no luck: the rule made one forced guess safe.",
            count=protected,
        )
    if forced := sum(each.verdict.is_forced for each in opens):
        return tr(
            "Well played: won with {count} guesses that had to be made.",
            one="Well played: won with one guess that had to be made.",
            count=forced,
        )
    return tr("Won by logic alone, with no guess.")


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
        mark = Mark(Role.GUESS if attempt.is_right else Role.PLAYED, chance=risk_of(attempt))
    cell = Reference(mark, tr("this cell"), cell_name(attempt.cell))
    chance = "" if attempt.chance is None else percent(attempt.chance)
    return [Page({attempt.cell: mark}, fill(_answer(attempt, original), cell=cell, chance=chance))]


def _answer(attempt: Judgement, original: Judgement) -> str:
    if attempt.verdict is Verdict.CERTAIN and attempt.is_flag:
        if original.is_flag:
            return tr("You found it: {cell} is certainly a mine.")
        return tr("True: {cell} is a mine. Now find a cell to open.")
    if attempt.is_protected:
        return tr("You found it: a guess is needed, so this game's rule makes {cell} safe.")
    return {
        Verdict.CERTAIN: tr("You found it: {cell} is certainly safe."),
        Verdict.COIN_FLIP: tr("You found it: no other move could ever settle {cell}, so take it."),
        Verdict.FORCED_GUESS: tr(
            "You found it: nothing is safe, and {cell} is a good guess, with {chance} risk "
            "of a mine."
        ),
        Verdict.KNOWN_MINE: tr("Not yet: the numbers show that {cell} is a mine. Try again."),
        Verdict.NEEDLESS_GUESS: tr(
            "Not yet: {cell} is a guess, and another cell is certainly safe. Try again."
        ),
        Verdict.POOR_GUESS: tr("Not yet: there is a better guess than {cell}. Try again."),
        Verdict.WRONG_FLAG: tr("Not yet: {cell} cannot be a mine. Try again."),
        Verdict.UNPROVEN_FLAG: tr("Not yet: nothing proves that {cell} is a mine. Try again."),
    }.get(attempt.verdict) or tr("This board is too complex to work out exactly.")

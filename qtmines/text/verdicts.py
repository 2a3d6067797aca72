"""The words for what the review finds."""

from qtmines.play.review import Finding, Judgement, Verdict
from qtmines.text.hints import explain, percent
from qtmines.text.language import tr


def loss_verdict(judgement: Judgement, *, with_highlights: bool = True) -> str:
    """Why the game was lost, in one line."""
    verdict, hint = judgement.verdict, judgement.hint
    if verdict is Verdict.NEEDLESS_GUESS and hint is not None:
        row, column = hint.cells[0]
        marked = tr("Avoidable: the highlighted cell, ({row}, {column}), was safe.")
        words = marked if with_highlights else tr("Avoidable: ({row}, {column}) was safe.")
        return words.format(row=row + 1, column=column + 1)
    if verdict is Verdict.OPENED_KNOWN_MINE:
        return tr("Avoidable: the numbers showed that this was a mine.")
    if verdict is not Verdict.FORCED_GUESS:
        return tr("You hit a mine, in a position too tangled to judge.")
    odds = _odds(judgement)
    if odds["safety"] == odds["best"]:
        return tr("Bad luck: you had to guess, and this cell was {safety} safe.").format(**odds)
    return tr("You had to guess. This cell was {safety} safe; the best was {best}.").format(**odds)


def finding_title(finding: Finding) -> str:
    title = {
        Verdict.FIRST_CLICK: tr("First click"),
        Verdict.CERTAIN: tr("Certain"),
        Verdict.FORCED_GUESS: tr("Forced guess"),
        Verdict.NEEDLESS_GUESS: tr("Needless guess"),
        Verdict.OPENED_KNOWN_MINE: tr("Opened a known mine"),
        Verdict.UNPROVEN_FLAG: tr("Unproven flag"),
        Verdict.WRONG_FLAG: tr("Wrong flag"),
        Verdict.WASTED: tr("Wasted click"),
        Verdict.TOO_TANGLED: tr("Not judged"),
    }[finding.judgement.verdict]
    return tr("{finding} (fatal)").format(finding=title) if finding.was_fatal else title


def explain_judgement(judgement: Judgement) -> str:
    needless = tr("A safe cell existed, while the one opened was only {safety} safe.")
    if judgement.safety is None:
        needless = tr("A safe cell existed.")
    sentence = {
        Verdict.FIRST_CLICK: tr("Nothing could be known yet."),
        Verdict.CERTAIN: tr("The numbers proved this move."),
        Verdict.FORCED_GUESS: tr(
            "No cell was certain. This one was {safety} safe; the best on offer was {best}."
        ),
        Verdict.NEEDLESS_GUESS: needless,
        Verdict.OPENED_KNOWN_MINE: tr("This cell was certain to be a mine."),
        Verdict.UNPROVEN_FLAG: tr("The numbers did not prove this flag yet."),
        Verdict.WRONG_FLAG: tr("This cell was certain to be safe."),
        Verdict.WASTED: tr("This click changed nothing."),
        Verdict.TOO_TANGLED: tr("This position is too tangled to count exactly."),
    }[judgement.verdict].format(**_odds(judgement))
    if judgement.hint is None:
        return sentence
    return tr("{reason} {verdict}").format(reason=sentence, verdict=explain(judgement.hint))


def _odds(judgement: Judgement) -> dict[str, str]:
    chances = {"safety": judgement.safety, "best": judgement.best_safety}
    return {name: "" if chance is None else percent(chance) for name, chance in chances.items()}

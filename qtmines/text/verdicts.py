"""Puts a judged move into words and marks. A cell's chance is always its chance of a mine.

The words say no “you”: the move may be the solver's, or from someone else's replay.
"""

from collections.abc import Iterable
from fractions import Fraction

from qtmines.engine.board import Cell
from qtmines.play.verdicts import Judgement, Tactic, TracedFlag, Verdict
from qtmines.text.cells import cell_name
from qtmines.text.figures import percent, seconds
from qtmines.text.hints import explain
from qtmines.text.language import join_sentences, tr
from qtmines.text.pages import Mark, Page, Reference, Role, fill


def loss_verdict(judgement: Judgement) -> str:
    """Says in one short line why the game was lost, in words that a newcomer knows."""
    return _why_it_lost(judgement).format(**_figures(judgement))


def _why_it_lost(judgement: Judgement) -> str:
    if judgement.by_solver and judgement.chance is None:
        return tr("The solver hit a mine.")
    if judgement.by_solver:
        return tr("Bad luck for the solver: it had to guess, with {chance} risk of a mine.")
    if judgement.is_punished:
        return tr("Strict rule: a guess loses if another cell is sure to be safe, and one was.")
    if judgement.wrong_flag and judgement.is_bad_luck:
        return tr("Bad luck: a flag had to be guessed, and it was on the wrong cell.")
    if judgement.wrong_flag:
        return tr("A flag was on the wrong cell, so the number beside it opened a mine.")
    return _why_the_open_lost(judgement)


def _why_the_open_lost(judgement: Judgement) -> str:
    verdict, flip = judgement.verdict, judgement.flip
    if judgement.was_shown_before_an_undo:
        return tr("A move that was undone had already shown this mine.")
    if verdict is Verdict.KNOWN_MINE:
        return tr("That cell was a mine, and the numbers already showed it.")
    if judgement.is_avoidable:
        return tr("No need to guess: opening the safe cells first would have shown this mine.")
    if verdict is Verdict.NEEDLESS_GUESS:
        return tr("That was a guess, while another cell was sure to be safe.")
    if flip and flip.total == 2:
        return tr("Bad luck: it was a 50/50 guess, and no number could ever have helped.")
    if flip:
        return tr("Bad luck: it had to be a guess, and no number could ever have helped.")
    if verdict is Verdict.POOR_GUESS and _is_better_for_being_safer(judgement):
        return tr("A risky guess: {chance} chance of a mine, when another cell had only {other}.")
    if verdict is Verdict.POOR_GUESS:
        return tr("A guess was needed, but this one wins {win} of games, and another {best_win}.")
    if verdict is Verdict.FORCED_GUESS:
        return tr(
            "Bad luck: no number showed a safe cell. This one's chance of a mine was {chance}."
        )
    return tr("That cell was a mine. The board was too complex to tell if it could be known.")


def explain_judgement(judgement: Judgement) -> str:
    """Gives the verdict and its proof with coordinates, for where there is no picture."""
    parts = [verdict_lead(judgement).spelled_out()]
    parts += [explain(judgement.hint)] if judgement.hint else []
    parts += [page.spelled_out() for page in coin_flip_pages(judgement)]
    return "\n".join(filter(None, [*parts, winning_line(judgement)]))


def verdict_lead(judgement: Judgement) -> Page:
    """Returns the verdict's page, for the board as it was before the move."""
    cell, flag, hint = judgement.cell, judgement.wrong_flag, judgement.hint
    marks: dict[Cell, Mark] = {}
    references: dict[str, Reference] = {}

    def point_at(name: str, cells: Iterable[Cell], mark: Mark, shown: str, spelled: str) -> None:
        marks.update(dict.fromkeys(cells, mark))
        references[name] = Reference(mark, shown, spelled.format(cells=_names(cells)))

    if flip := judgement.flip:
        point_at("group", flip.group, Mark(Role.ONE_OF_THESE), tr("the striped cells"), "{cells}")
    if judgement.better and not judgement.is_protected:
        better = Mark(Role.GUESS, chance=judgement.better.chance)
        point_at("better", [judgement.better.cell], better, tr("this cell"), "{cells}")
    if hint and judgement.verdict is Verdict.NEEDLESS_GUESS and not flag:
        point_at("safe", hint.cells[:1], Mark(Role.SAFE), tr("this cell"), "{cells}")
    if flag and cell:
        marks[cell] = Mark(Role.MINE if judgement.chance == 1 else Role.ONE_OF_THESE)
        spelled = tr("the flag at {cells}")
        point_at("flag", [flag.cell], Mark(Role.PLAYED), tr("this flag"), spelled)
    elif cell:
        played = Mark(Role.PLAYED, chance=risk_of(judgement))
        point_at("played", [cell], played, _played_cell(judgement), "{cells}")
    outcome = tr("Later, trusting it opened a mine.") if judgement.was_trusted else ""
    text = join_sentences(_lead(judgement), outcome, _about_the_tactic(judgement.tactic))
    return Page(marks, fill(text, **_figures(judgement), **references))


def risk_of(judgement: Judgement) -> Fraction | None:
    """Returns the chance to draw on a move's cell: only a guess has one, if it was left to luck."""
    is_ruled = judgement.is_protected or judgement.is_punished
    return None if is_ruled or judgement.chance in (0, 1) else judgement.chance


def coin_flip_pages(judgement: Judgement) -> list[Page]:
    """Returns a page for each way in which the mines of a coin flip can lie."""
    if not (flip := judgement.flip):
        return []
    mine, safe = Mark(Role.SUPPOSED_MINE), Mark(Role.SUPPOSED_SAFE)
    pages = []
    for number, mines in enumerate(flip.arrangements, 1):
        shown = tr("these mines", one="this mine", count=len(mines))
        spelled = tr("mines at {cells}", one="a mine at {cells}", count=len(mines))
        fields: dict[str, str | Reference] = {"number": str(number), "total": str(flip.total)}
        fields["mines"] = Reference(mine, shown, spelled.format(cells=_names(mines)))
        words = fill(
            tr("Possibility {number} of {total}: all the numbers agree with {mines}."), **fields
        )
        pages.append(Page({cell: mine if cell in mines else safe for cell in flip.group}, words))
    return pages


def winning_line(judgement: Judgement) -> str:
    """Compares the move's chance of winning with the best, where both are known exactly."""
    if judgement.winning is None:
        return ""
    if judgement.winning.played == judgement.winning.best:
        line = tr("Chance of winning with this move: {win}. No move was better.")
    else:
        line = tr("Chance of winning with this move: {win}. With the best: {best_win}.")
    return line.format(**_figures(judgement))


def _played_cell(judgement: Judgement) -> str:
    if judgement.is_flag:
        return tr("the flagged cell")
    return tr("the solver's cell") if judgement.by_solver else tr("the clicked cell")


def _lead(judgement: Judgement) -> str:
    verdict, flip = judgement.verdict, judgement.flip
    if judgement.wrong_flag:
        return _about_the_flag(judgement, judgement.wrong_flag)
    if judgement.is_first_open:
        return tr("This was the first click: nothing could be known yet.")
    if judgement.was_shown_before_an_undo:
        return loss_verdict(judgement)
    if judgement.is_protected:
        return tr("A guess could not be avoided here, so this game's rule made {played} safe.")
    if judgement.is_punished:
        return tr(
            "No guess was needed, since {safe} was safe. So the strict rule made {played} lose."
        )
    if verdict is Verdict.CERTAIN and judgement.is_flag:
        return tr("The numbers proved that {played} was a mine.")
    if verdict is Verdict.NEEDLESS_GUESS and judgement.is_avoidable:
        return tr(
            "Avoidable: {safe} was safe, and safe moves would have shown that {played} "
            "({chance} risk) was a mine."
        )
    if flip and flip.total == 2:
        return tr(
            "A coin flip: no number could ever settle {group}. Guessing at once is good play."
        )
    if verdict is Verdict.POOR_GUESS and not _is_better_for_being_safer(judgement):
        return tr("A poor guess: {played} wins {win} of the time, and {better} wins {best_win}.")
    if verdict is Verdict.UNPROVEN_FLAG and judgement.chance is None:
        verdict = Verdict.UNKNOWN
    return {
        Verdict.CERTAIN: tr("The numbers proved that {played} was safe."),
        Verdict.KNOWN_MINE: tr("Avoidable: the numbers showed that {played} was a mine."),
        Verdict.COIN_FLIP: tr(
            "No number could ever settle {group}, and no guess among them wins more often "
            "than {played}."
        ),
        Verdict.NEEDLESS_GUESS: tr(
            "No need to guess yet: {safe} was safe, while the chance of a mine in {played} "
            "was {chance}."
        ),
        Verdict.POOR_GUESS: tr(
            "A poor guess: the chance of a mine was {chance} in {played}, and only {other} "
            "in {better}."
        ),
        Verdict.FORCED_GUESS: tr(
            "No cell was sure to be safe, so a guess was needed. The chance of a mine in "
            "{played} was {chance}."
        ),
        Verdict.UNKNOWN: tr("This board is too complex to work out exactly."),
        Verdict.WRONG_FLAG: tr("A wrong flag: the numbers showed that {played} was safe."),
        Verdict.UNPROVEN_FLAG: tr(
            "This flag was a guess: the chance of a mine in {played} was {chance}."
        ),
        Verdict.WASTED: tr("This click changed nothing."),
    }[verdict]


def _about_the_tactic(tactic: Tactic | None) -> str:
    return {
        None: "",
        Tactic.START_CLICK: tr("A start click is no mistake."),
        Tactic.FAR_GUESS: tr("A far guess is no mistake."),
    }[tactic]


def _about_the_flag(judgement: Judgement, flag: TracedFlag) -> str:
    """Says why a chord lost, with `{flag}` and `{group}` still to be filled."""
    chance = flag.then.chance
    if judgement.is_punished:
        return tr(
            "Opening the cells around a number trusted {flag}, which was not proven. "
            "Under the strict rule, that loses."
        )
    if judgement.is_bad_luck and judgement.flip and flag.cell in judgement.flip.group:
        why = tr("No number could ever have settled {group}.")
    elif flag.step is None:
        why = tr("It was there from the start.")
    elif flag.then.verdict is Verdict.WRONG_FLAG:
        why = tr("It was placed at {time}, on a cell already proven safe.")
    elif chance is None:
        why = tr("It was placed at {time}, with no proof.")
    else:
        why = tr("It was a guess, made at {time} and {chance} likely to be right.")
    return join_sentences(
        tr("The number opened a mine because {flag} was wrong."),
        why.format(group="{group}", time=seconds(flag.time_ms, 2), chance=_percent(chance)),
    )


def _is_better_for_being_safer(judgement: Judgement) -> bool:
    better, chance = judgement.better, judgement.chance
    return better is not None and chance is not None and better.chance < chance


def _figures(judgement: Judgement) -> dict[str, str]:
    better, (best_win, win) = judgement.better, judgement.winning or (None, None)
    return {
        "chance": _percent(judgement.chance),
        "other": _percent(better.chance if better else None),
        "win": _percent(win),
        "best_win": _percent(best_win),
    }


def _percent(chance: Fraction | None) -> str:
    return "" if chance is None else percent(chance)


def _names(cells: Iterable[Cell]) -> str:
    return tr(", ").join(map(cell_name, cells))

"""Puts a judged move into words and marks. A cell's chance is always its chance of a mine."""

from collections.abc import Iterable
from fractions import Fraction

from qtmines.engine.board import Cell
from qtmines.play.verdicts import Judgement, TracedFlag, Verdict
from qtmines.text.cells import cell_name
from qtmines.text.figures import percent, seconds
from qtmines.text.hints import explain
from qtmines.text.language import tr
from qtmines.text.pages import Mark, Page, Reference, Role, fill


def loss_verdict(judgement: Judgement) -> str:
    """Says in one short line why the game was lost."""
    verdict, flip = judgement.verdict, judgement.flip
    if _flag_was_a_coin_flip(judgement):
        line = tr("Bad luck: the flag that the chord trusted was a coin flip.")
    elif judgement.wrong_flag:
        return _about_the_flag(judgement.wrong_flag).format(flag=tr("a wrong flag"))
    elif verdict is Verdict.KNOWN_MINE:
        line = tr("Avoidable: the numbers showed that this was a mine.")
    elif judgement.is_avoidable:
        line = tr("Avoidable: playing the safe cells first would have shown this mine.")
    elif verdict is Verdict.NEEDLESS_GUESS:
        line = tr("Too soon: safe moves were left, though they would not have shown this mine.")
    elif flip and flip.total == 2:
        line = tr("Bad luck: a coin flip, which no other move could ever have settled.")
    elif flip:
        line = tr("Bad luck: a sealed pocket, which no other move could ever have settled.")
    elif verdict is Verdict.POOR_GUESS and _is_better_for_being_safer(judgement):
        line = tr("A poor guess: its chance of a mine was {chance}, and another cell's {other}.")
    elif verdict is Verdict.POOR_GUESS:
        line = tr("A poor guess: its chance of winning was {win}, and another cell's {best_win}.")
    elif verdict is Verdict.FORCED_GUESS:
        line = tr("Bad luck: you had to guess, and the chance of a mine was {chance}.")
    else:
        line = tr("You hit a mine, in a position too tangled to judge.")
    return line.format(**_figures(judgement))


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
        point_at("group", flip.group, Mark(Role.ONE_OF_THESE), tr("these cells"), "{cells}")
    if judgement.better:
        better = Mark(Role.GUESS, chance=judgement.better.chance)
        point_at("better", [judgement.better.cell], better, tr("this cell"), "{cells}")
    if hint and judgement.verdict is Verdict.NEEDLESS_GUESS and not flag:
        point_at("safe", hint.cells[:1], Mark(Role.SAFE), tr("this cell"), "{cells}")
    if flag and cell:
        marks[cell] = Mark(Role.MINE if judgement.chance == 1 else Role.ONE_OF_THESE)
        spelled = tr("the wrong flag at {cells}")
        point_at("flag", [flag.cell], Mark(Role.PLAYED), tr("this wrong flag"), spelled)
    elif cell:
        is_a_guess = judgement.chance is not None and 0 < judgement.chance < 1
        played = Mark(Role.PLAYED, chance=judgement.chance if is_a_guess else None)
        point_at("played", [cell], played, tr("your cell"), "{cells}")
    return Page(marks, fill(_lead(judgement), **_figures(judgement), **references))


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
        words = fill(tr("Arrangement {number} of {total}: every number fits {mines}."), **fields)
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


def _lead(judgement: Judgement) -> str:
    verdict, flip = judgement.verdict, judgement.flip
    if _flag_was_a_coin_flip(judgement):
        return tr("The chord trusted {flag}. No other move could ever have settled {group}.")
    if judgement.wrong_flag:
        return _about_the_flag(judgement.wrong_flag)
    if judgement.is_first_open:
        return tr("Nothing could be known yet.")
    if verdict is Verdict.CERTAIN and judgement.is_flag:
        return tr("The numbers proved that {played} was a mine.")
    if verdict is Verdict.NEEDLESS_GUESS and judgement.is_avoidable:
        return tr(
            "Avoidable: {safe} was safe, and playing the safe cells first would have shown "
            "the mine in {played}."
        )
    if flip and flip.total == 2:
        return tr(
            "A coin flip: no other move could ever settle {group}. Taking it at once is good play."
        )
    if verdict is Verdict.POOR_GUESS and not _is_better_for_being_safer(judgement):
        return tr("A poor guess: {played} wins {win} of the time, and {better} wins {best_win}.")
    if verdict is Verdict.UNPROVEN_FLAG and judgement.chance is None:
        verdict = Verdict.UNKNOWN
    return {
        Verdict.CERTAIN: tr("The numbers proved that {played} was safe."),
        Verdict.KNOWN_MINE: tr("Avoidable: the numbers showed that {played} was a mine."),
        Verdict.COIN_FLIP: tr(
            "A sealed pocket: no other move could ever settle {group}, and none of them "
            "wins more often than {played}."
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
            "Nothing was safe, so you had to guess. The chance of a mine in {played} was {chance}."
        ),
        Verdict.UNKNOWN: tr("This position is too tangled to count exactly."),
        Verdict.WRONG_FLAG: tr("A wrong flag: the numbers showed that {played} was safe."),
        Verdict.UNPROVEN_FLAG: tr(
            "This flag was a guess: the chance of a mine in {played} was {chance}."
        ),
        Verdict.WASTED: tr("This click changed nothing."),
    }[verdict]


def _about_the_flag(flag: TracedFlag) -> str:
    """Returns a sentence about the wrong flag, in which `{flag}` is still to be filled."""
    chance = flag.then.chance
    if flag.step is None:
        words = tr("The chord trusted {flag}, which was there from the start.")
    elif flag.then.verdict is Verdict.WRONG_FLAG:
        words = tr("The chord trusted {flag}, placed at {time} on a cell already proven safe.")
    elif chance is None:
        words = tr("The chord trusted {flag}, placed at {time} with no proof.")
    else:
        words = tr("The chord trusted {flag}, placed at {time} on a guess ({chance} to be a mine).")
    return words.format(
        flag="{flag}", time=seconds(flag.time_ms, decimals=2), chance=_percent(chance)
    )


def _flag_was_a_coin_flip(judgement: Judgement) -> bool:
    flag, flip = judgement.wrong_flag, judgement.flip
    return flag is not None and flip is not None and flag.cell in flip.group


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

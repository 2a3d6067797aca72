"""Turns a hint into pages: where to look, which numbers, and then the answer, a step at a time."""

from fractions import Fraction

from qtmines.engine.kinds import Guessing
from qtmines.play.advice import Chances
from qtmines.solver.hints import Advice, Hint
from qtmines.solver.proofs import Reason
from qtmines.text.cells import cell_name
from qtmines.text.figures import SEPARATOR, percent
from qtmines.text.hints.context import KNOWN_MINE, HintContext
from qtmines.text.hints.phrases import (
    join_words,
    the_cells,
    the_mines,
)
from qtmines.text.hints.proofs import arrangement_pages, pattern_pages, stepwise_pages
from qtmines.text.language import join_sentences, tr
from qtmines.text.pages import Mark, Page, Reference, Role, fill

_MOST_DECIMALS = 2


def hint_pages(hint: Hint) -> list[Page]:
    """Returns all the pages. The answer starts on the third; a guess or a first click has one."""
    if hint.reason in (Reason.BEST_GUESS, Reason.FIRST_CLICK):
        return answer_pages(hint)
    return [_where_to_look(hint), _which_numbers(HintContext(hint)), *answer_pages(hint)]


def answer_pages(hint: Hint) -> list[Page]:
    if hint.advice is Advice.GUESS:
        return [_guess_page(hint)]
    if hint.reason is Reason.FIRST_CLICK:
        return [_first_click_page(hint)]
    if hint.arrangements:
        return arrangement_pages(HintContext(hint), hint.arrangements)
    return pattern_pages(HintContext(hint)) or stepwise_pages(HintContext(hint))


def explain(hint: Hint) -> str:
    """Gives the whole answer as text with coordinates, for where there is no picture."""
    return join_sentences(*(page.spelled_out() for page in answer_pages(hint)))


def _where_to_look(hint: Hint) -> Page:
    mark = Mark(Role.LOOK_HERE)
    corners = {"first": cell_name(hint.area[0]), "last": cell_name(hint.area[-1])}
    area = Reference(mark, tr("area"), tr("area from {first} to {last}").format(**corners))
    words = fill(tr("No need to guess. Start by looking at the {area}."), area=area)
    return Page(dict.fromkeys(hint.area, mark), words)


def _which_numbers(context: HintContext) -> Page:
    hint = context.hint
    counting = hint.reason.uses_total
    marks = context.marks(hint.numbers, counting=counting)
    if not hint.numbers:
        text = tr("No number is needed: count the mines that are left.")
    elif counting:
        text = tr("Look at the {numbers}, and count the mines that are left.")
    else:
        text = tr("Look at the {numbers}.")
    sentences = [fill(text, numbers=context.all_numbers())]
    if known := sorted(cell for cell, mark in marks.items() if mark == KNOWN_MINE):
        text = tr(
            "The {mines} are already known.", one="The {mines} is already known.", count=len(known)
        )
        sentences.append(fill(text, mines=the_mines(KNOWN_MINE, known)))
    return Page(marks, join_words(sentences))


def _first_click_page(hint: Hint) -> Page:
    text = tr("The {cell} is safe, and a good place to start.")
    return _one_cell_page(hint, Mark(Role.SAFE), text)


def _guess_page(hint: Hint) -> Page:
    if hint.safety is None:
        text = tr(
            "This board is too complex to work out, and no safe cell was found. "
            "A reasonable guess is the {cell}."
        )
        return _one_cell_page(hint, Mark(Role.GUESS), text)
    if hint.is_protected:
        text = tr(
            "No cell is proven safe. By this game's rule, a guess is then always safe: "
            "open the {cell}."
        )
        return _one_cell_page(hint, Mark(Role.GUESS), text)
    mark = Mark(Role.GUESS, chance=1 - hint.safety)
    for decimals in range(_MOST_DECIMALS + 1):
        chance = percent(1 - hint.safety, decimals)
        lowest = percent(1 - (hint.best_safety or hint.safety), decimals)
        if chance != lowest:
            text = tr(
                "A guess is needed. Try the {cell}: {chance} chance of a mine. "
                "The lowest is {lowest}, but this one is better for what follows."
            )
            return _one_cell_page(hint, mark, text, chance=chance, lowest=lowest)
    text = tr(
        "No cell is certain to be safe. The best guess is the {cell}: {chance} chance of a mine."
    )
    return _one_cell_page(hint, mark, text, chance=percent(1 - hint.safety))


def _one_cell_page(hint: Hint, mark: Mark, text: str, **chances: str) -> Page:
    words = fill(text, cell=the_cells(mark, hint.cells), **chances)
    return Page(dict.fromkeys(hint.cells, mark), words)


def legend_for(chances: Chances | None) -> tuple[str, str]:
    """Returns two lines for a shaded board: what its figures mean, and those that no cell shows."""
    meaning = tr("Each figure is the chance of a mine.")
    if chances is None:
        return meaning, ""
    if not chances.is_complete:
        return meaning, tr("Too complex to work out: only proven cells are shaded.")
    before_the_rule = tr("Chance of a mine, by the numbers alone.")
    if chances.guessing is not Guessing.CLASSIC and chances.least:
        return before_the_rule, tr("The rule makes any guess safe now.")
    if chances.guessing is Guessing.STRICT:
        return before_the_rule, tr("Strict: any needless guess loses.")
    facts = []
    if (interior := chances.interior_chance) is not None:
        is_safest = interior == chances.least and len(chances.cells_by_chance) > 1
        words = (
            tr("Other cells: {chance}, the safest") if is_safest else tr("Other cells: {chance}")
        )
        facts.append(words.format(chance=percent(interior)))
    if chances.guessing is Guessing.FORGIVING:
        facts.append(tr("Forced guesses are safe"))
    elif chances.winning is not None:
        facts.append(tr("To win: {chance}").format(chance=percent(chances.winning)))
    return meaning, SEPARATOR.join(facts)


def winning_from_here(chance: Fraction | None) -> str:
    """States the chance of winning, or nothing where it is not known exactly."""
    if chance is None:
        return ""
    return tr("Chance of winning from here: {chance}").format(chance=percent(chance))

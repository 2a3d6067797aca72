"""Makes the parts of a hint's sentences (amounts, lists, references), and fits them on pages."""

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from unicodedata import east_asian_width

from qtmines.engine.board import Cell
from qtmines.solver.proof_steps import Bound
from qtmines.text.cells import cell_name
from qtmines.text.language import tr
from qtmines.text.pages import Mark, Page, Reference, Words, fill

PAGE_WIDTH = 130
"""So many Latin letters fill three lines under a Beginner board."""
_CHIP_WIDTH = 2
_MOST_NAMED = 8
"""A list can name all the cells around a number. Longer ones are cut short."""


def cell_list(cells: Sequence[Cell]) -> str:
    names = [cell_name(cell) for cell in cells[:_MOST_NAMED]]
    if len(names) < 2:
        return "".join(names)
    first = tr(", ").join(names[:-1])
    if len(cells) > _MOST_NAMED:
        return tr("{first} and {count} more").format(first=first, count=len(cells) - len(names) + 1)
    return tr("{first} and {last}").format(first=first, last=names[-1])


def number_word(count: int) -> str:
    """Spells a count out, so that it is not taken for a number on the board."""
    words = {
        1: tr("one"),
        2: tr("two"),
        3: tr("three"),
        4: tr("four"),
        5: tr("five"),
        6: tr("six"),
        7: tr("seven"),
        8: tr("eight"),
    }
    return words.get(count) or tr("{count}", context="an amount in digits", count=count)


def mines_in_words(count: int) -> str:
    return tr("{amount} mines", one="{amount} mine", count=count).format(amount=number_word(count))


def group_contents(count: int, bound: Bound | None) -> str:
    """Says what a group holds. Without a bound it is exact, but that goes without saying."""
    return {
        None: tr("{mines}", context="what a group holds"),
        Bound.EXACTLY: tr("exactly {mines}"),
        Bound.AT_LEAST: tr("at least {mines}"),
        Bound.AT_MOST: tr("at most {mines}"),
    }[bound].format(mines=mines_in_words(count))


def cells_in_words(count: int) -> str:
    return tr("{amount} cells", one="{amount} cell", count=count).format(amount=number_word(count))


def the_cells(mark: Mark, cells: Sequence[Cell]) -> Reference:
    count = len(cells)
    spelled_out = tr("cells {places}", one="cell {places}", count=count)
    shown = tr("cell", context="by its mark") if count == 1 else tr("cells", context="by its mark")
    return Reference(mark, shown, spelled_out.format(places=cell_list(cells)))


def the_mines(mark: Mark, cells: Sequence[Cell]) -> Reference:
    is_one = len(cells) == 1
    shown = tr("mine", context="by its mark") if is_one else tr("mines", context="by its mark")
    spelled_out = tr("mines at {places}", one="mine at {places}", count=len(cells))
    return Reference(mark, shown, spelled_out.format(places=cell_list(cells)))


def located(mark: Mark, shown: str, cells: Sequence[Cell]) -> Reference:
    text = (
        tr("{what} at {places}", context="a digit") if shown.isdigit() else tr("{what} at {places}")
    )
    return Reference(mark, shown, text.format(what=shown, places=cell_list(cells)))


def reference_list(references: Sequence[Reference]) -> Words:
    """Joins references as a list, without the first “the”, which the sentence has."""
    words: Words = (references[0],)
    for index, reference in enumerate(references[1:], 2):
        is_last = index == len(references)
        template = tr("{first} and the {last}") if is_last else tr("{first}, the {last}")
        words = fill(template, first=words, last=reference)
    return words


def join_words(sentences: Iterable[Words]) -> Words:
    template = tr("{reason} {verdict}")
    return reduce(lambda one, other: fill(template, reason=one, verdict=other), sentences)


def text_width(words: Words) -> int:
    text = "".join(
        part if isinstance(part, str) else "".join(part.around_the_mark()) for part in words
    )
    wide = sum(east_asian_width(letter) in "WF" for letter in text)
    return len(text) + wide + _CHIP_WIDTH * sum(isinstance(part, Reference) for part in words)


def fits_a_page(sentences: Iterable[Words]) -> bool:
    return text_width(join_words(sentences)) <= PAGE_WIDTH


def paginate(
    sentences: list[Words], before: Mapping[Cell, Mark], after: Mapping[Cell, Mark]
) -> list[Page]:
    """Halves the sentences until each part fits a page. The last page has the marks `after`."""
    if len(sentences) < 2 or fits_a_page(sentences):
        return [Page(after, join_words(sentences))] if sentences else []
    middle = min(
        range(1, len(sentences)),
        key=lambda at: max(
            text_width(join_words(sentences[:at])), text_width(join_words(sentences[at:]))
        ),
    )
    return paginate(sentences[:middle], before, before) + paginate(
        sentences[middle:], before, after
    )

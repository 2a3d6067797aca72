"""A proof's steps as pages, each drawn as the board stands at that moment."""

from collections.abc import Sequence

from qtmines.engine.board import Cell
from qtmines.solver.hints import Advice
from qtmines.solver.steps import Claim, Group, Step
from qtmines.text.hints.phrases import fits, joined, paged, the_cells
from qtmines.text.hints.scene import Scene, conclusion
from qtmines.text.hints.sentences import Sentences
from qtmines.text.language import tr
from qtmines.text.pages import Mark, Page, Role, Words, fill

_SUPPOSITIONS = (Claim.SUPPOSE_MINE, Claim.SUPPOSE_SAFE)


def step_pages(scene: Scene) -> list[Page]:
    walk = Walk(scene)
    pages = [page for step in scene.hint.steps for page in walk.pages(step)]
    if walk.is_supposing:
        words, verdict = scene.verdict()
        words = joined([(tr("That cannot be, so what we supposed is wrong."),), words])
        pages.append(Page(scene.marks(()) | verdict, words))
    return pages


class Walk:
    """Takes the steps in order, and keeps what they have decided on the board."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.is_supposing = scene.hint.steps[0].claim in _SUPPOSITIONS
        self._mine = Role.SUPPOSED_MINE if self.is_supposing else Role.MINE
        self._safe = Role.SUPPOSED_SAFE if self.is_supposing else Role.SAFE
        self.decided: dict[Cell, Role] = {}
        self._unused: list[Group] = []

    def pages(self, step: Step, title: Sequence[Words] = ()) -> list[Page]:
        if step.claim in _SUPPOSITIONS:
            return [self._suppose(step)]
        scene = self._scene
        # A number that is plainly overfull has all its mines counted instead.
        is_overfull = step.claim is Claim.TOO_MANY and not step.groups
        subtraction = [] if is_overfull else scene.subtract(step.numbers)
        words = Sentences(scene, step, Mark(self._mine), Mark(self._safe))
        plain = self._earlier(scene.marks(step.numbers))
        before = self._earlier(scene.marks(step.numbers, counting=not step.numbers)) | words.marks()
        ending, result = self._conclude(step, words)
        after = before | result
        # Subtracting says what the number needs, unless earlier steps gave it more mines.
        at_once = [*subtraction, *words.reasons(says_need=bool(step.mines)), *ending]
        if subtraction and ending and fits(at_once):
            return paged(at_once, before, after)
        reasons = [*title, *words.reasons(says_need=True), *ending]
        return paged(subtraction, plain, plain) + paged(reasons, before, after)

    def _suppose(self, step: Step) -> Page:
        if step.claim is Claim.SUPPOSE_MINE:
            role, text = (
                self._mine,
                tr("Suppose that the {cell} were a mine, and see what follows."),
            )
        else:
            role, text = self._safe, tr("Suppose that the {cell} were safe, and see what follows.")
        self.decided |= dict.fromkeys(step.cells, role)
        marks = self._scene.marks(()) | dict.fromkeys(step.cells, Mark(role))
        return Page(marks, fill(text, cell=the_cells(Mark(role), step.cells)))

    def _earlier(self, marks: dict[Cell, Mark]) -> dict[Cell, Mark]:
        for group in self._unused:
            marks |= dict.fromkeys(group.cells, self._scene.group(group).mark._replace(faded=True))
        return marks | {cell: Mark(role, faded=True) for cell, role in self.decided.items()}

    def _conclude(self, step: Step, words: Sentences) -> tuple[list[Words], dict[Cell, Mark]]:
        self._unused = [group for group in self._unused if group not in step.groups]
        if step.group:
            self._unused.append(step.group)
            marks = dict.fromkeys(step.cells, self._scene.group(step.group).mark)
            return [words.new_group(step.group, is_supposed=self.is_supposing)], marks
        if step.claim in (Claim.TOO_MANY, Claim.TOO_FEW):
            return [], {}
        role = self._mine if step.claim is Claim.MINES else self._safe
        self.decided |= dict.fromkeys(step.cells, role)
        hint = self._scene.hint
        wrong_flags = step is hint.steps[-1] and hint.advice is Advice.UNFLAG
        ending = conclusion(role, step.cells, wrong_flags=wrong_flags)
        return [ending], dict.fromkeys(step.cells, Mark(role))

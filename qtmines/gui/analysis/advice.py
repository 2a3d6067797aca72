"""Keeps the odds, the next move and its proof true to the position, edit by edit."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QLabel

from qtmines.engine.board import OPEN, Cell
from qtmines.errors.refusal import Refusal
from qtmines.gui.analysis.board import SketchView
from qtmines.gui.analysis.card import Card, Tone
from qtmines.gui.analysis.document import SketchDocument
from qtmines.gui.board.explainer import Explainer, Explanation
from qtmines.gui.board.shading import Emphasis, shades_for
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.support.callbacks import one_shot
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.message_pane import Message, PaneButton
from qtmines.play.advice import (
    Chances,
    Impossible,
    PositionAnalysis,
    findings_for,
    next_move_in,
    proof_in,
)
from qtmines.play.jobs import Job, LatestJob
from qtmines.solver.hints import Advice, Hint
from qtmines.text import sketches
from qtmines.text.hints import answer_pages, legend_for, winning_from_here
from qtmines.text.language import tr
from qtmines.text.pages import Page
from qtmines.text.refusals import explain_refusal

_OLD_ADVICE_STAYS_MS = 150
"""New advice nearly always comes sooner, and clearing at once would flicker at every key."""


class AdvicePanel(QObject):
    found = Signal()
    wants_seen = Signal(object)
    """Carries a cell."""

    def __init__(
        self,
        view: SketchView,
        document: SketchDocument,
        card: Card,
        legend: QLabel,
        appearance: Appearance,
        jobs: Jobs,
    ) -> None:
        super().__init__(view)
        self.findings: PositionAnalysis | Impossible | None = None
        """None while they are being worked out."""
        self.pages: list[Page] = []
        self._is_wanted = False
        self.explainer = Explainer(view, jobs, self._post)
        self.explainer.prover = lambda: partial(proof_in, document.sketch)
        self._view, self._document, self._card, self._jobs = view, document, card, jobs
        self._legend = legend
        self._shows_every_chance = True
        self._counting, self._proving = LatestJob(), LatestJob()
        self._fading = one_shot(self, _OLD_ADVICE_STAYS_MS, self._say_it_is_slow)
        document.changed.connect(self.think)
        view.asked_about.connect(self._ask_about)

    @property
    def _is_untouched(self) -> bool:
        return OPEN.isdisjoint("".join(self._document.sketch.view))

    def think(self) -> None:
        self._drop_the_old()
        self.findings, self.pages = None, []
        self._fading.start()
        self._run(self._counting, findings_for, then=self._show_findings)
        self.found.emit()

    def stop(self) -> None:
        """The window is closed, and may be gone before a job could answer."""
        self._document.changed.disconnect(self.think)
        self._drop_the_old()

    def _drop_the_old(self) -> None:
        self.explainer.stop()
        self._counting.cancel()
        self._proving.cancel()
        self._fading.stop()

    def go_on(self) -> None:
        """What H does: the next step, or at the end the next move again."""
        if self.explainer.can_go_on:
            self.explainer.forward()
        elif isinstance(self.findings, PositionAnalysis):
            self._is_wanted = True
            self._ask_for_a_move(self._view.cursor_cell if self._view.shows_cursor else None)

    def show_every_chance(self, shown: bool) -> None:
        self._shows_every_chance = shown
        self._shade()

    def _run(
        self,
        latest: LatestJob,
        function: Callable[..., Any],
        *more: object,
        then: Callable[[Any], None],
    ) -> None:
        latest.run(
            self._jobs.run, Job(function, (self._document.sketch, *more), then, self._give_up)
        )

    def _show_findings(self, findings: PositionAnalysis | Impossible) -> None:
        self.findings = findings
        self._shade()
        self.found.emit()
        if isinstance(findings, Impossible):
            self._show_the_impossible(findings)
        elif self._is_untouched and self._document.reading is None:
            self._say(tr("Stuck? Paste the game"), Tone.PLAIN, sketches.welcome())
        else:
            self._ask_for_a_move(None)

    def _shade(self) -> None:
        findings = self.findings
        chances = findings.chances if isinstance(findings, PositionAnalysis) else None
        if isinstance(findings, PositionAnalysis) and not self._shows_every_chance:
            chances = Chances({Fraction(0): list(findings.safe)}, True)
        self._view.cells.set_shades(shades_for(chances, Emphasis.TICKED) if chances else {})
        self._legend.setText(legend_for(chances))
        if chances is None or not self._shows_every_chance or self._is_untouched:
            self._legend.clear()

    def _show_the_impossible(self, impossible: Impossible) -> None:
        sketch = self._document.sketch
        if impossible.conflicts:
            page = sketches.conflict_page(sketch, impossible.conflicts)
            self._tell(tr("These numbers cannot all be right"), Tone.BAD, [page])
            return
        forget = partial(self._document.edit, sketch._replace(mines=None))
        buttons = (PaneButton(tr("The Total Is Unknown"), forget),)
        self._say(
            tr("The mine total does not fit"), Tone.BAD, explain_refusal(impossible.why), buttons
        )

    def _ask_for_a_move(self, near: Cell | None) -> None:
        self._run(self._proving, next_move_in, near, then=self._show_the_move)

    def _show_the_move(self, move: tuple[Hint | None, Fraction | None]) -> None:
        (hint, winning), findings = move, self.findings
        assert isinstance(findings, PositionAnalysis)
        if hint is None:
            if doubt := sketches.why_no_move(self._document.sketch):
                self._say(tr("No advice"), Tone.DOUBT, doubt)
            else:
                text = tr("Every covered cell here is a mine.")
                self._say(tr("Nothing is left to open"), Tone.GOOD, text)
            return
        tone = Tone.DOUBT if hint.advice is Advice.GUESS else Tone.GOOD
        headline = sketches.safe_cells(self._document.sketch, findings)
        self._tell(headline, tone, answer_pages(hint), winning_from_here(winning))

    def _ask_about(self, cell: Cell) -> None:
        findings = self.findings
        if not isinstance(findings, PositionAnalysis):
            return
        if cell in findings.safe or cell in findings.mines:
            self._run(self._proving, proof_in, cell, then=self._show_the_proof)
            return
        groups = findings.chances.cells_by_chance
        if chance := next((each for each in groups if cell in groups[each]), None):
            self._proving.cancel()
            self._tell(
                tr("This cell is not certain"), Tone.DOUBT, [sketches.chance_page(cell, chance)]
            )

    def _show_the_proof(self, hint: Hint) -> None:
        is_a_mine = hint.advice is Advice.FLAG
        headline = tr("This cell is a mine") if is_a_mine else tr("This cell is safe")
        self._tell(headline, Tone.PLAIN if is_a_mine else Tone.GOOD, answer_pages(hint))

    def _tell(self, headline: str, tone: Tone, pages: list[Page], detail: str = "") -> None:
        self._head(headline, tone)
        self.pages = pages

        def step() -> str:
            text = tr("Step {step} of {steps}").format(step=story.place + 1, steps=len(pages))
            return text if len(pages) > 1 else detail

        story = Explanation(lambda: pages, detail=step)
        self.explainer.start(story)
        if self._is_wanted or not self._view.shows_cursor:  # not while typing somewhere else
            self._is_wanted = False
            self.wants_seen.emit(list(pages[-1].marks)[-1])

    def _say(
        self, headline: str, tone: Tone, text: str, buttons: tuple[PaneButton, ...] = ()
    ) -> None:
        self._head(headline, tone)
        self.explainer.stop()
        self._card.show_message(Message(text, buttons=buttons))

    def _head(self, headline: str, tone: Tone) -> None:
        self._fading.stop()
        self._card.show_headline(headline, tone)

    def _post(self, message: Callable[[], Message] | None) -> None:
        if message is not None:
            self._card.show_message(message())

    def _say_it_is_slow(self) -> None:
        self._shade()
        self._say(tr("Thinking…"), Tone.PLAIN, "")

    def _give_up(self, refusal: Refusal) -> None:
        self._shade()
        self._say(tr("No advice"), Tone.BAD, explain_refusal(refusal))

"""Reads the painted parts of Statistics and the hero board as a player does: by their own axes."""

from itertools import groupby
from statistics import fmean
from typing import NamedTuple
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import QBuffer, QPoint, QRect
from PySide6.QtGui import QColor
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QLabel

from qtmines.engine.kinds import LEVELS
from qtmines.engine.layout import Layout
from qtmines.gui.heroes import HeroBoardDialog
from qtmines.gui.statistics.window import Tab
from qtmines.play.figures import GameOutcome
from qtmines.play.verdicts import Verdict
from qtmines.storage.preferences import NAME
from qtmines.storage.statistics import Measure, RecordCategory
from qtmines.training.study import Study
from qtmines.training.topics import Topic
from tests.careers import add_game
from tests.games import record_win
from tests.gui.driver import wait_for

RED, BLUE = 0xFFD9453C, 0xFF4A86D8
"""These are the fills of an opened known mine and of a forced guess."""
SVG = "{http://www.w3.org/2000/svg}"


class Word(NamedTuple):
    text: str
    x: float
    """The left end of the text."""
    y: float
    """The baseline."""


def words_on(widget):
    """Returns the text that the widget paints, from the top down and then from the left."""
    generator, buffer = QSvgGenerator(), QBuffer()
    generator.setOutputDevice(buffer)
    generator.setSize(widget.size())
    widget.render(generator)
    words = []
    for group in ElementTree.fromstring(bytes(buffer.data())).iter(f"{SVG}g"):
        *_, right, down = group.get("transform", "matrix(0,0)")[7:-1].split(",")
        for text in group.findall(f"{SVG}text"):
            x, y = float(text.get("x")) + float(right), float(text.get("y")) + float(down)
            words.append(Word(text.text, x, y))
    return sorted(words, key=lambda word: (round(word.y), word.x))


def runs(places, is_marked):
    """Returns each unbroken stretch of marked places."""
    return [list(stretch) for is_in, stretch in groupby(places, is_marked) if is_in]


class Picture:
    """A chart's pixels and words."""

    def __init__(self, chart):
        chart.setFixedSize(520, 300)
        image = chart.grab().toImage()
        self.pixels = np.frombuffer(image.constBits(), np.uint32).reshape(300, 520).tolist()
        self.words = words_on(chart)
        self.width_of = chart.fontMetrics().horizontalAdvance
        palette = chart.palette()
        self.paper, self.accent = palette.base().color().rgb(), palette.highlight().color().rgb()
        self.xs, self.ys = range(3, chart.width() - 3), range(3, chart.height() - 3)

    def has(self, colour, x, y):
        return self.pixels[round(y)][round(x)] == colour

    def is_blue(self, x, y):
        """Says whether the pixel is the accent colour, even if a little see-through."""
        _, red, _, blue = self.pixels[round(y)][round(x)].to_bytes(4, "big")
        return blue - red > 100

    def is_black(self, x, y):
        return max(self.pixels[round(y)][round(x)].to_bytes(4, "big")[1:]) < 110


class Graph(Picture):
    """Takes its scales from the grid lines, and from the labels that stand by the axes."""

    def __init__(self, chart):
        super().__init__(chart)
        lines = [y for y in self.ys if len(self._line_at(y)) > len(self.xs) * 0.7]
        self.top, self.bottom = lines[0], lines[-1]
        self.left, *_, self.right = self._line_at(self.bottom)
        beside = [w for w in self.words if w.x + self.width_of(w.text) < self.left]
        self.marks = [float(word.text.removesuffix("%")) for word in beside]
        assert self.marks == sorted(set(self.marks), reverse=True)
        assert [self.value_at(word.y - 4) for word in beside] == pytest.approx(
            self.marks, abs=4 * self.per_pixel
        )
        self.below = [word for word in self.words if word.y > self.bottom + 10]

    def _line_at(self, y):
        stretches = runs(self.xs, lambda x: not self.has(self.paper, x, y))
        return max(stretches, key=len, default=[])

    @property
    def per_pixel(self):
        return (self.marks[0] - self.marks[-1]) / (self.bottom - self.top)

    def value_at(self, y):
        return self.marks[-1] + (self.bottom - y) * self.per_pixel

    def x_at(self, share):
        return self.left + share * (self.right - self.left)

    def number_under(self, x):
        first, last = self.below[0], self.below[-1]
        low, high = (float(word.text.removesuffix("%")) for word in (first, last))
        start, end = (word.x + self.width_of(word.text) / 2 for word in (first, last))
        return low + (high - low) * (x - start) / (end - start)

    def column(self, x, is_marked):
        """Returns the values at the marked pixels above `x`, from the highest."""
        ys = range(self.top - 4, self.bottom + 5)
        return [self.value_at(y) for y in ys if is_marked(x, y)]

    def bars(self):
        """Returns the numbers under each bar's left and right edge, and its height."""
        return [
            (
                self.number_under(bar[0] - 1),
                self.number_under(bar[-1] + 2),
                self.column(fmean(bar), self.is_blue)[0],
            )
            for bar in runs(self.xs, lambda x: self.is_blue(x, self.bottom - 3))
        ]

    def close_to(self, values):
        return pytest.approx(values, abs=2 * self.per_pixel)


WINS = [(4000, 8, 10), (10_000, 5, 10), (2000, 6, 6), (8000, 8, 20), (5000, 9, 12)]
"""Each has a time in milliseconds, a 3BV and a number of clicks."""


def add_wins(store, wins):
    for time_ms, bbbv, clicks in wins:
        add_game(store, time_ms, bbbv=bbbv, clicks=clicks)


@pytest.mark.parametrize(
    ("measure", "values"),
    [
        (Measure.TIME, [4, 10, 2, 8, 5]),
        (Measure.RATE, [2, 0.5, 3, 1, 1.8]),
        (Measure.EFFICIENCY, [80, 50, 100, 40, 75]),
    ],
)
def test_each_win_is_a_dot_at_its_figure_in_the_order_of_play(window, tab, measure, values):
    add_wins(window.store, WINS)
    graph = Graph(tab(Tab.OVERVIEW).rows[measure].trend)
    dots = runs(graph.xs, lambda x: bool(graph.column(x, graph.is_blue)))
    assert [fmean(dot) for dot in dots] == pytest.approx(
        [graph.x_at(n / 4) for n in range(5)], abs=3
    )
    heights = [fmean(graph.column(fmean(dot), graph.is_blue)) for dot in dots]
    assert heights == graph.close_to(values)


def test_the_trend_runs_through_the_median_of_each_third_of_nine_wins(window, tab):
    for seconds in (9, 5, 8, 2, 3, 7, 6, 1, 7):
        add_game(window.store, seconds * 1000)
    graph = Graph(tab(Tab.OVERVIEW).rows[Measure.TIME].trend)

    def line_at(share):
        return fmean(graph.column(graph.x_at(share), graph.is_black))

    # The medians 8, 3 and 6 stand over the 2nd, 5th and 8th win. These places lie between them.
    assert [line_at(win / 8) for win in (2, 3, 5, 6)] == graph.close_to([19 / 3, 14 / 3, 4, 5])


def test_each_bar_of_a_histogram_counts_the_wins_between_its_edges(window, tab):
    for time_ms in (2100, 2900, 2500, 5000, 9200, 9900, 12_000):
        add_game(window.store, time_ms)
    graph = Graph(tab(Tab.OVERVIEW).rows[Measure.TIME].spread)
    expected = [(2, 3, 3), (5, 6, 1), (9, 10, 2), (12, 13, 1)]
    assert graph.bars() == [pytest.approx(bar, abs=0.15) for bar in expected]


@pytest.fixture
def why_i_lose(window, tab):
    """Gives the charts, by title, after four studied losses and then four wins."""
    causes = [Verdict.KNOWN_MINE] * 2 + [Verdict.FORCED_GUESS, Verdict.KNOWN_MINE] + [None] * 4
    missed = {Topic.ONE_TWO: 2, Topic.GUESS: 5}
    for cause, cleared in zip(causes, (0.15, 0.12, 0.55, 0.95, 1, 1, 1, 1), strict=True):
        game = add_game(window.store, 9000, outcome=GameOutcome.LOST if cause else GameOutcome.WON)
        study = Study(cause, cleared, (), missed if cleared == 0.55 else {})
        assert window.store.training.studies.add(game.game_id, study)
    return {chart.accessibleName(): chart for chart in tab(Tab.WHY_I_LOSE).charts}


@pytest.mark.parametrize(
    ("title", "rows", "share"),
    [
        ("Losses by cause", ["Opened a known mine", "3", "Forced guess", "1"], 1 / 3),
        ("Topics missed most often", ["Guessing Well", "5", "The 1-2 Pattern", "2"], 2 / 5),
    ],
)
def test_named_bars_are_as_long_as_their_figures(why_i_lose, title, rows, share):
    picture = Picture(why_i_lose[title])
    words = picture.words[-4:]
    assert [word.text for word in words] == rows
    colours = (RED, BLUE) if title == "Losses by cause" else (picture.accent,) * 2
    lengths = []
    for name, figure, colour in zip(words[::2], words[1::2], colours, strict=True):
        bar = [x for x in picture.xs if picture.has(colour, x, name.y - 4)]
        assert name.x + picture.width_of(name.text) < bar[0] < bar[-1] < figure.x < bar[-1] + 12
        lengths.append(bar[-1] - bar[0])
    assert lengths[1] / lengths[0] == pytest.approx(share, abs=0.015)


def test_each_loss_is_a_column_in_the_colour_of_its_cause(why_i_lose):
    graph = Graph(why_i_lose["Causes over time"])
    assert [word.text for word in graph.below] == ["Oldest", "Newest"]
    for place, colour in enumerate((RED, RED, BLUE, RED)):
        x = graph.x_at((place + 0.5) / 4)
        filled = graph.column(x, lambda x, y, colour=colour: graph.has(colour, x, y))
        assert [filled[0], filled[-1]] == graph.close_to([100, 0])


@pytest.mark.slow
def test_a_column_of_several_losses_stacks_their_shares_with_mistakes_lowest(window, tab):
    for cause in [Verdict.FORCED_GUESS, *[Verdict.KNOWN_MINE] * 3] + [Verdict.FORCED_GUESS] * 12:
        game = add_game(window.store, 9000, outcome=GameOutcome.LOST)
        assert window.store.training.studies.add(game.game_id, Study(cause, 0.5, (), {}))
    graph = Graph(tab(Tab.WHY_I_LOSE).charts[1])
    red = graph.column(graph.x_at(1 / 8), lambda x, y: graph.has(RED, x, y))
    blue = graph.column(graph.x_at(1 / 8), lambda x, y: graph.has(BLUE, x, y))
    assert [blue[0], blue[-1], red[0], red[-1]] == graph.close_to([100, 75, 75, 0])


def test_the_win_rate_is_of_the_games_so_far(why_i_lose):
    graph = Graph(why_i_lose["Win rate"])
    # The line starts at the third game.
    rates = [fmean(graph.column(graph.x_at(n / 5), graph.is_blue)) for n in range(1, 6)]
    assert rates == graph.close_to([0, 100 / 5, 200 / 6, 300 / 7, 400 / 8])


def test_lost_games_are_counted_by_the_tenth_that_they_reached(why_i_lose):
    bars = Graph(why_i_lose["How far lost games got"]).bars()
    assert [[round(left, -1), round(right, -1)] for left, right, _ in bars] == [
        [10, 20],
        [50, 60],
        [90, 100],
    ]
    assert [height for *_, height in bars] == pytest.approx([2, 1, 1], abs=0.05)


def test_an_empty_chart_or_record_table_says_so(window, tab):
    add_game(window.store, 1000, no_flags=False)
    chart = tab(Tab.WHY_I_LOSE).charts[0]
    assert [word.text for word in words_on(chart)] == ["Losses by cause", "No losses to show"]
    table = tab(Tab.RECORDS).tables[RecordCategory(Measure.TIME, no_flags=True)]
    assert [word.text for word in words_on(table.viewport())] == ["No such win yet"]


def test_the_chart_with_the_focus_has_a_frame(window, tab):
    add_game(window.store, 1000)
    row = tab(Tab.OVERVIEW).rows[Measure.TIME]
    row.trend.setFocus()
    wait_for(row.trend.hasFocus)
    pictures = Picture(row.trend), Picture(row.spread)
    assert [each.has(each.accent, 1, 100) for each in pictures] == [True, False]


def test_a_tile_shows_its_bbbv_rank_and_time_in_the_shade_of_the_legend(window, tab):
    ranks = {12: 3, 4: 1, 23: 5, 17: 2, 9: 4}
    for bbbv, rank in ranks.items():
        add_game(window.store, rank * 1111, bbbv=bbbv)
    page = tab(Tab.BY_BBBV)
    grid, labels = page.grid, {label.text(): label for label in page.findChildren(QLabel)}
    start, end = labels["Best"].geometry(), labels["Worst"].geometry()
    legend = labels["Best"].parentWidget().grab(QRect(start.topRight(), end.bottomLeft())).toImage()
    across = (legend.pixel(x, legend.height() // 2) for x in range(legend.width()))
    swatches = [
        colour
        for colour, run in groupby(across)
        if len(list(run)) > 9 and QColor(colour).saturation()
    ]
    assert len(set(swatches)) == 5
    assert swatches == sorted(swatches, key=lambda colour: QColor(colour).lightness())
    image, words = grid.viewport().grab().toImage(), words_on(grid.viewport())

    def tile(bbbv):
        box = grid.visualItemRect(grid.item(*divmod(bbbv, 10)))
        texts = [word.text for word in words if box.contains(QPoint(int(word.x), int(word.y)))]
        return texts, image.pixel(box.center().x(), box.top() + 5)

    for bbbv, rank in ranks.items():
        assert tile(bbbv) == ([str(bbbv), f"#{rank}", f"{rank * 1.111:.3f}"], swatches[rank - 1])
    assert tile(13) == (["13"], grid.palette().base().color().rgb())


def test_the_podium_paints_each_level_s_best_and_frames_the_chosen_one(window, dialog):
    window.store.preferences[NAME] = "Ann"
    for time_ms in (99_000, 87_654):
        record_win(window.store, time_ms, Layout(16, 30, [divmod(n, 30) for n in range(99)]))
    window.menus.hero_board.trigger()
    podium = dialog(HeroBoardDialog).podium
    podium.cards[LEVELS["expert"]].click()
    cards = sorted(podium.cards.values(), key=lambda card: card.x())
    assert [[word.text for word in words_on(card)] for card in cards] == [
        ["Beginner", "–", "No win yet"],
        ["Intermediate", "–", "No win yet"],
        ["Expert", "87.654 s", "Ann"],
    ]
    edges = [card.grab().toImage().pixelColor(1, card.height() // 2) for card in cards]
    assert [edge == podium.palette().highlight().color() for edge in edges] == [False, False, True]

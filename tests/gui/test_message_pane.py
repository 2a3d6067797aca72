"""Where an explanation's buttons stand, and where its lines break."""

from itertools import pairwise

import pytest
from PySide6.QtGui import QFontMetrics, QTextDocument
from PySide6.QtWidgets import QApplication, QPushButton

from qtmines.engine.kinds import Kind
from qtmines.engine.layout import Layout
from qtmines.gui.board.marks import illustrated
from qtmines.gui.support.line_breaks import with_good_breaks
from qtmines.play.modes import practice_on
from qtmines.play.recording import Practice
from qtmines.text.pages import Mark, Reference, Role
from tests.gui.driver import click, clipped, keys
from tests.losses import LOSSES

PICTURE = "\ufffc"


def places(pane):
    """The box of each button that shows, by its name in `StepButtons`."""
    buttons = zip(pane.message.buttons._fields, pane.findChildren(QPushButton), strict=False)
    return {name: button.geometry().getRect() for name, button in buttons if button.isVisible()}


def places_on_each_page(window):
    explainer, seen = window.area.board.explainer, {}
    for _ in range(12):
        assert clipped(window) == []
        for name, box in places(window.area.bar).items():
            seen.setdefault(name, set()).add(box)
        explainer.turn()
    return seen


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_no_button_moves_from_page_to_page(window, virtual_time, language):
    window.menus.languages[language].trigger()
    names = set()
    for loss in LOSSES:
        layout = Layout.from_rows(loss["layout"])
        window.controller.start(practice_on(Kind(layout.size), layout, Practice.LOADED))
        *opens, fatal = map(tuple, loss["opens"])
        for cell in opens:
            click(window.view, cell)
        keys(window, "H")
        virtual_time.run(50)
        hint = places_on_each_page(window)
        keys(window, "Esc")
        click(window.view, fatal)
        virtual_time.run(50)
        window.menus.show_me.trigger()
        for seen in (hint, places_on_each_page(window)):
            assert {name: boxes for name, boxes in seen.items() if len(boxes) > 1} == {}
            names |= set(seen)
    assert names == {"back", "extra", "why", "main", "close"}


def lines_of(html, width):
    document = QTextDocument(defaultFont=QApplication.font(), documentMargin=0, textWidth=width)
    document.setHtml(html)
    document.size()
    layout, text = document.firstBlock().layout(), document.toRawText()
    lines = map(layout.lineAt, range(layout.lineCount()))
    return [text[line.textStart() :][: line.textLength()].strip("\u2028") for line in lines]


@pytest.mark.parametrize(
    "sentence",
    [
        "所以{}是安全的，而雷一定在{}。再看看旁边的{}，它也一样。",
        "So look at the {}, and then at the {}. Stop.",
    ],
)
def test_no_line_breaks_between_a_mark_and_what_touches_it(window, sentence):
    cells, font = Reference(Mark(Role.SAFE), "cells", ""), QApplication.font()
    words = [each for text in sentence.split("{}") for each in (text, cells)][:-1]
    html = illustrated(words, window.view.appearance.theme, 14, 1)
    for width in range(130, 330, 5):
        lines = lines_of(with_good_breaks(html, font, width), width)
        assert "".join(lines) == sentence.replace("{}", PICTURE)
        for line, following in pairwise(lines):
            assert not line.endswith(PICTURE), lines
            assert not following.startswith(PICTURE) or line[-1] in " ，。", lines


def test_a_chinese_line_ends_with_a_clause_where_that_costs_no_line(window):
    clauses = ["很多看起来只能靠猜的盘面，", "其实都可以用三个数字连锁推理。"]
    font = QApplication.font()
    width = QFontMetrics(font).horizontalAdvance("".join(clauses)[:-2]) + 2
    assert lines_of(with_good_breaks("".join(clauses), font, width), width) == clauses

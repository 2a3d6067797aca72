from collections import Counter

import pytest
from PySide6.QtWidgets import QPushButton

from qtmines.engine.layout import Layout
from qtmines.gui.replay.window import ReplayWindow
from qtmines.text.pages import Role
from tests.games import loaded, open_cells
from tests.gui.driver import click, clipped, keys, marked, open_dialogs, push, run_events


@pytest.fixture
def opened(window, virtual_time):
    def open_with(request):
        for dialog in open_dialogs(ReplayWindow):
            dialog.reject()
        request()
        virtual_time.run(100)
        run_events(0)
        return open_dialogs(ReplayWindow)[0]

    click(window.view, (4, 0))
    click(window.view, (2, 2))
    virtual_time.run(50)
    return open_with


def test_a_review_opens_on_the_fatal_move_with_its_figures_folded_until_asked(window, opened):
    review = opened(window.menus.review.trigger)
    assert (marked(review.model)[Role.PLAYED], review.figures.isVisible()) == ({(2, 2)}, False)
    push(review, "Figures")
    assert review.figures.isVisible()
    assert opened(window.menus.review.trigger).figures.isVisible()


def test_a_replay_plays_from_the_start_with_its_figures(window, opened):
    opened(window.menus.review.trigger)
    replay = opened(lambda: window.side_windows.show_replay(window.results.latest.recording))
    assert (replay.model.marks, replay.figures.isVisible()) == ({}, True)


def test_a_win_with_no_mistake_says_so(window, opened):
    won = open_cells(loaded(Layout.from_rows(["..*", "..."])), (0, 0), (1, 2)).snapshot()
    review = opened(lambda: window.side_windows.show_replay(won, from_the_end=True))
    assert review.review.strip.message.text == "No mistakes were found in this game."


def test_the_legend_moves_nothing_in_the_smallest_review(window, opened, virtual_time):
    review = opened(window.menus.review.trigger)
    review.resize(1, 1)
    run_events(0)
    before = review.size(), review.view.geometry()
    push(review, "Probabilities")
    virtual_time.run(100)
    run_events(0)
    assert review.review.legend.isVisible()
    assert (review.size(), review.view.geometry(), clipped(review)) == (*before, [])


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_no_two_buttons_read_alike(window, opened, language):
    window.menus.languages[language].trigger()
    review = opened(window.menus.review.trigger)
    keys(review, "H")
    buttons = (each for each in review.findChildren(QPushButton) if each.isVisible())
    assert set(Counter(each.text().split("(")[0].strip() for each in buttons).values()) == {1}

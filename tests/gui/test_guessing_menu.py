"""Choosing a guessing rule in the game window."""

import pytest

from qtmines.engine.kinds import DEFAULT_SIZE, LEVELS, Guessing, Kind, Logic, Start


def choose(window, *options):
    window.menus.kind_options[options].trigger()
    return window.controller.state.kind


def checked_rules(window):
    return [rule for rule in Guessing if window.menus.kind_options[(rule,)].isChecked()]


@pytest.mark.parametrize("rule", [Guessing.FORGIVING, Guessing.STRICT])
def test_a_rule_holds_for_every_level_and_after_a_restart(launch, rule):
    window = launch()
    assert checked_rules(window) == [Guessing.CLASSIC]
    assert choose(window, rule) == Kind(DEFAULT_SIZE, guessing=rule)
    window.menus.levels["evil"].trigger()
    window.close()
    window = launch()
    assert window.controller.state.kind == Kind(LEVELS["evil"], guessing=rule)
    assert checked_rules(window) == [rule]


def test_forgiving_rests_on_a_no_guess_board_and_comes_back(launch):
    window = launch()
    forgiving = window.menus.kind_options[(Guessing.FORGIVING,)]
    choose(window, Guessing.FORGIVING)
    assert choose(window, Start.NO_GUESS, Logic.SIMPLE).guessing is Guessing.CLASSIC
    assert (checked_rules(window), forgiving.isEnabled()) == ([Guessing.CLASSIC], False)
    assert "Not needed on a no-guess board" in forgiving.text()
    assert choose(window, Start.OPENING, Logic.STANDARD).guessing is Guessing.FORGIVING
    assert (checked_rules(window), forgiving.isEnabled()) == ([Guessing.FORGIVING], True)
    assert "the guess is safe" in forgiving.text()


def test_strict_goes_with_a_no_guess_board_and_keeps_its_grade(launch):
    window = launch()
    choose(window, Start.NO_GUESS, Logic.SIMPLE)
    strict = Kind(DEFAULT_SIZE, Start.NO_GUESS, Logic.SIMPLE, Guessing.STRICT)
    assert (choose(window, Guessing.STRICT), checked_rules(window)) == (strict, [Guessing.STRICT])

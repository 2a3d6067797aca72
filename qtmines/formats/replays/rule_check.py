"""Checks that a replay of a fair game went as our rule of that name would have had it.

Other programs draw the line elsewhere. One may let a needless guess pass, or lose a coin flip.
"""

from dataclasses import replace
from random import Random

from qtmines.engine.kinds import Guessing
from qtmines.play.recording import Disagreement, Practice, Recording
from qtmines.play.runner import GameRunner

Doubt = Disagreement | Guessing
"""How a file's ending differs from ours, or the rule that its game did not obey."""


def doubt_about(recording: Recording) -> Doubt | None:
    rule = recording.kind.guessing
    broke_it = rule is not Guessing.CLASSIC and Practice.GUESSING_RULES in recording.practice
    return rule if broke_it else recording.disagreement


def with_its_rule_checked(recording: Recording) -> Recording:
    """Returns the game, as practice if our rule would have moved its mines at some click."""
    if recording.kind.guessing is Guessing.CLASSIC or not recording.may_rank:
        return recording
    if _obeys_its_rule(recording):
        return recording
    return replace(recording, practice=(Practice.GUESSING_RULES,))


def _obeys_its_rule(recording: Recording) -> bool:
    from qtmines.play.referee import Referee, rule_on  # a classic game needs no solver

    runner = GameRunner(recording)
    game, referee = runner.game, Referee(runner.game, Random(0))
    for item in recording.inputs.actions():
        if (move := runner.interpret(item)) is None:
            continue
        if slow := referee.prepare(recording.kind.guessing, game.targets(move)):
            referee.apply(rule_on(*slow))
        if game.layout != recording.layout:
            return False
        runner.execute(move, item.time_ms)
    return True

from qtmines.play.verdicts import Judge, Verdict
from qtmines.training.puzzles import judge_answer

VIEW = ("1UUU", "1UUU")
"""With one mine, the pair beside the 1s is a coin flip and all other cells are safe."""


def test_a_coin_flip_is_good_play_but_no_answer_while_a_cell_is_safe():
    assert Judge(VIEW, 1).open((0, 1)).verdict is Verdict.COIN_FLIP
    answer = judge_answer(VIEW, 1, ((0, 1),))
    assert not answer.is_right
    assert answer.judgement.verdict is Verdict.NEEDLESS_GUESS
    assert judge_answer(VIEW, 2, ((0, 1),)).is_right


def test_a_chord_is_as_good_as_the_worst_of_its_cells():
    assert judge_answer(VIEW, 1, ((0, 2), (0, 3))).is_right
    assert not judge_answer(VIEW, 1, ((0, 1), (0, 3))).is_right

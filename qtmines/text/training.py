"""Holds the words of training: topics, puzzles, and Why I Lose."""

from qtmines.engine.kinds import Guessing
from qtmines.play.verdicts import Judgement, Verdict
from qtmines.storage.studies import Losses
from qtmines.storage.training import PuzzleProgress
from qtmines.text.language import join_sentences, tr
from qtmines.text.names import guessing_name
from qtmines.text.review import verdict_title
from qtmines.training.topics import Topic


def about_puzzles(progress: PuzzleProgress) -> str:
    if not progress.rated:
        return tr("Find the safe cell in positions from real play. They follow your rating.")
    text = tr(
        "Rating {rating} after {count} puzzles.",
        one="Rating {rating} after 1 puzzle.",
        count=progress.rated,
    )
    return text.format(rating=round(progress.rating.value))


def about_runs(best: int) -> str:
    rules = tr("Three minutes, or three misses.")
    return join_sentences(rules, tr("Your best is {score}.").format(score=best)) if best else rules


def topic_name(topic: Topic) -> str:
    return {
        Topic.ONE_NUMBER: tr("One Number", context="topic"),
        Topic.ONE_ONE: tr("The 1-1 Pattern", context="topic"),
        Topic.ONE_TWO: tr("The 1-2 Pattern", context="topic"),
        Topic.REDUCTION: tr("Reduction", context="topic"),
        Topic.CHAIN: tr("Chains", context="topic"),
        Topic.MINE_COUNT: tr("Counting Mines", context="topic"),
        Topic.GUESS: tr("Guessing Well", context="topic"),
    }[topic]


def topic_summary(topic: Topic) -> str:
    return {
        Topic.ONE_NUMBER: tr("Find a number that has all its mines, or needs all its cells."),
        Topic.ONE_ONE: tr("When two 1s must share their mine, their other cells are safe."),
        Topic.ONE_TWO: tr("A 2 beside a 1 needs a mine that the 1 does not touch."),
        Topic.REDUCTION: tr("Subtract the known mines, and a 1-1 or a 1-2 appears."),
        Topic.CHAIN: tr("Follow three or more numbers, or suppose the opposite."),
        Topic.MINE_COUNT: tr("The numbers are not enough: count the mines that are left."),
        Topic.GUESS: tr("Nothing is safe: compare the chances, and take a small one."),
    }[topic]


def cause_name(cause: Verdict) -> str:
    return verdict_title(Judgement(cause, None))


def what_to_work_on(losses: Losses, topic: Topic | None) -> str:
    if topic is None:
        if losses.are_imported_wins:
            return tr("These imported games were all won. The Speed tab says what slows them.")
        if losses.latest_games:
            return tr("No mistakes lately, and luck cannot end these games. Try a harder board.")
        if losses.unstudied:
            return tr("Your games have not been studied yet.")
        return tr("Finish a game on this board, and this page will say what to work on.")
    name, count = topic_name(topic), sum(losses.missed.values())
    if not count:
        return tr("No mistakes lately. To win more often, work on “{topic}”.").format(topic=name)
    if count == 1:
        return tr("Work on “{topic}”: it explains your one mistake.").format(topic=name)
    words = tr("Work on “{topic}”: it explains {part} of your last {count} mistakes.")
    return words.format(topic=name, part=losses.missed[topic], count=count)


def what_was_studied(losses: Losses, rule: Guessing) -> str:
    parts = []
    if rule is not Guessing.CLASSIC:
        words = tr("Only games under the {rule} rule count here, where a forced guess is safe.")
        parts.append(words.format(rule=guessing_name(rule)))
    if losses.latest_games:
        parts.append(
            tr(
                "Topics are from the last {count} games studied.",
                one="Topics are from one game.",
                count=losses.latest_games,
            )
        )
    return join_sentences(*parts, still_to_study(losses.unstudied))


def still_to_study(games: int) -> str:
    words = tr(
        "{games} games are still to be studied, while no clock runs.",
        one="One game is still to be studied, while no clock runs.",
        count=games,
    )
    return words.format(games=f"{games:,}") if games else ""

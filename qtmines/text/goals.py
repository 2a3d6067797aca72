"""Names the goals of the path, and says what each step asks for."""

from collections.abc import Collection

from qtmines.engine.kinds import Start
from qtmines.play.figures import RecordedGame
from qtmines.play.recording import Practice
from qtmines.text import figures
from qtmines.text.course import lesson_summary, lesson_title
from qtmines.text.language import join_sentences, tr
from qtmines.text.names import kind_name, level_name
from qtmines.text.training import topic_name
from qtmines.training.goals import (
    GOALS,
    HELP,
    Goal,
    GoalProgress,
    PathProgress,
    PathStep,
    SolvePuzzles,
    TakeLesson,
    WinGame,
)
from qtmines.training.patterns import Pattern


def goal_title(goal: Goal) -> str:
    """A goal that is not named here has the name of its mark, or of its lesson."""
    titles = {
        "first-lesson": tr("First lesson"),
        "first-win": tr("First win"),
        "chords": tr("A win with chords"),
        "intermediate": tr("Win Intermediate"),
        "no-guess-expert": tr("Win no-guess Expert"),
        "guessing": tr("Guessing well"),
        "expert": tr("Win Expert"),
    }
    first = goal.steps[0]
    if goal.id in titles:
        return titles[goal.id]
    if isinstance(first, TakeLesson):
        return lesson_title(first.lesson)
    assert isinstance(first, WinGame)
    if first.under_seconds:
        return _filled(tr("{level} under {seconds} s"), first)
    return _filled(tr("{level} at {percent}% efficiency"), first)


def stage_names() -> dict[str, str]:
    """Names each stage of the path, by the id of its first goal."""
    return {
        "first-lesson": tr("First steps"),
        "one-one": tr("Patterns"),
        "chain": tr("Towards Expert"),
        "saving-clicks": tr("Speed"),
    }


def goal_reached(goal: Goal) -> str:
    words = tr("Goal reached: {goal} ({number} of {total}).")
    if goal.id == "expert":
        words = tr("Goal reached: you can win Expert! The goals from here are about speed.")
    return words.format(goal=goal_title(goal), number=GOALS.index(goal) + 1, total=len(GOALS))


def path_standing(path: PathProgress) -> str:
    words = tr("{done} of {total} goals reached")
    return words.format(done=len(path.done), total=len(path.goals))


def path_finished() -> str:
    return tr("You have reached every goal. The daily board and the puzzles go on.")


def path_news(before: PathProgress, now: PathProgress) -> str:
    """Names the furthest goal that was reached meanwhile, if any, and says what comes next."""
    ahead = tr("Next: {step}").format(step=step_sentence(now.next)) if now.next else path_finished()
    return join_sentences(*map(goal_reached, now.reached_since(before)[-1:]), ahead)


def step_sentence(progress: GoalProgress) -> str:
    """Says what to do next for a goal. It is short, to fit under a Beginner board."""
    step = progress.step
    if step is None:
        return goal_reached(progress.goal)
    if isinstance(step, TakeLesson):
        words = tr("Take the lesson “{lesson}”.")
        if progress.so_far:
            words = tr("Finish the lesson “{lesson}”.")
        return words.format(lesson=lesson_title(step.lesson))
    if isinstance(step, SolvePuzzles):
        left = step.needed - int(progress.so_far or 0)
        words = tr(
            "Solve {count} puzzles on “{topic}”.", one="Solve 1 puzzle on “{topic}”.", count=left
        )
        if progress.so_far:
            one = "Solve 1 more puzzle on “{topic}”."
            words = tr("Solve {count} more puzzles on “{topic}”.", one=one, count=left)
        return words.format(topic=topic_name(step.topic))
    return _filled(_game_sentence(step), step)


def step_detail(progress: GoalProgress) -> str:
    """Says how far the player is: the goal's steps with those done ticked, or the best so far."""
    step, standing = progress.step, _standing(progress)
    if isinstance(step, WinGame) and step.least_efficiency:
        meaning = tr("Efficiency is the left clicks that a board needs, over the clicks you make.")
        return standing + figures.SEPARATOR + meaning
    return standing


def _standing(progress: GoalProgress) -> str:
    step, steps, so_far = progress.step, progress.goal.steps, progress.so_far
    if isinstance(step, WinGame) and step.is_a_mark and so_far:
        best = figures.seconds(1000 * so_far, 1) if step.under_seconds else f"{int(100 * so_far)}%"
        return tr("Your best so far: {best}").format(best=best)
    if isinstance(step, WinGame) and len(steps) == 1:
        return kind_name(step.kind)
    if isinstance(step, TakeLesson) and len(steps) == 1 and not so_far:
        return lesson_summary(step.lesson)
    names = [_step_name(each, so_far if each is step else None) for each in steps]
    return "  ›  ".join("✓ " * (n < progress.steps_done) + name for n, name in enumerate(names))


def why_it_cannot_count(step: WinGame, practice: Collection[Practice]) -> str:
    """Is empty if a game that is practice for these reasons can still meet the step."""
    if step.allows(practice):
        return ""
    if HELP.issuperset(practice):
        return tr("This goal needs a win without hints.")
    return tr("A practice win does not count for the goal.")


def why_it_missed(step: WinGame, game: RecordedGame) -> str:
    """Says why a win does not meet the step. It is empty for a loss, or for another board."""
    summary, practice = game.summary, game.recording.practice
    if not (summary.won and step.accepts(summary.kind)):
        return ""
    if why := why_it_cannot_count(step, practice):
        return why
    if step.needs_chords and (summary.no_flags or not summary.clicks.chords):
        return tr("The goal needs a chord: flag a number's mines, then click it.")
    if step.under_seconds and summary.time_ms >= 1000 * step.under_seconds:
        return _filled(tr("The goal is under {seconds} seconds."), step)
    if step.least_efficiency and (summary.efficiency or 0) < step.least_efficiency:
        return _filled(tr("The goal is {percent}% efficiency: use fewer clicks."), step)
    return ""


def _step_name(step: PathStep, so_far: float | None) -> str:
    if isinstance(step, WinGame):
        return tr("A real game")
    if isinstance(step, TakeLesson):
        name, total = tr("Lesson"), len(step.lesson.steps)
    else:
        name, total = tr("Puzzles"), step.needed
    if not so_far:
        return name
    return tr("{step} ({done} of {total})").format(step=name, done=int(so_far), total=total)


def _game_sentence(step: WinGame) -> str:
    if step.pattern is not None:
        return {
            Pattern.ONE_ONE: tr("Win a board that needs the 1-1 pattern."),
            Pattern.ONE_TWO: tr("Win a board that needs the 1-2 pattern."),
            Pattern.ONE_TWO_ONE: tr("Win a board with a 1-2-1 or a 1-2-2-1."),
            Pattern.REDUCTION: tr("Win a board that needs reduction."),
            Pattern.CHAIN: tr("Win a board that needs a chain."),
            Pattern.MINE_COUNT: tr("Win a board that needs the mine counter."),
        }[step.pattern]
    if step.needs_chords:
        return tr("Win a game with at least one chord.")
    if step.under_seconds:
        return tr("Win {level} in under {seconds} seconds.")
    if step.least_efficiency:
        return tr("Win {level} at {percent}% efficiency.")
    if step.allows_hints:
        return tr("Win a game of {level}. No guess is needed.")
    if step.kind.start is Start.NO_GUESS:
        return tr("Win no-guess {level}, without hints.")
    return tr("Win {level} without hints. Guess only if you must.")


def _filled(words: str, step: WinGame) -> str:
    percent = round(100 * (step.least_efficiency or 0))
    level = level_name(step.kind.size.level)
    return words.format(level=level, seconds=step.under_seconds, percent=percent)

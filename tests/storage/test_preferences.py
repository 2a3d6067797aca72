import pytest

from qtmines.engine.kinds import DEFAULT_SIZE, Kind, Logic, Start
from qtmines.storage import preferences as known


def test_a_watcher_hears_at_once_and_then_once_for_each_real_change(store):
    preferences, heard = store.preferences, []
    preferences.watch(lambda: heard.append(preferences.rules[:2]), *known.RULES)
    preferences.update({known.QUESTION_MARKS: False, known.CLICK_CHORDS: False})
    preferences[known.QUESTION_MARKS] = False
    preferences[known.FLAG_MODE] = True
    assert heard == [(True, True), (False, False)]


def test_a_new_player_has_only_these_switched_on(store):
    settings = [each for each in vars(known).values() if isinstance(each, known.Setting)]
    assert {each.key for each in settings if store.preferences[each] is True} == {
        *("options/question_marks", "options/click_chords", "options/celebrate"),
        *("options/replay_trail", "options/replay_figures", "options/guidance", "player/ask_name"),
    }


@pytest.mark.parametrize(
    ("setting", "meanings"),
    [
        (known.SOUND, {"True": True, " on ": True, "YES": True, "1": True, "2": False}),
        (known.ASK_NAME, {"False": False, "off": False, "no": False, "0": False, "": True}),
        (known.VOLUME, {"0": 0, "100": 100, "101": 70, "-1": 70}),
        (known.CELL_SIZE, {"11": None, "12": 12, "96": 96, "97": None, "automatic": None}),
        (known.LANGUAGE, {"ZH_cn": "zh_CN", "klingon": "system"}),
        (known.SIZE, {"Expert": (16, 30, 99), "5 × 7 / 4": (5, 7, 4), "5x7/35": (9, 9, 10)}),
        (known.CUSTOM_SIZES, {"5x7/4, junk 2x2/1": ((5, 7, 4), (2, 2, 1))}),
        (known.NAME, {"x" * 41: "x" * 40, "A\tl\u2028\ufffd": "Al?"}),
    ],
    ids=lambda each: getattr(each, "key", ""),
)
def test_a_value_typed_by_hand_is_understood_or_falls_back(setting, meanings):
    assert {text: setting.read({setting.key: text}) for text in meanings} == meanings


def test_an_ordinary_game_leaves_the_remembered_grade_alone(store, home):
    store.preferences.remember_kind(Kind(DEFAULT_SIZE, Start.NO_GUESS, Logic.DEEP))
    store.preferences.remember_kind(Kind(DEFAULT_SIZE, Start.OPENING))
    assert {"start=opening", "logic=deep"} <= set((home / "qtmines.ini").read_text().split())

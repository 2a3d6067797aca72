"""What an exported or stored entry must be, to rank."""

import json
from datetime import datetime, timezone

import pytest

from qtmines.engine.kinds import LEVELS, Kind, Logic, Start
from qtmines.errors.refusal import Cause, Refusal
from qtmines.storage.hero_entry import HeroEntry, entry_from_json, read_export, write_export

DATE = datetime(2026, 3, 4, 5, 6, 7, 8000, timezone.utc)
ENTRY = HeroEntry("0123456789abcdef", Kind(LEVELS["beginner"]), "Al", 4000, 10, DATE)
FIELDS = ENTRY.to_json()


@pytest.mark.parametrize(
    ("field", "sound", "junk"),
    [
        ("date", ["1970-01-01T00:00Z", "2999-12-31T00:00Z"], ["1969-12-31T00:00Z", "3000-01-01"]),
        ("name", ["", "7"], [7, None, ["Al"]]),
        ("time_ms", [0, 2**32], [-1, 2**32 + 1, 1.0, True]),
        ("bbbv", [1, 81], [0, 82]),
        ("tiebreak", [0, 1000], [-1, 1001]),
        ("mines", [1, 80], [0, 81]),
        ("rows", [2, 24], [1, 25, "9"]),
        ("start", ["safe", "opening"], ["lucky", None]),
    ],
)
def test_each_field_has_its_bounds(field, sound, junk):
    assert [each for each in sound + junk if entry_from_json(FIELDS | {field: each})] == sound


def test_what_an_older_entry_lacks_has_its_plain_value():
    optional = ("logic", "guessing", "no_flags", "paused", "tiebreak", "click_flags")
    assert entry_from_json({key: FIELDS[key] for key in FIELDS if key not in optional}) == ENTRY


@pytest.mark.parametrize("game_id", [None, "../x", "0123456789abcde"])
def test_an_entry_with_no_usable_id_gets_one_of_its_own(game_id):
    first, second = (entry_from_json(FIELDS | {"game_id": game_id}) for _ in range(2))
    assert first.game_id != second.game_id
    assert entry_from_json(first.to_json()) == first


def test_an_export_keeps_every_mark_and_spells_names_out():
    marked = [ENTRY._replace(**{mark: True}) for mark in ("no_flags", "paused", "click_flags")]
    deep = Kind(ENTRY.kind.size, Start.NO_GUESS, Logic.DEEP)
    entries = [*marked, ENTRY._replace(kind=deep, name="王小明", tiebreak=2)]
    assert read_export(data := write_export(entries)) == (entries, 0)
    assert "王小明".encode() in data


def test_an_empty_export_is_sound_and_one_of_junk_alone_is_not():
    assert read_export(write_export([])) == ([], 0)
    with pytest.raises(Refusal) as refused:
        read_export(json.dumps([1, 2]).encode())
    assert refused.value.cause is Cause.NOT_A_HERO_FILE

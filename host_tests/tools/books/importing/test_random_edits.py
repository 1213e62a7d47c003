"""A corrected sheet against a fresh import of it, and another night against both."""

import random

import pytest

from host_tests.tools.books.importing import nights
from host_tests.tools.sheets.conftest import Desk

CASES = 9


def contents(desk):
    return [record.to_json() for record in desk.records()]


def a_night(chance):
    date = chance.choice(["", "2025-03-04"])
    return date, chance.choice([1, 2, 3]), chance.choice([6, 8])


def desks(folder, case):
    for name in "kept", "fresh":
        (folder / f"{name}{case}").mkdir()
        yield Desk(folder / f"{name}{case}")


def take(desk, *arguments, **keywords):
    done = desk.take(*arguments, **keywords)
    assert done.exit_code == 0, done.stderr
    return done


@pytest.mark.parametrize("shape", nights.SHAPES)
def test_replace_equals_a_fresh_import_and_a_plain_import_doubles_nothing(tmp_path, shape):
    for case in range(CASES):
        chance = random.Random(f"{shape} {case}")
        kept, fresh = desks(tmp_path, case)
        games = nights.night(chance, *a_night(chance))
        edits = chance.sample(nights.EDITS, chance.choice([1, 2, 3, len(nights.EDITS)]))
        corrected = nights.sheet(nights.edited(games, edits, chance), shape)
        name = chance.choice(["sheet.csv", "sheet (2).csv"])
        take(kept, nights.sheet(games, shape))
        take(fresh, corrected)
        before = contents(kept)
        if chance.random() < 0.5:
            take(kept, corrected, name=name)
            assert contents(kept)[: len(before)] == before
            deleted = (nights.delete_a_game in edits) * (4 if shape == "grid" else 1)
            assert len(kept.records()) <= len(fresh.records()) + deleted, (case, edits)
        take(kept, corrected, "--replace", name=name)
        assert contents(kept) == contents(fresh), (case, edits)


@pytest.mark.parametrize("shape", nights.SHAPES)
def test_another_night_with_the_same_labels_and_players_stays_another_night(tmp_path, shape):
    for case in range(CASES // 3):
        chance = random.Random(f"{shape} {case}")
        kept, _ = desks(tmp_path, case)
        date, *size = a_night(chance)
        take(kept, nights.sheet(nights.night(chance, date, *size), shape))
        first = contents(kept)
        second = nights.night(chance, date and "2025-03-11", *size)
        take(kept, nights.sheet(second, shape), *chance.choice([[], ["--replace"]]))
        corrected = nights.edited(second, [nights.change_a_score], chance)
        take(kept, nights.sheet(corrected, shape), "--replace")
        assert contents(kept)[: len(first)] == first
        assert len(kept.records()) == 2 * len(first)

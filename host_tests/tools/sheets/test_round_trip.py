import csv
import io
import random
from contextlib import suppress

import pytest

from euchre import EuchreError, Game
from euchre.hand import THROWN_IN
from euchre.rules import SETTINGS
from euchre.table import SEATS, SUITS
from euchre_keeper.collection import Record

NAMES = ["=1+1", "'=x", "-", "+Al", "@Bo", "'Arry", "E", "North", "Zoë", 'A, "B"; C', "1e5", "", ""]
RULES = list(Game("").state.variant.settings)
FACTS = ["caller", "alone", "result", "lone_defender", "no_tricks", "offender", "ordered_up"]


def random_rule(chance):
    name = chance.choice(RULES)
    return name, chance.choice(SETTINGS[name][1][:10])


def random_entry(state, chance):
    seat, points = chance.choice(SEATS), chance.sample([0, chance.choice([1, 2, 4])], 2)
    index = chance.randrange(len(state.hands) + 1)
    if chance.random() < 0.3 or not state.need:
        return chance.choice(
            [("alone",), ("defend_alone", seat)] * 3
            + [("renege", seat), ("throw_in", chance.choice(THROWN_IN)), ("unstick",)]
            + [("points", *points), ("missed", seat, *points), ("dealer", seat)]
            + [("adjust", chance.randint(-5, 3), chance.randint(-2, 2)), ("corner", seat)]
            + [("rule", *random_rule(chance)), ("reopen", index), ("strike", index)]
        )
    answers = {
        "dealer": SEATS,
        "call": SEATS,
        "trump": (*SUITS, "unknown"),
        "result": ("made", "march", "euchred"),
    }
    return state.need, chance.choice(answers.get(state.need, ("yes", "no")))


def random_record(chance):
    rules = dict(random_rule(chance) for _ in range(chance.randrange(12)))
    game = Game(chance.randbytes(8).hex(), rules).arrange("players", *chance.sample(NAMES, 4))
    for _ in range(chance.choice([0, 1, 20, 60, 60, 120])):
        with suppress(EuchreError):
            game = game.add(*random_entry(game.state, chance))
    origin = chance.choice([{}, {"device": "e661", "players": {"Zoë": 3}}])
    return Record(game, chance.choice(["", "2025-03-04"]), chance.choice(NAMES), origin)


def facts(record):
    state = record.game.state
    hands = [
        [getattr(hand, name) for name in FACTS]
        + [hand.dealer, hand.trump or "unknown", hand.points, hand.rules]
        for hand in state.hands
    ]
    about = record.game.id, record.date, record.label, record.origin
    return about, state.players, state.rules, state.score, state.winner, hands


@pytest.mark.parametrize("name", ["games.csv", "games.json"])
def test_export_then_import_loses_nothing(desk, name):
    chance = random.Random(5)
    records = [random_record(chance) for _ in range(400)]
    hands = [hand for record in records for hand in record.game.state.hands]
    assert len({hand.result for hand in hands}) == 10
    assert all(any(getattr(hand, fact) for hand in hands) for fact in FACTS)
    desk.keep(records)
    first = desk.export(name)
    assert "differs" not in desk.take(first, name=name).stderr
    assert len(desk.records()) == len(records)
    desk.collection.unlink()
    assert desk.take(first, "--set", "target=5", name=name).stderr == ""
    assert list(map(facts, desk.records())) == list(map(facts, records))
    assert desk.export(name) == first
    # Rows alone must tell nearly every game, or the `record` column would be hiding a fault.
    assert name.endswith("json") or first.count(b'""entries""') < len(records) // 20


def test_names_and_labels_stay_text_in_a_spreadsheet(desk):
    desk.keep(
        [Record(Game("123456789012e456").arrange("players", "=A1", "+B", "-C", "@D"), "", "=2")]
    )
    (row,) = csv.DictReader(io.StringIO(desk.export().decode("utf-8-sig")))
    cells = [row[column] for column in ("north", "east", "south", "west", "game", "id")]
    assert cells == ["'=A1", "'+B", "'-C", "'@D", "'=2", "'123456789012e456"]


def test_an_edit_is_not_silently_overruled_by_the_record_column(desk):
    game = Game("a", {"defend_alone": "always"}).add("dealer", "N").add("call", "E")
    game = game.add("trump", "clubs").add("defend_alone", "S").with_rule("defend_alone", "off")
    desk.keep([Record(game.add("result", "euchred"))])
    edited = desk.export().replace(b",E,clubs,", b",W,clubs,")
    desk.collection.unlink()
    assert "line 2: this game's rows were edited" in desk.refusal(edited)


def test_export_does_not_overwrite_the_collection(desk):
    desk.keep([Record(Game("a"))])
    done = desk.run("export", "--out", desk.collection, "--collection", desk.folder)
    assert "the collection itself" in done.stderr
    assert len(desk.records()) == 1


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b'"version": 1', b'"version": 2', "newer Euchre Keeper"),
        (b'"Al"', b"7", "must be text"),
        (b'"entries"', b'"hands"', "number 1: 'entries' is missing"),
        (b"\n]}", b"", "is not JSON"),
    ],
)
def test_damaged_json_is_refused_with_its_cause(desk, old, new, message):
    desk.keep([Record(Game("a").arrange("players", "Al", "", "", ""))])
    damaged = desk.export("games.json").replace(old, new)
    desk.collection.unlink()
    assert message in desk.refusal(damaged, name="games.json")


def test_a_sheet_from_a_newer_version_is_refused(desk):
    assert "newer Euchre Keeper" in desk.refusal("sheet_version,caller,result\n2,N,made")

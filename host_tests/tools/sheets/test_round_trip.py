import csv
import io
import random
from contextlib import suppress

import pytest

from euchre import EuchreError, Game
from euchre.games import GAMES, load
from euchre.hand import THROWN_IN
from euchre.rules import every_setting
from euchre_keeper.books.record import Record

NAMES = ["=1+1", "'=x", "-", "+Al", "@Bo", "'Arry", "E", "North", "Zoë", 'A, "B"; C', "1e5", "", ""]
NAMES += ["X", "NSX"]
FACTS = ["caller", "alone", "result", "lone_defender", "no_tricks", "offender", "ordered_up"]
FACTS += ["benny", "bid", "tricks"]


def random_rule(variant, chance):
    name = chance.choice(variant.settings)
    return name, chance.choice(variant.allowed.get(name, every_setting()[name][1][:10]))


def random_entry(state, chance):
    players = state.chairs + state.sides * (len(state.chairs) == 6)
    variant, seat, sides = state.variant, chance.choice(players), len(state.sides)
    points = chance.sample([0, chance.choice([1, 2, 4]), 0][:sides], sides)
    index = chance.randrange(len(state.hands) + 1)
    if chance.random() < 0.3 or not state.need:
        return chance.choice(
            [("alone",), ("defend_alone", seat), ("benny",)] * 3
            + [("renege", seat), ("throw_in", chance.choice(THROWN_IN)), ("unstick",)]
            + [("points", *points), ("missed", seat, *points), ("dealer", seat)]
            + [("adjust", *chance.choices(range(-4, 4), k=sides)), ("corner", seat)]
            + [("rule", *random_rule(variant, chance)), ("reopen", index), ("strike", index)]
            + [("next_rule", *random_rule(variant, chance))] * bool(state.winner)
            + [("correct", index), ("remove", index), ("lone_defence", seat)]
        )
    if state.need == "bid":
        return "bid", chance.choice(variant.bids(state.rules))
    answers = {
        "tricks": range(13),
        "dealer": state.chairs,
        "call": players,
        "trump": (*variant.trumps, "unknown"),
        "result": ("made", "march", "euchred"),
    }
    return state.need, chance.choice(answers.get(state.need, ("yes", "no")))


def random_record(chance):
    variant = load(chance.choice(GAMES))
    rules = dict(random_rule(variant, chance) for _ in range(chance.randrange(12)))
    rules["game"] = variant.name
    game = Game(chance.randbytes(8).hex(), rules)
    game = game.arrange("players", *chance.sample(NAMES, len(game.state.chairs)))
    if chance.random() < 0.3:
        game = game.arrange("series", 3, *[2, 1] * (len(game.state.chairs) // 2))
        game = game.add("legs", *chance.choices([0, 1], k=len(game.state.sides)))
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
        for hand in [*state.hands, *([state.hand] if state.hand.caller else [])]
    ]
    carried = state.series, state.legs, state.corner, state.next_rules, state.correcting
    about = record.game.id, record.date, record.label, record.origin
    return about, state.players, state.rules, state.score, state.winner, hands, carried


def is_beyond_rows(state):
    """A correction is open, or a reopened game has other rules waiting for the next one."""
    return state.correcting is not None or state.coming_rules != state.next_rules


@pytest.mark.parametrize("name", ["games.csv", "games.json"])
def test_export_then_import_loses_nothing(desk, name):
    chance = random.Random(5)
    records = [random_record(chance) for _ in range(600)]
    hands = [hand for record in records for hand in record.game.state.hands]
    assert {hand.rules["game"] for hand in hands} == set(GAMES)
    assert {hand.rules.get("side_size", 2) for hand in hands} == {1, 2, 3}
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
    beyond_rows = sum(is_beyond_rows(record.game.state) for record in records)
    assert name.endswith("json") or first.count(b'""entries""') - beyond_rows < len(records) // 20


def played_straight_through(chance):
    variant = load(chance.choice(GAMES))
    rules = dict(random_rule(variant, chance) for _ in range(chance.randrange(12)))
    game = Game(chance.randbytes(8).hex(), rules | {"game": variant.name})
    game = game.arrange("players", *chance.sample(NAMES, len(game.state.chairs)))
    for _ in range(300):
        entry = random_entry(game.state, chance)
        if entry[0] in (game.state.need, "alone", "throw_in"):
            with suppress(EuchreError):
                game = game.add(*entry)
    return Record(game)


def test_games_that_were_played_straight_through_are_told_by_their_rows_alone(desk):
    chance = random.Random(6)
    records = [played_straight_through(chance) for _ in range(200)]
    assert sum(record.game.state.over for record in records) > 150
    desk.keep(records)
    exported = desk.export()
    assert b'""entries""' not in exported
    desk.collection.unlink()
    desk.take(exported)
    assert list(map(facts, desk.records())) == list(map(facts, records))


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


def test_a_game_with_a_series_and_a_half_entered_hand_can_still_be_edited(desk):
    game = Game("a").arrange("series", 1, 1, 0, 1, 0).add("dealer", "N").add("call", "E")
    desk.keep([Record(game.add("trump", "clubs").add("result", "made").add("call", "S"))])
    desk.take(desk.export().replace(b",E,clubs,", b",W,clubs,"), "--replace")
    state = desk.records()[0].game.state
    assert (state.hands[0].caller, state.hand.caller, state.series) == ("W", "S", (1, 1, 0, 1, 0))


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

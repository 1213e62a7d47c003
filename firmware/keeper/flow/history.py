"""Undo and redo, and saying what they did."""

from euchre.game import MAX_ENTRIES
from keeper.flow import words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.game import Game
    from euchre.state import Entry, State
    from keeper.flow.session import Session

# For the entries that all games share. A step says its own.
_BY_SEAT = {"dealer": "{} deals", "renege": "{} reneged"}
_BY_DETAIL = ("trump", "result", "throw_in")
_BY_KIND = {
    "unstick": "All passed",
    "adjust": "Adjust score",
    "corner": "Device moved",
    "rule": "Rule change",
    "next_rule": "Rule change",
    "correct": "Correction",
    "cancel": "Cancel correction",
    "remove": "Removal",
    "reopen": "Correction",
    "players": "Seating",
    "series": "New series",
    "strike": "Removal",
}


def undo(session: "Session") -> "Session":
    game = session.game
    if session.pages:  # The press to take back is the one that opened the menu.
        return session.close().saying("Back to the game")
    if game.entries:
        entry = game.entries[-1]
        session = session.but(game=game.undo(), undone=session.undone + (entry,))
        return session.saying("Undid: " + _describe(session, entry))
    if session.previous:
        session = session.but(
            game=_with_latest_rules(session, session.previous),
            previous=None,
            undone=session.undone + (game,),
        )
        return session.saying("Undid: " + _describe(session, game))
    return session.saying("Nothing to undo")


def redo(session: "Session") -> "Session":
    """A step that has news of its own, as the end of a correction does, gives that again."""
    step, quiet = session.undone[-1], session.saying()
    done = quiet.enter(*step) if isinstance(step, tuple) else quiet.begin(step)
    said = ("Redid: " + _describe(session, step),)
    return done.but(undone=session.undone[:-1], notice=said + done.notice)


def _with_latest_rules(session: "Session", game: "Game") -> "Game":
    """Rules chosen for the next game outlive going back to a finished one."""
    state, rules = game.state, session.game.house_rules
    if rules["game"] != game.rules["game"]:
        rules = session.store.rules_last_used(game.rules["game"])
    if state.over and rules:
        for name in state.variant.settings:
            has_changed = rules[name] != game.house_rules[name]
            if has_changed and name not in state.variant.fixed and len(game.entries) < MAX_ENTRIES:
                game = game.with_rule(name, rules[name])
    return game


def _beginning(before: "State", after: "State") -> str:
    """What the table chose, to get from one game to the next."""
    if after.round:
        return "Next round"
    if after.dealer:
        return "Rematch"
    moved = [now for was, now in zip(before.players, after.players) if now and now != was]
    if not moved or after.chairs != before.chairs or after.sides != before.sides:
        return "New game"
    was, now = _sides(before), _sides(after)
    is_named = all([all(side) for side in was + now])
    has_switched = is_named and (was != now or len(was) > 2)  # Cutthroat has only seats to switch.
    return "Switch partners" if has_switched else "Seating"


def _sides(state: "State") -> "list[list[int]]":
    """Who plays with whom, wherever they sit."""
    players = dict(zip(state.chairs, state.players))
    return sorted([sorted([players[seat] or 0 for seat in side]) for side in state.sides])


def _describe(session: "Session", step: "Entry | Game") -> str:
    if not isinstance(step, tuple):
        return _beginning(session.game.state, step.state)
    state = session.game.state
    kind, variant = step[0], state.variant
    declared = variant.step(kind)
    if declared and declared.said:
        details = [
            session.name(d) if d in state.chairs + state.sides else words.short(d, variant).lower()
            for d in step[1:]
        ]
        return declared.said.format(*details)
    if kind in _BY_SEAT:
        return _BY_SEAT[kind].format(session.name(step[1]))
    if kind in _BY_DETAIL:
        return words.title(step[1], variant)
    if kind == "points":
        best = max(step[1:])
        side = state.sides[step[1:].index(best)]
        return f"{session.initial(side)} {words.signed(best)}"
    if declared and declared.answers:
        return f"{words.title(kind, variant)}? {words.short(step[1], variant).lower()}"
    return _BY_KIND.get(kind) or words.title(kind, variant)

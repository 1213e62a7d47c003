"""The screen in words, for a screen reader on the simulator's page."""

from keeper.flow.view import KEY_NAMES, longest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from keeper.app import App
    from keeper.flow.view import View
    from keeper.supervisor import Supervisor


def spoken(supervisor: "Supervisor") -> "dict[str, Any]":
    """`labels` go by the keys' wired names, which the half turn does not change."""
    app, self_test = supervisor.app, supervisor.self_test
    if supervisor.stopped:
        return _said("stopped", [], ["The app is not running."])
    if self_test:
        view = self_test.view  # It is never turned.
        lines = " ".join([longest(line) for line in view.lines])
        parts = [longest(view.aside), lines] + _rows(view) + [longest(view.prompt)]
        return _said(view.screen, [key.label for key in view.keys], parts)
    if not app:
        return _said("starting", [], ["Starting."])
    view = app.view
    labels = [view.keys[app.corner(key)].label for key in range(4)]
    return _said(view.screen, labels, _parts(app), view.notice)


def _said(
    screen: str, labels: "list[str]", parts: "list[str]", notice: str = ""
) -> "dict[str, Any]":
    return {
        "screen": screen,
        "labels": dict(zip(KEY_NAMES, labels)),
        "words": " · ".join([part for part in parts if part]),
        "notice": notice,
    }


def _parts(app: "App") -> "list[str]":
    view, state = app.view, app.session.game.state
    texts = (view.correcting, view.headline) + view.lines + (view.aside, view.prompt)
    parts = [longest(text) for text in texts]
    if view.trump and state.hand.trump not in ("", "unknown"):
        parts.append(f"Trump: {state.hand.trump}")
    parts.append(", ".join([f"{score.name} {score.points}" for score in view.scores]))
    if view.screen in ("trump", "play") and state.dealer:  # `deal` says so in its headline.
        parts.append(f"{app.session.name(state.dealer)} dealt")
    return parts + _rows(view)


def _rows(view: "View") -> "list[str]":
    rows = view.rows if view.cursor is None else [view.rows[view.cursor]]
    return [f"{longest(label)} {value}".strip() for label, value in rows]

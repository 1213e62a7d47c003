"""The night's pages, and the requests that they make."""

from typing import Any

from flask import Flask, Response, abort, request

from euchre import EuchreError
from euchre_keeper import loopback
from euchre_keeper.books import members
from euchre_keeper.books.importing.questions import QuestionError
from euchre_keeper.books.player_names import folded
from euchre_keeper.draw.pages import signs
from euchre_keeper.errors import UserError
from euchre_keeper.night import actions, devices, double_checks, labels, phones, view
from euchre_keeper.night.club import advice, routes
from euchre_keeper.night.desk import Desk
from euchre_keeper.night.form import Form
from euchre_keeper.night.printing import paper
from euchre_keeper.night.scores import Scores
from euchre_keeper.sheets import name_list

DEFAULT_PORT = 8025  # the one after the simulator's
_LARGEST_REQUEST = 64 * 1024  # bytes; 64 long names are about 4,000
_PAPER_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"


def create_app(desk: Desk, phone_page: str = "") -> Flask:
    app = loopback.closed_app(__name__, "Euchre Keeper")
    app.config["MAX_CONTENT_LENGTH"] = _LARGEST_REQUEST
    app.register_blueprint(routes.blueprint(desk))

    def state(night: str, told: str = "") -> view.Json:
        with desk.reading() as books:
            return {"state": view.of_books(books, night), "told": told}

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("desk.html")

    @app.get("/board")
    def board() -> Response:
        return app.send_static_file("board.html")

    @app.get("/paper")
    @app.get("/phones")
    def pages_to_print() -> Response:
        with desk.reading() as books:
            id = request.args.get("night", "")
            if all(night.id != id for night in books.nights):
                return Response("That night has been deleted.", 404, mimetype="text/plain")
            night = books.night(id)
            scored = Scores(books.games, night).tables()
            label = labels.of(books.nights, books.games)[night.id]
            title = f"{books.games.club.name or 'Euchre night'}, {label}"
        codes = phones.codes(night, phone_page, scored)
        html = paper(night, title, codes) if request.path == "/paper" else signs(title, codes)
        return Response(html, headers={"Content-Security-Policy": _PAPER_POLICY})

    @app.get("/state")
    def read() -> view.Json:
        return state(request.args.get("night", ""))

    @app.post("/name")
    def check_name() -> view.Json:
        """How a typed name will be spelt and, if it is new, whose it is nearly."""
        form = Form(request.get_json())
        others = form.texts("among", fewest=0)
        with desk.reading() as books:
            (name,) = actions.spellings([form.text("name")], books.games, None)
            known = {key: member.name for key, member in members.by_key(books.games).items()}
        known |= {folded(other): other for other in others}
        near = [] if folded(name) in known else double_checks.like_names(name, list(known.values()))
        return {"name": known.get(folded(name), name), "near": near}

    @app.post("/list")
    def read_list() -> view.Json:
        notes: list[str] = []
        names = name_list.pasted(Form(request.get_json()).text("text"), notes.append)
        return {"names": names, "notes": notes}

    @app.post("/begin")
    def begin() -> view.Json:
        with desk.changing() as books:
            night = actions.begin(books, Form(request.get_json()))
        return state(night.id)

    @app.post("/<any(send, pull):direction>")
    def use_device(direction: str) -> view.Json:
        form = Form(request.get_json())
        told = (devices.send if direction == "send" else devices.pull)(desk, form)
        return state(form.text("night"), told)

    @app.post("/<action>")
    def act(action: str) -> view.Json:
        if action not in actions.ACTIONS:
            abort(404)
        form = Form(request.get_json())
        with desk.changing() as books:
            actions.act(action, books, form)
        return state(form.text("night"))

    @app.errorhandler(QuestionError)
    def ask(question: QuestionError) -> tuple[dict[str, Any], int]:
        choices = [choice._asdict() for choice in question.choices]
        return {"kind": "choice", "message": question.text, "choices": choices}, 422

    @app.errorhandler(UserError)
    @app.errorhandler(EuchreError)
    @app.errorhandler(OSError)
    def refuse(error: Exception) -> tuple[dict[str, Any], int]:
        if isinstance(error, actions.Question):
            return {"kind": "question", "message": str(error)}, 422
        if isinstance(error, actions.Conflict):
            return {"kind": "conflict", "message": str(error)}, 409
        return {"kind": "error", "message": advice.reworded(str(error))}, 400

    return app

"""The Results, Players and Files pages, and the requests that they make."""

import io
import json
import os
from collections.abc import Callable
from datetime import date
from pathlib import Path, PureWindowsPath
from typing import Any

import msgspec
from flask import Blueprint, Response, abort, render_template, request, send_file
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.utils import secure_filename

from euchre import EuchreError
from euchre_keeper import safe_file
from euchre_keeper.books.importing.questions import QuestionError
from euchre_keeper.errors import UserError
from euchre_keeper.night.club import advice, archive, files, mending, players, results
from euchre_keeper.night.club.notes import Note, Offer
from euchre_keeper.night.desk import Desk
from euchre_keeper.night.form import Form
from euchre_keeper.report import html, text
from euchre_keeper.report.extract import Extract
from euchre_keeper.sheets import files as sheets
from euchre_keeper.transfer.folder import default_folder

Json = dict[str, Any]

_UPLOADS = {"add": files.add, "restore": files.restore}
_ACTIONS: dict[str, Callable[[Path, Form], list[Note]]] = {
    "pull": files.pull,
    "names": files.send_names,
    "undo": files.undo,
    "redo": files.redo,
    "rename": players.rename,
    "remove": lambda path, form: mending.remove(path, form.texts("ids")),
    "reinstate": lambda path, form: mending.reinstate(path, form.texts("ids")),
}
# A request that has no answers or options yet leaves these out.
_NO_LISTS: Json = {name: [] for name in ("set", "take", "same_as", "other_than")}
# The report is framed by the Results page, and carries its own policy for all else.
_FRAMED = {"Content-Security-Policy": "frame-ancestors 'self'", "X-Frame-Options": "SAMEORIGIN"}
_ROOM_FOR_FIELDS = 64 * 1024  # bytes


def blueprint(desk: Desk) -> Blueprint:
    club = Blueprint("club", __name__, "static", "/club/static", "templates")

    @club.get("/<any(results, players, files):part>")
    def page(part: str) -> str:
        return render_template(f"{part}.html", part=part)

    @club.get("/club/results")
    def contents() -> Json:
        with desk.reading() as books:
            return results.contents(books)

    @club.get("/club/<any(report, text):kind>")
    def report(kind: str) -> Response:
        asked = request.args
        with desk.reading() as books:
            extract = Extract(books.games, asked.get("season", ""), asked.get("night", ""))
            if kind == "text":
                return Response(text.render(extract), mimetype="text/plain")
            page = html.render(extract)
        if "save" in asked:
            name = secure_filename(f"{extract.title or 'Euchre results'} {extract.period}".strip())
            return _download(f"{name or 'results'}.html", page)
        return Response(page, headers=_FRAMED)

    @club.get("/club/players")
    def everyone() -> Json:
        with desk.reading() as books:
            return {"players": players.everyone(books.games)}

    @club.get("/club/files")
    def about_files() -> Json:
        places = {"place": str(desk.path), "simulator": str(default_folder())}
        return files.next_steps(desk.path) | places | {"largest_mb": sheets.LARGEST_MB}

    @club.get("/club/export.<any(csv, json):kind>")
    def export(kind: str) -> Response:
        name = f"euchre-games-{date.today()}.{kind}"
        with desk.reading() as books:
            if not books.games:
                raise UserError("There are no games to export yet.")
            return _download(name, sheets.encoded(Path(name), books.games.values()))

    @club.get("/club/backup")
    def backup() -> Response:
        return _download(f"euchre-club-{date.today()}.zip", archive.encoded(desk.path))

    @club.post("/club/<any(add, restore):action>")
    def upload(action: str) -> Json:
        request.max_content_length = sheets.LARGEST + _ROOM_FOR_FIELDS
        form, sent = _form(request.form.get("fields", "{}")), request.files["file"]
        with safe_file.scratch_folder() as folder:
            file = Path(folder, _own_name(sent.filename or ""))  # A sheet is known by its name.
            try:
                sent.save(file)
                return _told(_UPLOADS[action](file, desk.path, form))
            except UserError as error:
                error.args = (str(error).replace(f"{folder}{os.sep}", ""),)
                raise

    @club.post("/club/<any('name-night', join, delete):action>")
    def change_night(action: str) -> Json:
        return _told(results.change_night(action, desk, _form(request.get_data())))

    @club.post("/club/settings")
    def set_up() -> Json:
        try:
            settings = msgspec.json.decode(request.get_data(), type=Json)
        except msgspec.DecodeError:
            abort(400)
        return _told(results.set_up_club(desk.path, settings))

    @club.post("/club/<action>")
    def act(action: str) -> Json:
        if action not in _ACTIONS:
            abort(404)
        return _told(_ACTIONS[action](desk.path, _form(request.get_data())))

    @club.errorhandler(QuestionError)
    def ask(question: QuestionError) -> tuple[Json, int]:
        offers = [
            Offer(choice.label, {"same_as" if choice.is_same else "other_than": [choice.key]})
            for choice in question.choices
        ]
        return _question(question.text, offers)

    @club.errorhandler(mending.NotSure)
    def make_sure(question: mending.NotSure) -> tuple[Json, int]:
        return _question(str(question), [Offer(question.yes, {"sure": True})])

    @club.errorhandler(UserError)
    @club.errorhandler(EuchreError)
    @club.errorhandler(OSError)
    def refuse(error: Exception) -> tuple[Json, int]:
        return _told([Note(str(error), is_warning=True)]), 400

    @club.errorhandler(RequestEntityTooLarge)
    def too_large(_error: Exception) -> tuple[Json, int]:
        return _told([Note(f"A file can be up to {sheets.LARGEST_MB} MB.", is_warning=True)]), 413

    return club


def _form(sent: str | bytes) -> Form:
    try:
        return Form(_NO_LISTS | json.loads(sent))
    except (ValueError, TypeError, RecursionError):
        abort(400)


def _own_name(sent: str) -> str:
    """Without any folder or drive, of any system."""
    name = PureWindowsPath(sent).name
    if name in ("", "..") or "\0" in name:
        raise UserError("That file has no usable name. Rename it, and choose it again.")
    return name


def _told(notes: list[Note]) -> Json:
    return {"notes": advice.for_the_page(notes)}


def _question(text: str, offers: list[Offer]) -> tuple[Json, int]:
    note = {"text": text, "is_warning": True, "offers": [offer._asdict() for offer in offers]}
    return {"notes": [note]}, 422


def _download(name: str, contents: bytes) -> Response:
    return send_file(io.BytesIO(contents), as_attachment=True, download_name=name)

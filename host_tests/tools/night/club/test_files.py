"""The Files and Players pages, through the requests that their buttons make."""

import io
import json
import re
import zipfile

import openpyxl
import pytest

from euchre_keeper.books.club import Club, Season
from euchre_keeper.sheets import files
from host_tests.needs import ROOT
from host_tests.tools.night.organiser import Organiser, play_round
from host_tests.tools.transfer.helpers import run

SAMPLES = ROOT / "host_tests/samples"
HEADER = "date,north,south,east,west,ns score,ew score\n"
WEEK = HEADER + "2026-01-09,Ann,Cy,Michael,Di,10,6\n2026-01-09,Ann,Di,Michael,Cy,7,10\n"
HANDS = "date,north,east,south,west,caller,result\n"


class Page:
    """Keeps the last request, so that a button can add to it as the page's script does."""

    def __init__(self, club):
        self.client = club.client

    def do(self, action, file=None, **fields):
        self.last = action, file, fields
        if file:
            name, contents = file
            sent = io.BytesIO(contents.encode() if isinstance(contents, str) else contents)
            data = {"fields": json.dumps(fields), "file": (sent, name)}
            answer = self.client.post(f"/club/{action}", data=data)
        else:
            answer = self.client.post(f"/club/{action}", json=fields)
        notes = answer.json["notes"]
        self.buttons = {offer["label"]: offer for note in notes for offer in note["offers"]}
        text = "\n".join(note["text"] for note in notes)
        assert not re.search(r"--\w|`|euchre-keeper|tmp\w{8}", text), "It speaks of a terminal."
        return text

    def add(self, contents, name="week.csv"):
        return self.do("add", (name, contents))

    def press(self, label, **typed):
        offer, (action, file, fields) = self.buttons[label], self.last
        if offer["action"]:
            return self.do(offer["action"], **offer["fields"])
        return self.do(action, file, **fields | offer["fields"] | typed)

    def reverse(self, verb):
        return self.do(verb, seen=self.client.get("/club/files").json[verb])

    def players(self):
        return {p["name"]: p["games"] for p in self.client.get("/club/players").json["players"]}


@pytest.fixture
def page(club):
    return Page(club)


@pytest.fixture
def elsewhere(tmp_path):
    return Organiser(tmp_path / "new laptop" / "collection.jsonl")


def test_the_page_and_the_command_make_the_same_collection(page, club, elsewhere, tmp_path):
    (sheet := tmp_path / "week.csv").write_text(WEEK, "utf-8")
    elsewhere.run("import", sheet)
    assert "Imported 2 games" in page.add(WEEK)
    assert club.path.read_bytes() == elsewhere.path.read_bytes()


def test_a_corrected_sheet_is_taken_only_by_its_button(page, club):
    page.add(WEEK)
    assert "differs in 1 game" in page.add(WEEK.replace("10,6", "10,2"))
    assert "Replaced 1 game" in page.press("Take the sheet’s version")
    assert [tuple(r.game.state.score) for r in club.games().values()] == [(10, 2), (7, 10)]


@pytest.mark.parametrize(("answer", "games"), [(0, 2), (1, 3)])
def test_a_question_changes_nothing_until_a_button_answers_it(page, club, answer, games):
    page.add(WEEK)
    page.add(HEADER + "2026-01-09,Ann,Cy,Michael,Di,10,6\n", "other.csv")
    assert (len(club.games()), len(page.buttons)) == (2, 2)
    page.press(list(page.buttons)[answer])
    assert len(club.games()) == games


def test_a_house_rule_that_would_explain_a_sheet_is_a_button(page, club):
    sheet = "game," + HANDS + "1,2026-02-09,Ann,Bo,Cy,Di,N,march\n" * 6
    assert "choose below" in page.add(sheet, "long.csv")
    assert "Imported 1 game" in page.press("Target: 11")


def test_unknown_columns_are_guessed_and_can_be_put_right(page, club):
    page.add("2026-01-09,Ann,Cy,Bo,Di,10,6\n2026-01-09,Ann,Bo,Cy,Di,10,3\n")
    assert page.buttons["Read these columns"]["fields"]["columns"].count(",") == 6
    page.press("Read these columns", columns="date,north,south,east,west,ns_score,ew_score")
    assert page.players() == {"Ann": 2, "Bo": 2, "Cy": 2, "Di": 2}


def test_a_team_that_may_be_two_names_is_a_choice_of_buttons(page):
    page.add("date,home,away,home score,away score\n2026-01-09,Rose & Crown,Dog & Duck,10,6\n")
    assert list(page.buttons) == ["Partners share a cell", "Each side has 1 player"]
    page.press("Each side has 1 player")
    assert list(page.players()) == ["Dog & Duck", "Rose & Crown"]


def test_a_sheet_with_no_dates_waits_for_its_day(page, club):
    page.add("north,south,east,west,ns score,ew score\nAnn,Cy,Bo,Di,10,6\n")
    assert not club.games()
    page.press("Add them on this day", date="2026-01-16")
    assert [record.date for record in club.games().values()] == ["2026-01-16"]


def test_each_tab_of_a_workbook_is_a_button(page, club):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for tab, day in ("Jan", "01-09"), ("Bo's week", "02-06"):
        sheet = book.create_sheet(tab)
        for line in WEEK.replace("01-09", day).splitlines():
            sheet.append(line.split(","))
    book.save(saved)
    page.add(saved.getvalue(), "season.xlsx")
    assert list(page.buttons) == ["Read the tab Jan", "Read the tab Bo's week"]
    page.press("Read the tab Bo's week")
    assert {record.date for record in club.games().values()} == {"2026-02-06"}


def test_a_slip_in_a_name_is_merged_by_a_button(page):
    page.add(WEEK)
    page.add(HEADER + "2026-01-16,Ann,Cy,Micheal,Di,10,1\n", "next.csv")
    page.press("Merge Micheal into Michael")
    assert page.players() == {"Ann": 3, "Cy": 3, "Di": 3, "Michael": 3}


def test_a_rename_that_would_merge_two_players_asks_first(page):
    page.add(WEEK + "2026-01-16,Ann,Cy,Mike,Di,10,1\n")
    assert "Renamed Di to Diana in 3 games" in page.do("rename", old="Di", new="Diana")
    assert "Are they one person?" in page.do("rename", old="Mike", new="michael")
    assert page.players()["Mike"] == 1
    page.press("Merge Mike into michael")
    assert page.players() == {"Ann": 3, "Cy": 3, "Diana": 3, "michael": 3}
    assert "cannot be one player" in page.do("rename", old="Ann", new="Cy")


def test_a_phones_file_is_added(page, club):
    page.add((SAMPLES / "phone-backup-text-1.txt").read_bytes(), "phone.txt")
    assert club.games()


def test_a_device_takes_names_and_gives_its_games(page, club, tmp_path):
    (folder := tmp_path / "device").mkdir()
    assert "has 2 players" in page.do("names", folder=str(folder), names=["Ann", "Zoë"])
    assert run("players", "--flash", folder).stdout == "Ann\nZoë\n"
    club.begin(4, 1)
    club.do("send", table=1, folder=str(folder))
    play_round(folder, ",".join(["N made"] * 8))
    assert "Pulled 1 new game" in page.do("pull", folder=str(folder))
    assert "No Pico found" in page.do("pull")


@pytest.mark.parametrize("kind", ["csv", "json"])
def test_an_export_is_the_commands(page, club, tmp_path, kind):
    page.add(WEEK)
    club.run("export", "--out", out := tmp_path / f"games.{kind}")
    assert club.client.get(f"/club/export.{kind}").data == out.read_bytes()


def test_undo_and_redo_say_which_change_and_refuse_a_stale_page(page, club):
    page.add(WEEK)
    seen = club.client.get("/club/files").json["undo"]
    assert seen.startswith("the import of week.csv")
    page.do("rename", old="Di", new="Diana")
    assert "Something else has changed" in page.do("undo", seen=seen)
    assert "Undid renaming Di to Diana" in page.reverse("undo")
    assert "took out 2 games" in page.reverse("undo")
    assert "Redid the import of week.csv" in page.reverse("redo")
    assert "Di" in page.players()


def backed_up(club):
    club.begin(5, 2)
    club.score_round(1, 9, 4)
    return "club.zip", club.client.get("/club/backup").data


def test_a_backup_restores_to_an_empty_folder_unasked(club, elsewhere):
    assert "Restored 1 game and 1 night" in Page(elsewhere).do("restore", backed_up(club))
    assert elsewhere.night == club.night


def test_restoring_over_a_club_asks_first_and_can_be_undone(club, elsewhere):
    backup, page = backed_up(club), Page(elsewhere)
    elsewhere.begin(8, 3)
    elsewhere.score_round(1, 7, 6)
    before = elsewhere.state
    assert "The club has 2 games and 1 night" in page.do("restore", backup)
    assert elsewhere.state == before
    page.press("Replace the club with the backup")
    assert elsewhere.state == club.state
    assert "Undid restoring club.zip" in page.reverse("undo")
    assert elsewhere.state == before


def test_the_first_version_of_a_clubs_backup_opens_whole(page, club):
    page.do("restore", ("club.zip", (SAMPLES / "club-1.zip").read_bytes()))
    assert club.games().club == Club("Elm Street", (Season("Spring", "2026-03-01"),))
    assert sorted(club.totals().values()) == [0, 4, 4, 9, 9]


def rezipped(contents, **changes):
    with zipfile.ZipFile(io.BytesIO(contents)) as old:
        members = {name: old.read(name) for name in old.namelist()}
    members["club.json"] = json.dumps(json.loads(members["club.json"]) | changes)
    with zipfile.ZipFile(zipped := io.BytesIO(), "w") as new:
        for name, member in (members | {"../stray": b""}).items():
            new.writestr(name, member)
    return zipped.getvalue()


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda whole: whole[:-40], "is damaged"),
        (lambda whole: whole[:300] + b"?" + whole[301:], "is damaged"),
        (lambda whole: rezipped(whole, version=2), "newer Euchre Keeper"),
        (lambda whole: rezipped(whole, files=["collection.jsonl", "../stray"]), "is damaged"),
        (lambda _: WEEK, "is not a backup of a club"),
        (lambda _: (SAMPLES / "backup-1.zip").read_bytes(), "add it as a file"),
    ],
)
def test_a_bad_backup_changes_nothing(page, club, spoil, told):
    name, whole = backed_up(club)
    before = club.state
    assert told in page.do("restore", (name, spoil(whole)), sure=True)
    assert club.state == before


def test_a_file_past_the_limit_is_refused_and_one_within_it_is_read(page, club, monkeypatch):
    assert "Imported 2 games" in page.add(WEEK + "\n" * 200_000)
    monkeypatch.setattr(files, "LARGEST", 100_000)
    assert "up to 50 MB" in page.add(WEEK + "\n" * 200_000)
    assert "is over 50 MB" in page.add(WEEK + "\n" * 100_000)
    assert club.client.post("/club/rename", json={"old": "a" * 100_000}).status_code == 413


def test_a_files_folder_is_no_part_of_its_name(page, club):
    page.add(WEEK, "../../week.csv")
    assert [sheet.name for sheet in club.games().sheets] == ["week.csv"]


@pytest.mark.parametrize("headers", [{"Origin": "http://other.test"}, {"Host": "other.test"}])
def test_every_request_is_closed_to_other_origins_and_hosts(page, club, headers):
    page.add(WEEK)
    before = club.path.read_bytes()
    for path in "/files", "/club/backup", "/club/export.csv", "/club/players", "/club/report":
        assert club.client.get(path, headers=headers).status_code in (400, 403)
        assert b"Michael" not in club.client.get(path, headers=headers).data
    fields = {"old": "Di", "new": "Diana"}
    assert club.client.post("/club/rename", json=fields, headers=headers).status_code in (400, 403)
    data = {"file": (io.BytesIO(WEEK.replace("01-09", "05-01").encode()), "may.csv")}
    assert club.client.post("/club/add", data=data, headers=headers).status_code in (400, 403)
    assert club.path.read_bytes() == before

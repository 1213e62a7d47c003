"""The phone's Python without a browser, worked through what it tells the page."""

import json

from euchre_keeper.phone.board.phone import Phone


class HandHeld:
    def __init__(self, folder, today="2027-01-02", works_ahead=True):
        folder.mkdir(exist_ok=True)
        self.folder, self.today, self.works_ahead = folder, today, works_ahead
        self.phone = Phone(str(folder))
        self.call("power_on")

    def call(self, method, *details):
        report = json.loads(self.phone.call(json.dumps([method, details, self.today])))
        self.view = report["view"] or self.view
        return report

    def act(self, method, *details):
        self.call(method, *details)
        self.call("save")
        while self.works_ahead or self.phone.view.waits_for_tallies:
            if self.call("tick", 0)["wait"]:
                break
        log = self.folder / "data/crash.log"
        assert not log.exists(), log.read_text()

    def buttons(self):
        """The label and id of everything that can be touched. A choice is `Setting: Choice`."""
        view = self.view
        skip = (view["form"] or {}).get("skip")
        found = [*filter(None, [*view["keys"], skip]), *view["extras"], *view["rows"]]
        pairs = [(each["label"], each["id"]) for each in found]
        for row in view["rows"]:
            pairs += [(f"{row['label']}: {c['label']}", c["id"]) for c in row.get("choices", ())]
        pairs += [(row["cells"][0], row["id"]) for row in (view["table"] or {}).get("rows", ())]
        return [(label, id) for label, id in pairs if id is not None]

    def press(self, id):
        self.act("press", id, self.view["stamp"])

    def touch(self, *labels):
        for label in labels:
            if label in ("Menu", "Undo"):
                self.act(label.lower())
            else:
                self.press(dict(self.buttons())[label])

    def submit(self, *values):
        self.act("submit", self.view["form"]["id"], values, self.view["stamp"])

    def cells(self):
        return [row["cells"] for row in self.view["table"]["rows"]]

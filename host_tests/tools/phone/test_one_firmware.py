"""The same random play on a phone and on a simulated Pico stores the same games."""

import random

import pytest

from euchre_keeper.transfer import full_names
from host_tests.firmware.keeper.test_random_play import TABLES
from host_tests.rig import Rig
from host_tests.tools.phone.hand_held import HandHeld
from host_tests.tools.phone.tab import files_in
from keeper.flow.view import BL, KEY_NAMES

# Each is in the menu only at times. None asks anything but who, or yes or no.
EVENTS = ("Misdeal", "Redo", "Skip trump", "Renege", "All passed", "End round now", "New game")
TO_A_LIST = ("Summary", "Back")


def games_in(folder):
    """Less the random id and the checksum of each line."""
    files = files_in(folder)
    names = sorted(name for name in files if "archive/" in name) + ["data/game", "data/settings"]
    lines = [line.split()[:-1] for name in names for line in files.get(name, b"").splitlines()]
    return [[field for field in line if not is_an_id(field)] for line in lines]


def is_an_id(field):
    return len(field) == 12 and not field.strip(b"0123456789abcdef")


def press_a_key(chance, pico, phone):
    """The phone offers six names at once, and has no Undo in a corner."""
    view = pico.app.view
    corners = [at for at, key in enumerate(view.keys) if key.action and key.label not in TO_A_LIST]
    corner = chance.choice(corners)
    key = view.keys[corner]
    if key.label == "Next name":
        corner, key = 0, view.keys[0]
    if key.hold and chance.random() < 0.3:
        pico.run(f"hold {KEY_NAMES[corner]}")
        phone.press(phone.view["extras"][key.side]["id"])
        return
    pico.run(f"wait 1500; {KEY_NAMES[corner]}")
    if key.label == "Undo":
        phone.touch("Undo")
    elif any(phone.view["keys"]):
        phone.press((phone.view["keys"][corner] or phone.view["keys"][BL - corner])["id"])
    else:
        phone.touch(key.label)


@pytest.mark.parametrize(("game", "size"), TABLES)
def test_the_same_play_stores_the_same_games_on_a_phone_and_a_pico(game, size, tmp_path):
    chance = random.Random(f"{game} {size}")
    (tmp_path / "pico").mkdir()
    sized = {"side_size": size} if size != 2 else {}
    pico = Rig(tmp_path / "pico", game=game, target=5, **sized)
    for name, contents in files_in(tmp_path / "pico").items():
        (tmp_path / "phone" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "phone" / name).write_bytes(contents)
    phone = HandHeld(tmp_path / "phone")
    phone.touch("Play without names")
    for _ in range(150):
        roll = chance.random()
        if pico.app.session.pages or roll > 0.2:
            press_a_key(chance, pico, phone)
        elif roll > 0.1:
            pico.run("wait 400; UNDO")
            phone.touch("Undo")
        elif roll > 0.07:
            pico.device.power_off()
            pico.device.power_on()
            phone.act("power_on")
            if phone.view["form"]:
                phone.act("back")
        elif pico.game.state.dealer:
            phone.touch("Menu")
            event = chance.choice([label for label, _ in phone.buttons() if label in EVENTS])
            phone.touch(event)
            pico.run(f"wait 400; MENU; choose {event}")
        pico.run("wait 100")
        assert games_in(tmp_path / "phone") == games_in(tmp_path / "pico")
    assert pico.archived()


RANDOM_TOUCHES = """
let view, seed = 7;
const any = (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
const seen = new Set();
keeper.addEventListener("report", ({ detail }) => (view = detail.view));
keeper.act("submit", 0, argument, 1);
for (let touch = 0; touch < 900; touch++) {
  const choices = view.rows.flatMap((row) => row.choices ?? [row]);
  const buttons = [...view.keys, ...view.extras, ...choices, ...(view.table?.rows ?? [])];
  const ids = buttons.map((button) => button?.id ?? null).filter((id) => id !== null);
  seen.add(view.title || view.screen);
  const roll = any([0, 1, 2, 3, 4]);
  if (roll === 0 || !ids.length) keeper.act(view.depth ? "back" : "menu");
  else keeper.act("press", any(ids), view.stamp);
}
return [...seen];"""


def test_random_touches_find_no_fault_on_the_browsers_micropython(tab):
    seen = tab.run(RANDOM_TOUCHES, ["Анна", "Bo 🙂", "Zoë", "D" * 60])
    assert {"over", "Summary", "Tonight", "House rules", "Players", "Records"} <= set(seen)
    files = tab.files()
    assert files.get("data/crash.log", b"").decode() == ""
    assert "Анна" in full_names.decode(files[full_names.FULL_NAMES_FILE]).values()
    assert not tab.trouble.text_content()

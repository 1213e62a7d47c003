"""The screen scripts on MicroPython's WebAssembly build, against the Display Pack on CPython.

Each script is played on the Pack, and the moments at which its keys moved are played to the phone.
"""

from base64 import b64decode

import pytest
from PIL import Image

from euchre_keeper.sim import script as key_script
from euchre_keeper.sim.device import Device
from euchre_keeper.transfer.folder import Folder
from host_tests.needs import ROOT
from host_tests.record_screens import SCRIPTS, stock
from host_tests.tools.phone.tab import as_lists, files_in

SIZE = (320, 240)
OF_THE_PACK_ALONE = {"self-test-findings"}  # It names the Pack's pins.

# The ids that a simulated Device makes from this seed.
SEEDED = """
import hashlib, os
phone.chip.serial = seed = b"seed"
def urandom(count):
    global seed
    seed = hashlib.sha256(seed).digest()
    return seed[:count]
os.urandom = urandom
"""
# It keeps only what the device reports, as the page does.
PLAY = """async (argument) => {
const { Device } = await import(argument.script);
const device = await Device.load();
device.python.runPython(argument.seeded);
const files = new Map(argument.files.map(([name, bytes]) => [name, new Uint8Array(bytes)]));
const shots = {};
let due = Infinity, picture;
function take(report, now) {
  for (const [name, bytes] of report.changes) bytes ? files.set(name, bytes) : files.delete(name);
  picture = report.picture ?? picture;
  due = now + report.wait;
}
for (const [now, event, ...details] of argument.events) {
  while (due < now) take(device.call("tick", due), due);
  if (event === "power") take(device.powerOn(files, now), now);
  if (event === "key") take(device.call("key", ...details, now), now);
  if (event === "shot") {
    const letters = new Array(picture.data.length);
    picture.data.forEach((byte, at) => (letters[at] = String.fromCharCode(byte)));
    shots[details[0]] = btoa(letters.join(""));
  }
}
return [shots, [...files].map(([name, bytes]) => [name, [...bytes]])];
}"""


class WatchedPack(Device):
    def __init__(self, folder):
        super().__init__("display-2.8", Folder(folder), b"seed")
        self.events, self.shots = [], {}
        self._ground, self.chip.ground = self.chip.ground, self._key_moved

    def play(self, script):
        self.power_on()
        key_script.run(key_script.parse(script.read_text("utf-8")), self, None, self._shoot)
        self._note("end")

    def power_on(self):
        super().power_on()
        self.app.session = self.app.session.but(extras=())  # A phone has no setting for an LED.
        self._note("power")

    def _key_moved(self, pin, down):
        [name] = [name for name, each in self.key_pins.items() if each == pin]
        self._note("key", name, down)
        self._ground(pin, down)

    def _shoot(self, name):
        self._note("shot", name)
        self.shots[name] = Image.frombytes("RGB", SIZE, self.panel.rgb())

    def _note(self, *event):
        self.events.append([self.chip.us // 1000, *event])


def as_the_pack_shows(rgba):
    """Its panel has 5 bits of red, 6 of green and 5 of blue."""
    levels = [(n >> 8 - bits) * 255 // (2**bits - 1) for bits in (5, 6, 5) for n in range(256)]
    return Image.frombytes("RGBA", SIZE, b64decode(rgba)).convert("RGB").point(levels)


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: path.stem)
def test_the_phone_draws_the_same_pixels_and_stores_the_same_bytes(
    script, built, host, phone, tmp_path
):
    stock(script, tmp_path / "pack")
    first_files = files_in(tmp_path / "pack")
    pack = WatchedPack(tmp_path / "pack")
    pack.play(script)
    page = phone.new_page()
    page.goto(host.address)  # Not the keeper's page, because a page can hold only one MicroPython.
    [device_js] = [f"/euchre/{name}" for name in built if name.endswith("/device.js")]
    given = {"script": device_js, "seeded": SEEDED, "files": as_lists(first_files)}
    shots, files = page.evaluate(PLAY, given | {"events": pack.events})
    stored = {name: bytes(contents) for name, contents in files}
    assert stored.get("data/crash.log", b"").decode() == ""
    assert stored == files_in(tmp_path / "pack") != {}
    unlike = {name for name, shot in pack.shots.items() if as_the_pack_shows(shots[name]) != shot}
    assert unlike == OF_THE_PACK_ALONE & pack.shots.keys()


def test_every_module_that_a_phone_could_reach_loads_there(tab):
    sources = [*(ROOT / "firmware").glob("*/**/*.py")]
    modules = [
        ".".join(path.relative_to(ROOT / "firmware").with_suffix("").parts) for path in sources
    ]
    modules = [name for name in modules if not name.endswith("__") and ".hardware." not in name]
    assert "keeper.render.large_settled" in modules
    tab.run("for (const name of argument) keeper.python.runPython(`import ${name}`)", modules)

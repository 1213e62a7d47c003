"""Films one-hand.keys for the README, with the keys drawn round the screen."""

from pathlib import Path

from PIL import Image, ImageDraw

from euchre_keeper.sim.pictures import picture
from host_tests.rig import Rig

HERE = Path(__file__).parent
FRAME_MS = 40
KEY_PLACES = {"TL": (12, 18), "TR": (396, 18), "BR": (396, 216), "BL": (12, 216)}


def record_animation(folder):
    rig = Rig(folder, "display-2.8")
    device, frames = rig.device, []
    run, lit_until = device.run, {}

    def filmed_run(ms):
        end = device.chip.us + 1000 * ms
        while device.chip.us < end:
            run(FRAME_MS)
            for key, pin in device.key_pins.items():
                if pin in device.chip.grounded:
                    lit_until[key] = device.chip.us + 250_000  # long enough for the eye
            if "begin" in rig.pictures:
                lit = [key for key, until in lit_until.items() if until > device.chip.us]
                frames.append(_framed(picture(device.panel), lit))

    device.run = filmed_run
    rig.do((HERE / "one-hand.keys").read_text())
    path = HERE.parent / "docs/pictures/one-hand.gif"
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=FRAME_MS, loop=0)


def _framed(screen, pressed):
    frame = Image.new("RGB", (440, 266), "#262a30")
    frame.paste(screen, (60, 13))
    for key, (x, y) in KEY_PLACES.items():
        colour = "#ffffff" if key in pressed else "#5a616b"
        ImageDraw.Draw(frame).rounded_rectangle((x, y, x + 32, y + 32), 8, colour)
    return frame

import subprocess
import sys
from textwrap import dedent

import pytest

from devtools.emulator import Pico
from host_tests import needs

pytestmark = pytest.mark.pico

LED = 25
PRELUDE = """
import machine, os, time
from machine import ADC, I2C, PWM, SPI, Pin
led = Pin(25, Pin.OUT)
key = Pin(12, Pin.IN, Pin.PULL_UP)
stamps, flags, count = [0] * 8, [0] * 8, 0
def on_edge(pin):
    global count
    stamps[count], flags[count] = time.ticks_us(), irq.flags()
    count += 1
irq = key.irq(on_edge, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)
"""
FALLING, RISING = 4, 8


class Display:
    def __init__(self):
        self.transfers = []

    def write(self, address, data):
        self.transfers.append((address, data))


def board(program="", files=None, **options):
    main = PRELUDE + dedent(program)
    return Pico(needs.pico_image(), {"main.py": main.encode(), **(files or {})}, **options)


def until_led(pico):
    pico.run_until(lambda: pico.level(LED), 2000)


def value(pico, expression):
    return eval(pico.exec(f"print(repr(({expression})))"))


def tap(pico, after_us, length_us):
    start = pico.now_us + after_us
    pico.schedule_pin(start, 12, 0)
    pico.schedule_pin(start + length_us, 12, 1)
    return start


def test_a_power_cycle_keeps_files_and_held_keys():
    program = "with open('lib/a/log', 'a') as f: f.write(str(key()))\nled.on()"
    pico = board(program, {"lib/a/log": b">"})
    until_led(pico)
    pico.set_pin(12, 0)
    pico.power_cycle()
    assert pico.now_us == 0
    until_led(pico)
    assert pico.files()["lib/a/log"] == b">10"


def test_a_run_repeats_exactly_but_each_boot_has_its_own_noise():
    def draw(pico):
        until_led(pico)
        return value(pico, "os.urandom(8), time.ticks_us()")

    first, second = board("led.on()"), board("led.on()")
    drawn = draw(first)
    assert draw(second) == drawn
    first.power_cycle()
    assert draw(first)[0] != drawn[0]


def test_a_tap_inside_an_erase_is_latched_and_served_after_it():
    pico = board("import rp2\nrp2.Flash().ioctl(6, 300)\nled.on()")
    pico.run_until(lambda: pico.flash.erases, 1000)
    pressed = tap(pico, 100, 200)
    until_led(pico)
    assert (pico.flash.erases, pico.flash.programs) == (1, 0)
    assert value(pico, "flags[:count]") == [FALLING | RISING]
    assert 43_000 < value(pico, "stamps[0]") - pressed < 46_000


def test_each_page_programmed_is_counted_and_takes_time():
    pico = board("""
        import rp2
        flash, pages = rp2.Flash(), bytes(1024)
        start = time.ticks_us()
        flash.writeblocks(300, pages, 0)
        took = time.ticks_us() - start
        led.on()
    """)
    until_led(pico)
    assert (pico.flash.erases, pico.flash.programs) == (0, 4)
    assert 1600 < value(pico, "took") < 3000


def test_an_oled_frame_takes_23_ms_and_keys_are_served_meanwhile():
    pico = board(
        """
        from ssd1306 import SSD1306_I2C
        oled = SSD1306_I2C(128, 64, I2C(0, sda=4, scl=5, freq=400_000), 0x3D)
        oled.fill(1)
        led.on()
        start = time.ticks_us()
        oled.show()
        """,
        {"ssd1306.py": needs.ssd1306_driver().read_bytes()},
    )
    display = Display()
    pico.i2c.attach(display, 0x3D)
    until_led(pico)
    pressed = tap(pico, 5000, 5000)
    pico.run(30)
    assert display.transfers[-1] == (0x3D, b"\x40" + b"\xff" * 1024)
    assert 1026 * 22.5 < pico.last_byte_us - value(pico, "start") < 24_500
    assert value(pico, "flags[:count]") == [FALLING, RISING]
    assert 0 < value(pico, "stamps[0]") - pressed < 100


def test_an_address_that_nobody_acknowledges_gives_eio():
    pico = board("i2c = I2C(0, sda=4, scl=5)\nled.on()")
    display = Display()
    pico.i2c.attach(display, None)
    until_led(pico)
    with pytest.raises(RuntimeError, match="EIO"):
        pico.exec("i2c.writeto(0x3C, b'lost')")
    pico.i2c.address = 0x3C
    pico.exec("i2c.writeto(0x3C, b'heard')")
    assert display.transfers == [(0x3C, b"heard")]


@pytest.mark.parametrize(
    ("setup", "baud"), [("", 24_000_000), ("machine.freq(125_000_000, 125_000_000)", 62_500_000)]
)
def test_an_spi_frame_takes_eight_clocks_a_byte_at_the_real_rate(setup, baud):
    pico = board(f"""
        {setup}
        spi = SPI(0, 62_500_000, sck=18, mosi=19, miso=None)
        dc, cs = Pin(16, Pin.OUT, value=0), Pin(17, Pin.OUT, value=0)
        frame = bytes(range(256)) * 600
        spi.write(b"\\x2c")
        dc.on()
        led.on()
        start = time.ticks_us()
        spi.write(frame)
        cs.on()
    """)
    runs = []
    pico.spi.attach(runs.append)
    until_led(pico)
    pressed = tap(pico, 5000, 5000)
    pico.run(60)
    assert runs == [(b"\x2c", False, False, baud), (bytes(range(256)) * 600, True, False, baud)]
    assert pico.last_byte_us - value(pico, "start") == pytest.approx(153_600 * 8e6 / baud, abs=200)
    assert 0 < value(pico, "stamps[0]") - pressed < 100


@pytest.mark.parametrize("usb", [False, True])
def test_a_key_ends_a_lightsleep_and_the_sleep_is_counted(usb):
    pico = board("time.sleep_ms(50)\nmachine.lightsleep(600_000)\nled.on()", usb=usb)
    pico.schedule_pin(300_000_000, 12, 0)
    pico.run_until(lambda: pico.level(LED), 400_000)
    assert 300_000_000 < pico.now_us < 300_003_000
    assert 299_800_000 < pico.lightsleep_us < 299_950_000
    assert value(pico, "flags[:count]") == [FALLING]


def test_outputs_and_supplies_can_be_read_and_set():
    pico = board("light = PWM(20, freq=1000, duty_u16=16384)\nled.on()")
    pico.set_vsys(3.6)
    pico.set_vbus(False)
    until_led(pico)
    assert (pico.duty(20), pico.duty(LED)) == pytest.approx((0.25, 1), abs=0.001)
    assert value(pico, "ADC(29).read_u16() * 9.9 / 65535") == pytest.approx(3.6, abs=0.01)
    assert value(pico, "Pin(24, Pin.IN)()") == 0
    pico.set_vbus(True)
    assert value(pico, "Pin(24, Pin.IN)()") == 1


def test_exec_interrupts_the_program_and_sees_its_objects():
    pico = board("score = [6, 3]\nprint('dealt')\nwhile True: time.sleep_ms(1)", usb=True)
    pico.run_until(lambda: b"dealt" in pico.serial.output, 1000)
    assert pico.exec("print(score)" + " " * 2000) == "[6, 3]\n"
    assert b"KeyboardInterrupt" in pico.serial.output


def test_waiting_in_vain_is_an_error():
    with pytest.raises(TimeoutError):
        until_led(board())


def test_mpremote_can_copy_a_file_and_reset_the_board(tmp_path):
    pico = board("while True: time.sleep_ms(1)")
    main = tmp_path / "main.py"
    main.write_bytes(b"import machine\nmachine.Pin(25, machine.Pin.OUT).on()\n" + b"#" * 1000)
    with pico.serve() as port:
        for command in (["cp", main, ":main.py"], ["reset"]):
            mpremote = [sys.executable, "-m", "mpremote", "connect", port]
            subprocess.run(mpremote + command, check=True, timeout=120)
    until_led(pico)
    assert pico.files() == {"main.py": main.read_bytes()}
    assert pico.exec("print(1 + 1)") == "2\n"

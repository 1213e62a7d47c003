"""Under MicroPython: power_cuts.py cuts|ctrl-c|full BOARD EVENING [SPARE_BLOCKS].

Prints its counts as JSON. An evening is played once, and each program and erase is noted with
the flash as it then stood. A cut is that snapshot with the write torn, so no code runs on after
the power has gone.
"""

import json
import os
import random
import sys

from evenings import Moment, Table, check_archive, load, record_of, set_table
from nor_flash import BLOCK_BYTES, BLOCKS, Flash, formatted, is_erase, torn

from euchre.game import Game
from keeper.storage import files as files_module
from keeper.storage.archive import Archive
from keeper.storage.current import CURRENT_FILE

ENOSPC = 28
BOOT_ONE_IN = 97  # The other cuts recover through the Store alone, which is much quicker.
SECOND_CUT_ONE_IN = 5
NEXT_GAME = Game("next").add("dealer", "N")

counts = {}


def count(name, number=1):
    counts[name] = counts.get(name, 0) + number


def worn():
    """A flash on which littlefs is about to move the data folder to fresh blocks."""
    flash = formatted()
    files = flash.mount()
    files.write("data/wear", b"")
    blocks, images = len(flash.image), []
    while len(flash.image) <= blocks + 1:  # The folder's second block is not a fresh one.
        images = images[-20:] + [dict(flash.image)]
        files.write("data/wear", b"wear")
    return Flash(images[0])


def presses(board, evening):
    """For each press that is saved: the Moments before and after it, and its writes."""
    flash = worn() if evening == "wear levelling" else formatted()
    files = flash.mount()
    table, steps = set_table(evening, board, files)
    flash.noting = True
    first_files = len(Archive(files).starts())
    saved, size = [], files.size(CURRENT_FILE) or 0
    for moments in table.play(steps):
        if flash.writes:
            saved.append((moments, flash.take_writes()))
        last_size, size = size, files.size(CURRENT_FILE) or 0
        count("crossings of 512 bytes", (last_size > 512) != (size > 512))
    count("archive files begun", len(Archive(files).starts()) - first_files)
    count("presses", len(saved))
    count("blocks written", len({write[1] for _, writes in saved for write in writes}))
    return saved


def recover(image, moments):
    """Power on and play on. Returns the Moment found, and the writes that mended the storage."""
    flash = Flash(image)
    files = flash.mount()
    store, moment = load(files, moments)
    flash.noting = True
    store.save(moment.game, moment.previous, moment.preferences)
    mending = flash.take_writes()
    archived = moment.archived
    if moment.last_game():
        store.retire(moment.last_game())
        archived = archived + [record_of(moment.last_game())]
    store.save(NEXT_GAME, None, moment.preferences)
    assert (store.warning, store.take_news()) == ("", ()), "the next save went wrong"
    files = flash.mount()
    load(files, [Moment(NEXT_GAME, None, moment.preferences, archived)])
    check_archive(files, archived)
    return moment, mending


def boot(board, image, moment):
    """As `recover`, with the whole device and its keys."""
    files = Flash(image).mount()
    table = Table(board, files, moment.archived, b"another seed")
    app = table.device.app
    assert moment.matches(app.session.game, app.session.previous, app.session.preferences)
    assert "damaged" not in " ".join(app.notice), app.notice
    if table.device.view.screen != "start":
        table.do("choose New game")
    table.do("TL TL" if table.device.view.screen == "ask" else "TL")
    last = moment.last_game()
    check_archive(files, moment.archived + ([record_of(last)] if last else []))
    count("boots")


def cuts(board, evening):
    for moments, writes in presses(board, evening):
        for write in writes:
            count("erases" if is_erase(write) else "programs")
            for image in torn(write):
                moment, mending = recover(image, moments)
                count("cuts")
                count("came back before" if moment is moments[0] else "came back after")
                if counts["cuts"] % BOOT_ONE_IN == 0:
                    boot(board, image, moment)
                if counts["cuts"] % SECOND_CUT_ONE_IN == 0:
                    for second in mending:
                        recover(random.choice(torn(second)), [moment])
                        count("second cuts")
        recover(_finished(writes), moments[1:])  # A press that has been saved is never lost.


def _finished(writes):
    image, block, _, _, new = writes[-1]
    image = dict(image)
    image[block] = new
    return image


class Interrupting:
    """Stands for `open`, `os` or a file, with Ctrl-C just before or just after one of its calls.

    MicroPython raises KeyboardInterrupt between bytecodes, never inside littlefs, so these are all
    the points that storage can tell apart.
    """

    chances_left = 0
    opened = []

    def __init__(self, real):
        self._real = real

    def __getattr__(self, name):
        return Interrupting(getattr(self._real, name))

    def __call__(self, *arguments):
        self._chance()
        result = self._real(*arguments)
        if self._real is open:
            Interrupting.opened.append(result)
            result = Interrupting(result)
        self._chance()
        return result

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def _chance(self):
        Interrupting.chances_left -= 1
        if Interrupting.chances_left == 0:
            raise KeyboardInterrupt


def _save_is_interrupted(flash, before, after, chance):
    store, _ = load(flash.mount(), [before])
    if after.archived != before.archived:
        store.retire(before.previous)
    Interrupting.chances_left = chance
    files_module.open, files_module.os = Interrupting(open), Interrupting(os)
    try:
        store.save(after.game, after.previous, after.preferences)
    except KeyboardInterrupt:
        return True
    finally:
        files_module.open, files_module.os = open, os
        while Interrupting.opened:  # A soft reset closes, and so commits, a file left open.
            Interrupting.opened.pop().close()
    assert Interrupting.chances_left > 0, "Ctrl-C was swallowed"
    return False


def ctrl_c(board, evening):
    for moments, writes in presses(board, evening):
        chance = 1
        while _save_is_interrupted(flash := Flash(writes[0][0]), *moments, chance):
            recover(flash.image, moments)
            count("interrupts")
            chance += 1


def _fill(files, spare_blocks):
    """Take up all the room there is, but for a few blocks."""
    while files.free() > 4 * BLOCK_BYTES:
        files.append("ballast", bytes(BLOCK_BYTES))
    try:
        for number in range(BLOCKS):
            files.append(f"block{number}", bytes(BLOCK_BYTES // 2))
    except OSError as error:
        if error.errno != ENOSPC:
            raise
    assert files.free() == 0
    for number in range(spare_blocks):
        files.remove(f"block{number}")


def full(board, evening, spare_blocks):
    flash = formatted()
    files = flash.mount()
    table, steps = set_table(evening, board, files)
    _fill(files, int(spare_blocks))
    since_saved, snapshots = [table.moment], []
    for _, moment in table.play(steps):
        warning = table.device.app.store.warning
        since_saved = since_saved + [moment] if warning else [moment]
        count("unsaved presses" if warning else "saved presses")
        snapshots.append((dict(flash.image), since_saved))
    files.remove("ballast")
    table.do("MENU")
    assert not table.device.app.store.warning
    check_archive(files, table.moment.archived)
    recover(flash.image, [table.moment])
    for image, moments in snapshots:
        flash = Flash(image)
        flash.mount().remove("ballast")
        recover(flash.image, moments)


random.seed(1)
{"cuts": cuts, "ctrl-c": ctrl_c, "full": full}[sys.argv[1]](*sys.argv[2:])
print(json.dumps(counts))

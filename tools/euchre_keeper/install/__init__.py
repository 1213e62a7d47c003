"""Getting the firmware onto a Pico.

tree.py       the files that make up the app
folder.py     writes them to a folder (`build`)
plan.py       decides what has to change on a Pico
flash.py      makes those changes in a safe order (`flash`)
move.py       carries a Pico's files over to another MicroPython
safekeeping.py  the backups that `flash` keeps
checkup.py    reports on a Pico (`doctor`)
ports.py      finds and opens the serial port
pico.py       a connected Pico, through mpremote
agent.py      the half of pico.py that runs on the Pico
library.py    micropython-lib packages, through mip
bootsel.py    puts MicroPython itself on a blank Pico
models.py     the chips and the Picos
downloads.py  fetches and caches their images
uf2.py        checks an image
questions.py  asks for an option that was left out
"""

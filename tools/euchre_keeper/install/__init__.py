"""Getting the firmware onto a Pico.

tree.py     the files that make up the app
folder.py   writes them to a folder (`build`)
plan.py     decides what has to change on a Pico
flash.py    makes those changes in a safe order (`flash`)
ports.py    finds and opens the serial port
pico.py     a connected Pico, through mpremote; knows nothing of the app
agent.py    the half of pico.py that runs on the Pico
library.py  micropython-lib packages, through mip
"""

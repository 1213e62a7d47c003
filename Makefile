PYTHON ?= python3
BIN := .venv/bin
FETCH := $(BIN)/python -m euchre_keeper.install.downloads
ROBOTO ?= /usr/share/fonts/truetype/roboto/unhinted/RobotoTTF/Roboto-Bold.ttf

.PHONY: run night phone flash test test-pico test-windows bench lint pictures fonts venv-app venv-dev

run:
	@$(PYTHON) start.py sim $(ARGS)

night:
	@$(PYTHON) start.py night $(ARGS)

phone:
	@$(PYTHON) start.py phone $(ARGS)

flash:
	@$(PYTHON) start.py flash $(ARGS)

test: venv-dev
	$(BIN)/python -m pytest -n auto -m "not pico" $(ARGS)

test-pico: venv-dev
	image=$$($(FETCH) image) && driver=$$($(FETCH) driver) && \
	PICO_IMAGE="$$image" SSD1306_DRIVER="$$driver" \
	$(BIN)/python -m pytest -n auto -m pico $(ARGS)

test-windows: venv-app
	PATH="$$PWD/$(BIN):$$PATH" host_tests/on_windows.sh $(ARGS)

bench: venv-dev
	$(BIN)/python -m benchmarks $(ARGS)

lint: venv-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports --no-cache --no-logo
	$(BIN)/python -m mypy

pictures: venv-dev
	$(BIN)/python -m host_tests.record_screens

fonts: venv-app
	$(BIN)/python -m devtools.fonts $(ROBOTO) firmware/keeper/render/fonts

venv-app venv-dev: venv-%:
	@$(PYTHON) start.py --set-up $*
